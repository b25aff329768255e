# Model-labelled.
# Nothing is tuned on these themes. If anything is, move them to tuning.yaml and choose new ones.

plumber:
  fits: pipe sink plumber faucet wrench plunger toilet drain leak washer sewer valve shower hose
    boiler pump tap gasket water bathtub drip clog bucket tank seal gutter toolbox radiator copper
    heater flush basin flood nozzle pressure spigot manhole joint solder overalls trap meter septic
    caulk spanner thread sump tape cistern elbow

fencing:
  fits: foil saber epee mask lunge parry riposte blade duel guard glove touch bout point thrust hilt
    piste referee jacket salute footwork rapier sword feint target stance musketeer scabbard fencer
    swordsman attack advance retreat bib pommel grip tip wire score strip hit cut flick disengage
    honor rival medal Olympics coach Zorro

astronomy:
  fits: planet star galaxy moon telescope orbit sun comet asteroid astronaut eclipse satellite
    meteor Saturn Jupiter gravity nebula Mars rocket universe Earth cosmos observatory Venus
    constellation alien supernova crater quasar Neptune zodiac Pluto probe Orion vacuum Uranus
    horizon Mercury shuttle aurora Apollo rover pulsar atmosphere solstice mission crescent
    radiation capsule launch

samurai:
  fits: katana ninja shogun armor dojo sword honor castle kimono shuriken sensei bamboo mask emperor
    bow temple scroll ronin helmet shadow blossom tea clan warrior smoke dagger fan banner rooftop
    stealth horse spear lantern monk duel rope staff pagoda spy haiku shrine samurai bushido daimyo
    Kyoto Edo sandals sake topknot blade

cats and computers:
  fits: kitten keyboard whisker mouse purr screen paw laptop claw software meow chip tail internet
    fur printer catnip file password tabby code milk memory yarn monitor litter server collar cable
    Siamese email Persian cursor basket robot nap tablet scratch network fish virus hiss folder
    pounce pixel bowl browser ginger battery calico

mountain animals:
  fits: goat eagle yak llama bear cougar marmot ibex wolf condor elk lynx alpaca sheep falcon
    chamois leopard panda hare deer raven chinchilla vulture wolverine fox trout gorilla moose
    coyote bison bighorn pika vicuna guanaco ptarmigan grouse hawk owl marten ermine badger boar
    salamander chipmunk squirrel buzzard caribou grizzly mule bobcat

fishing village:
  fits: pier dock buoy lighthouse tugboat ferry fisherman seagull trawler quay ship anchor yacht
    rope wharf sailor net barge breakwater mooring foghorn beacon tide harbor barnacle jetty bay
    coast port gangway captain lobster mast crate wave rocks lamp bollard canoe kayak raft
  misfits: crane container cargo tanker warehouse customs pilot ballast submarine

zookeeper:
  fits: lion keeper giraffe elephant cage monkey gorilla tiger zebra penguin panda aviary bear rhino
    flamingo snake enclosure camel crocodile kangaroo parrot aquarium hippo vet koala meerkat
    leopard fence seal chimpanzee habitat otter ticket lemur sloth tortoise cheetah peacock ostrich
    visitor wolf orangutan llama reptile alligator bucket cub moat feeding map bamboo

Halloween costumes:
  fits: mask vampire ghost witch zombie wig pumpkin mummy hat costume skeleton wand cape cloak clown
    makeup glitter fairy mustache werewolf angel tiara beard superhero monster gloves phantom sequin
    midnight spider candy eyepatch candle crown coffin feather princess devil lantern gown pirate
    boots helmet shadow ninja skull crypt wings mascot scarecrow bat

a snowy morning:
  fits: snow frost ice blizzard slush sleet sled ski sleigh boots avalanche coat scarf reindeer
    chill cocoa hat fireplace sweater shovel igloo skates blanket thaw flurry gloves parka pine plow
    chimney toboggan holly hockey mittens soup drift quilt salt earmuffs January wool cabin candle
    heater December robin log
  misfits: penguin hibernation solstice

