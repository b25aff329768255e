# Model-labelled.
# Themes that the weights and the lexicon may be tuned on.

volcanoes:
  fits: lava magma crater ash eruption vent smoke cone pumice basalt geyser obsidian sulfur tremor
    mountain steam island Pompeii Vesuvius Etna mantle crust plate caldera cinder fire heat rock gas
    chamber earthquake plume fissure slope pressure tsunami ember geologist cloud fault summit
    rumble volcano Krakatoa Fuji Hawaii dome shield rift pyroclastic

dentist:
  fits: tooth drill filling cavity floss braces gum crown molar enamel plaque chair mirror smile
    mouthwash root denture jaw fluoride rinse mask gloves needle bib incisor canine wisdom retainer
    tongue ache bridge checkup hygienist sugar mint bite lamp implant saliva polish fairy sticker
    dentist canal extraction sealant paste gargle suction
  misfits: fang

Diwali:
  fits: lamp diya rangoli fireworks candle sweets Lakshmi lantern sparkler marigold sari gift prayer
    Rama Sita feast family oil henna incense temple garland gold lotus light laddu bangle flame
    samosa blessing Ganesha wick clay ghee coin dance silk jalebi pattern wealth petal bell coconut
    puja mithai firecracker silver
  misfits: drum doorway moon

rugby:
  fits: scrum try tackle ball ruck lineout conversion prop pitch posts maul kick pass referee winger
    fullback haka jersey mud boots penalty captain whistle forward mouthguard stadium sevens
    touchline team coach cup anthem studs flanker drop offside cap Lions Springboks Twickenham
    shorts

chemistry:
  fits: atom molecule element acid beaker reaction flask compound electron gas bond oxygen carbon
    solution crystal hydrogen base salt catalyst burner pipette formula metal liquid solid proton
    neutron goggles nitrogen sodium litmus funnel isotope polymer helium solvent mixture filter
    vapor chlorine alloy mole nucleus mercury sulfur alkali flame laboratory rust iodine

Japan:
  fits: sushi samurai Tokyo kimono ninja sumo origami Fuji anime karate ramen geisha manga blossom
    bonsai tea chopsticks temple Kyoto rice yen shrine haiku judo karaoke robot koi bamboo emperor
    shogun tempura lantern futon wasabi crane fan pagoda tatami Osaka bento train volcano Zen matcha
    miso sake earthquake calligraphy katana tofu

wild west:
  fits: cowboy sheriff saloon horse lasso outlaw saddle ranch cactus boots hat wagon spur cattle
    rodeo stagecoach badge gold bandit desert tumbleweed revolver bandana campfire canyon jail
    prairie deputy bison holster railroad corral duel posse coyote mustang nugget rattlesnake banjo
    stampede reward bank mine harmonica beans trail marshal pioneer dynamite vulture

knitting:
  fits: yarn needle wool stitch scarf sweater purl pattern hook skein mittens sock blanket hat row
    loop cardigan ball cable loom shawl cotton alpaca sheep spindle knot pompom basket mohair
    cashmere fleece dye button tassel gauge ribbing thread fringe beanie shuttle scissors weave
    crochet merino slipper bobble knit stocking acrylic twine

dinosaurs and robots:
  fits: fossil robot Tyrannosaurus sensor Triceratops android Stegosaurus circuit raptor motor bone
    battery skeleton arm egg gear claw drone pterodactyl chip Jurassic code asteroid cyborg volcano
    metal footprint wire Brontosaurus laser tooth antenna tail program horn wheel amber camera
    herbivore remote carnivore algorithm extinction factory swamp bolt fern scales servo skull

jungle animals:
  fits: monkey tiger parrot jaguar gorilla snake toucan sloth frog leopard chimpanzee python
    orangutan crocodile elephant panther anaconda piranha chameleon lemur macaw iguana tarantula
    butterfly boa tapir anteater gibbon bat ocelot capybara cobra hummingbird gecko baboon beetle
    mosquito termite peacock caiman leech centipede okapi mandrill hornbill marmoset mongoose
    armadillo viper scorpion

wharf:
  fits: wharf pier quay ferry harbor bay barge buoy ship lighthouse tugboat yacht anchor cargo dock
    mooring sailor crane mast port coast tanker captain jetty tide gangway seagull rope warehouse
    breakwater trawler container wave fog fisherman bollard net crate barnacle beacon lobster
    ballast rocks customs pilot bridge lamp crab
  misfits: island tram

anesthetist:
  fits: surgeon anesthetic patient doctor nurse bandage scrubs syringe scalpel clinic stethoscope
    stitches transplant prescription ward gauze gown monitor blood gloves thermometer mask pill
    pulse injection drip incision stretcher checkup swab oxygen scan antibiotic heart wheelchair
    forceps diagnosis tablet symptom needle
  misfits: paramedic ambulance ointment cast pharmacy crutch vaccine splint fever sling

greengrocer:
  fits: cucumber carrot lettuce spinach broccoli tomato cabbage pumpkin olive pea potato corn bean
    squash vegetable avocado pepper produce celery pear cauliflower leek turnip fruit farmer plum
    yam harvest zucchini eggplant mushroom okra parsnip basket garlic onion pickle apple vendor
    chili endive lentil rhubarb peach cart
  misfits: leaf grass freezer seed moss

spelunker:
  fits: spelunker cave fossil grotto stalagmite bear stalactite boulder tunnel sinkhole explorer
    crevice underground glowworm spider lantern bat moss limestone chamber rock painting mine
    pothole salamander torch echo darkness pool drip mud cavity ladder ledge map bone helmet stream
    mineral harness passage crystal rope icicle shaft gypsum formation column
  misfits: mole

boatyard:
  fits: pier tugboat yacht anchor ferry harbor wharf barge buoy ship dock mooring sailor trawler
    mast port deck lifeboat tanker quay crane seagull cabin coast galley gangway rope bay schooner
    narrowboat rudder helm marina rigging jetty canoe hull foghorn dinghy kayak raft barnacle tide
    catamaran fisherman keel
  misfits: lighthouse cargo container warehouse

pediatrician:
  fits: doctor nurse clinic patient ward bandage ambulance stethoscope pill scrubs stitches pharmacy
    vaccine antibiotic syringe prescription cast fever monitor gauze scan thermometer blood checkup
    diagnosis therapy wheelchair gloves virus splint ointment heart mask drip gown allergy crutch
    pulse cough oxygen symptom tablet chart bed
  misfits: surgeon paramedic scalpel transplant anesthetic stretcher

paleobotany:
  fits: fossil fern swamp herbivore extinction dig museum brush Jurassic amber Cretaceous Triassic
  misfits: skeleton pterodactyl mammoth bone skull trilobite ammonite reptile footprint carnivore
    egg plesiosaur asteroid claw jaw raptor volcano herd meteor tail tooth tar crater predator
    Tyrannosaurus Brontosaurus Triceratops Stegosaurus crest nest spike roar scales Allosaurus
    feather Diplodocus Iguanodon prey

operetta:
  fits: libretto overture soprano tenor aria baritone balcony diva encore orchestra chorus stage
    curtain costume conductor duet maestro applause alto bass voice mask bouquet wig act score
  misfits: tragedy Mozart Verdi