candy factory:
  fits: factory box mold caramel chocolate bar truffle wafer marshmallow toffee mint nougat lollipop
    sugar fudge gum honeycomb cocoa wrapper praline licorice bonbon jellybean peanut hazelnut
    butterscotch taffy jar marzipan almond sprinkles foil syrup vanilla cherry jawbreaker sherbet
    fondant sweets raspberry cream brittle cane raisin scoop truck lozenge icing coconut product
  misfits: toothache

glassblower:
  fits: glassblower bottle goblet vase bubble window furnace kiln flame torch pane crystal molten
    pipe marble flask lens jug jar glow prism chandelier crucible mold shard goggles mirror tumbler
    sparkle sand heat mosaic bead ornament solder tongs lead color rod silica figurine shears studio
    bowl annealer paperweight bauble artisan apron Murano

desert journey:
  fits: tent horizon caravan oasis nomad dune jeep camel canyon sand mirage sun canteen mesa cactus
    heat thirst wind map drought roadrunner journey plateau pyramid coyote scorpion palm lizard
    tumbleweed snake rock well dust Sahara shade salt date gulch turban vulture compass gazelle
    backpack Bedouin
  misfits: beach island resort airport hotel border ocean

pirate feast:
  fits: guest fork wine platter knife toast roast cheese ship treasure dessert soup candle decanter
    gravy silverware spoon glass goblet plate carving gold music rum sail sauce sword bread flag
    oven
  misfits: host menu buffet napkin invitation tablecloth apron appetizer cocktail chef champagne
    salad centerpiece manners conversation canape leftovers compliment course recipe olive

surf competition:
  fits: surfboard paddle beach wave wetsuit ocean break shore foam lifeguard wind tide balance swell
    barrel ride shorts shark reef fin sand crest wax sunscreen current sunset leash wipeout whistle
    spray van curl swimming Hawaii towel seagull hat boat kite snorkel pier shell swimsuit
    sunglasses
  misfits: volleyball net helmet frisbee spade golf promenade umbrella

spring garden:
  fits: seed tulip sprout garden blossom daisy leaf bee bulb bud butterfly daffodil pollen ladybug
    crocus meadow grass lilac dandelion primrose petal hyacinth bluebell boots spring rain flower
    chick lawn sunshine puddle nest umbrella mud greenhouse picnic egg robin shrub cherry pond soil
    weed rose tadpole lamb caterpillar sprinkler duckling breeze

chocolate shop:
  fits: bar cocoa milk box factory wrapper brownie truffle caramel sugar mold praline hazelnut fudge
    egg wafer almond cookie mint bean cream nougat chip chocolatier basket cake cacao sprinkles
    bonbon butter vanilla mocha cherry mousse bag chocolate icing syrup toffee foil pod ganache
    sundae fondue filling fountain eclair jar cart
  misfits: ticket

a visit to the aquarium:
  fits: tank goldfish glass gravel filter coral bubble shark jellyfish seahorse clownfish guppy net
    pump algae angelfish stingray turtle octopus starfish eel snail seaweed fin tunnel diver penguin
    piranha shrimp anemone crab heater flakes castle pebble gill scales bowl otter koi tetra lobster
    reef dolphin plant rock pellet lamp light thermometer

Norway:
  fits: fjord Oslo Viking troll aurora salmon ski Bergen reindeer glacier cod mountain waterfall oil
    krone longship sweater snow Arctic whale Lofoten Svalbard Sami moose cabin ferry herring waffle
    cheese Munch Grieg Ibsen Amundsen Nobel sled husky puffin cliff island harbor pine rune saga
    king midnight tundra cloudberry trawler kayak
  misfits: tunnel

Morocco:
  fits: Marrakech souk tagine couscous Sahara camel mint tea Casablanca carpet Atlas lantern spice
    mosque tile dune fez Berber date oasis kasbah leather henna courtyard olive saffron minaret
    slippers orange Tangier palm almond Rabat medina riad oud argan apricot lamb cumin caravan nomad
    desert bazaar pottery mosaic kaftan charmer Arabic
  misfits: fig
