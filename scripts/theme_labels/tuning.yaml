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
    shorts lock flyhalf turnover sinbin Wallabies grubber tee breakdown gumshield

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
  fits: wharf pier quay harbor ferry buoy lighthouse anchor barge bay yacht ship tugboat dock cargo
    sailor port mast mooring tide crane captain coast rope seagull tanker jetty gangway wave
    fisherman breakwater trawler container warehouse foghorn net bollard barnacle crate beacon rocks
    ballast lobster lamp customs pilot lifeboat deck
  misfits: submarine raft

anesthetist:
  fits: surgeon anesthetic doctor patient nurse bandage clinic stethoscope syringe scalpel scrubs
    prescription stitches ward transplant gown monitor thermometer gauze injection gloves pill blood
    mask wheelchair swab checkup drip symptom stretcher pulse medicine bed oxygen cough incision
    needle heart scan receptionist physician forceps allergy table
  misfits: paramedic ambulance pharmacy fever cast ointment crutch vaccine antibiotic

greengrocer:
  fits: carrot tomato apple basket stall lettuce peach berry corn pumpkin cucumber potato melon plum
    pear onion herb pepper produce farmer radish cherry vendor kale garlic harvest squash beet
    organic cabbage bean banana mushroom orange crate scales awning tote cash sample chalkboard
    bunch
  misfits: jam flower bread cheese honey egg cider pie

spelunker:
  fits: spelunker cavern grotto fossil stalagmite stalactite tunnel bear boulder explorer sinkhole
    underground chamber spider lantern bat glowworm limestone moss crevice echo rock torch mine
    darkness pothole painting pool salamander helmet mud drip ladder cavity ledge stream map crystal
    passage bone lamp flowstone rope mineral harness shaft icicle gypsum formation
  misfits: mole

boatyard:
  fits: pier anchor tugboat yacht harbor ferry barge wharf quay ship buoy sail dock marina mooring
    deck lifeboat port mast tanker trawler crane galley seagull cabin coast canoe rope bay schooner
    gangway narrowboat raft rudder kayak hull keel barnacle houseboat helm rigging jetty plank
    dinghy boathouse foghorn launch catamaran
  misfits: lighthouse cargo container frigate submarine

pediatrician:
  fits: doctor nurse stethoscope checkup vaccine shot thermometer scales height weight chart sticker
    lollipop bandage child baby parent fever cough cold earache rash throat tongue medicine syrup
    prescription appointment clinic receptionist table gown gloves reflex hammer pulse heartbeat
    growth allergy flu chickenpox tummy tissue toy needle swab vitamin patient symptom exam

paleobotany:
  fits: fossil fern herbivore swamp dig extinction museum brush Jurassic amber Cretaceous Triassic
  misfits: skeleton mammoth pterodactyl bone skull trilobite carnivore ammonite reptile plesiosaur
    egg jaw footprint asteroid claw volcano tooth tail herd meteor raptor predator crater
    Tyrannosaurus crest Triceratops Stegosaurus Brontosaurus nest tar spike prey Allosaurus scales
    feather Diplodocus roar Iguanodon

operetta:
  fits: libretto overture soprano tenor aria baritone orchestra diva chorus encore balcony stage
    opera conductor maestro curtain costume duet alto applause voice mask wig bass score bouquet act
    song melody box Puccini chandelier ballad solo rehearsal audition lyrics octave sonata piano
    concert harmony
  misfits: tragedy Verdi Mozart Wagner karaoke hymn lullaby carol microphone

Ireland:
  fits: shamrock leprechaun green Dublin harp rainbow gold clover fiddle jig pub potato emerald
    castle parade luck Celtic stew pot cliff sheep Gaelic stout Cork Galway Blarney bog hurling
    saint snake whistle cabbage horseshoe banshee cottage rugby wool peat Shannon Belfast fairy
    limerick druid March charm Kerry bodhran tweed
  misfits: hat coin

firefighter:
  fits: hose ladder helmet siren smoke flame hydrant truck axe alarm rescue extinguisher boots pole
    water blaze station mask oxygen Dalmatian chief foam nozzle gloves ember spark ash crew pump
    detector drill exit heat wildfire bell radio jacket ambulance escape bucket sprinkler soot hero
    captain stretcher rope match engine blanket emergency

Thanksgiving:
  fits: turkey pumpkin pie stuffing cranberry gravy Pilgrim feast family harvest corn parade
    football Mayflower potato cornucopia gratitude yam table wishbone November squash pecan roll
    casserole leftovers cider autumn leaf oven Plymouth drumstick apple napkin candle gourd ham
    platter grace nap acorn feather beans guest Thursday baster cinnamon maize butter marshmallow

cycling:
  fits: pedal wheel helmet chain saddle handlebar brake gear tire spoke pump bell frame puncture
    lane jersey peloton sprint hill basket lock trail bottle tandem reflector kickstand race tour
    gloves shorts velodrome fork crank valve rack light mudguard stage climb ramp tube patch
    unicycle bicycle sprocket derailleur lycra road path breakaway

geography:
  fits: map mountain river continent ocean island desert equator valley globe compass country
    capital border lake volcano peninsula atlas latitude longitude canyon glacier delta coast
    plateau plain bay forest city pole climate hemisphere cliff strait gulf tundra jungle hill
    population scale cape fjord archipelago tropics estuary region dune reef basin marsh

ancient Rome:
  fits: gladiator emperor Colosseum toga chariot legion Caesar senate aqueduct centurion forum villa
    mosaic laurel temple baths shield sandals Latin arena column eagle Pompeii sword helmet statue
    scroll Jupiter road lion coin arch Nero amphora tunic fresco republic consul javelin galley
    olive banquet Mars Venus Neptune marble Augustus wolf catapult fort

science fiction:
  fits: alien robot spaceship laser galaxy planet android portal clone cyborg hologram teleporter
    warp saucer mutant captain colony wormhole shield empire rocket Martian asteroid blaster station
    probe invasion future dimension computer helmet tentacle jetpack hyperspace reactor droid rebel
    fleet star crew beam moon antenna pod plasma scientist capsule paradox scanner airlock

photography:
  fits: camera lens flash tripod shutter film focus zoom portrait album selfie filter exposure
    darkroom frame negative aperture studio pose light print pixel snapshot landscape viewfinder
    battery strap backdrop model smile angle shadow crop panorama Polaroid gallery timer blur
    contrast reflector memory sepia caption drone silhouette photo picture closeup photographer
    camcorder

baking and gardening:
  fits: flour seed oven shovel dough rake sugar hose butter flower yeast soil egg weed cake trowel
    bread wheelbarrow whisk compost cookie greenhouse icing hedge muffin lawn pie shed apron rose
    batter gloves loaf pot pastry bulb tray worm bowl fence crust shears croissant mower mixer
    tomato recipe hoe sprinkles vanilla

farm animals:
  fits: cow pig sheep horse chicken goat duck donkey rooster lamb turkey goose hen bull calf pony
    rabbit dog cat ox mule llama foal ram ewe chick alpaca mare stallion hog sow heifer gander drake
    colt bee quail pigeon boar steer buffalo yak filly bantam pheasant kitten puppy mouse bunny
    peacock

Yorkshire:
  fits: moor dale sheep pudding tea cottage pub abbey heather stone village cricket terrier York
    Leeds mill wool rain hill valley stile footpath hedgerow farm market castle minster rose ale
    cheese rhubarb scone tweed cap stream church meadow Bronte coal canal railway brass pie fell inn
    tractor
  misfits: wall lake boots bridge

boathouse:
  fits: boathouse canoe raft kayak lake river rapids paddle buoy dock regatta bank oar rudder stern
    crew bow barge lifejacket splash stroke wharf cabin wetsuit current mooring cox marina pier sail
    capsize deck wake narrowboat launch mast houseboat dinghy quay shore towpath yacht harbor
  misfits: waterfall portage ferry seat helmet eddy plank surfboard tugboat beach

podiatrist:
  fits: foot toe heel sole ankle podiatrist bunion shoe sock arch pedicure bandage callus corn
    blister slipper orthotic wart tendon bone sprain sandal boot clippers lotion instep pumice limp
    gait massage file sneaker splint fungus crutch step fracture swelling clinic ligament arthritis
    soak stride joint cream skin cast powder
  misfits: tickle balance

chauffeur:
  fits: limousine driver passenger traffic hotel tip route seatbelt luggage airport backseat street
    horn curb trunk pickup license map sedan cap detour receipt destination highway parking wheel
    ride shortcut toll uniform fuel mirror door windshield intersection station city address
  misfits: cab fare meter dispatcher taxi rank radio rating app night yellow hail

Candlemas:
  fits: candle feast procession lights celebration angel lantern choir altar festival shrine saint
    temple priest incense chapel
  misfits: wreath fireworks reindeer menorah carol bonfire present sleigh cookie carnival parade
    cocoa snowman birthday Santa tree gingerbread solstice Christmas anniversary star banquet
    fireplace jubilee tinsel Hanukkah holly wedding countdown fiesta card gift ornament chimney
    dreidel elf cinnamon turkey

slalom:
  fits: slalom snowboard avalanche ski slope jump mogul mountain downhill lift summit trail boots
    chalet goggles pole gondola glacier helmet blizzard pass traverse resort piste gloves instructor
    carve jacket snowplow edge alpine binding peak pine valley gate lodge powder flip frost snowcat
    ramp spin mittens wax icicle
  misfits: sled halfpipe rail cocoa

mineralogy:
  fits: mineral granite marble limestone basalt magma sandstone lava ore crystal quartz gravel
    boulder sediment shale fossil erosion obsidian volcano geode crust chalk clay coal flint mantle
    pebble cave copper diamond quarry pumice gem iron layer gypsum slate salt graphite stalactite
    talc mica fault plate core hammer
  misfits: canyon earthquake glacier cliff

Etruscans:
  fits: olive temple chariot Rome fresco Latin amphora vineyard statue column coin arch shield sword
    tunic canal wolf helmet sandals galley javelin banquet Etruscan
  misfits: villa pasta toga emperor aqueduct piazza pizza gladiator Colosseum legion mosaic pope
    scroll centurion espresso gelato senate opera basil tiramisu gondola laurel forum soccer marble
    republic Caesar arena lasagna Vesuvius cypress Pompeii cathedral baths lion eagle catapult fort
    consul road numeral Nero Augustus Neptune Venus

cabaret:
  fits: stage singer dancer piano spotlight feather sequin curtain boa chorus cancan comedian
    magician jazz costume champagne table audience applause host act encore tuxedo gloves cane Paris
    Berlin club lounge band velvet microphone glitter ventriloquist juggler tap routine sketch
    satire ballad diva cocktail candle footlights headdress matinee revue lipstick cabaret
  misfits: torch

whittling:
  fits: knife wood blade shavings stick branch chisel gouge grain bark pine cedar birch oak spoon
    whistle figurine decoy carving notch sandpaper splinter knot block whetstone strop handle mallet
    rasp file varnish oil stain bowl chip pattern thumb glove porch bench sawdust twig totem toy
    groove edge walnut maple log
  misfits: lathe

pirate island:
  fits: island lagoon shipwreck treasure cove parrot shark reef plank map mermaid sand hammock beach
    wave sail seashell pearl deck tide turtle canoe coral crab dolphin anchor atoll galleon captain
    raft cutlass compass palm skull Blackbeard kraken harbor cannon mast pineapple chest coconut
    driftwood conch bamboo rum doubloon flag sword crew iguana mango banana mangrove hut
  misfits: snorkel yacht catamaran

Victorian Christmas:
  fits: chimney candle coal tinsel carol Santa snowman ornament present reindeer tree sleigh lights
    wreath ribbon holly stocking fireplace bell cocoa shepherd mistletoe Scrooge gingerbread pudding
    star beard card nutcracker manger turkey toy Advent cookie sack angel pine bow garland Bethlehem
    Dickens chestnut carriage eggnog cinnamon feast choir bauble December
  misfits: elf Rudolph workshop sweater petticoat

a morning at the bakery:
  fits: oven dough bread flour yeast cake cookie sugar muffin pastry pie butter loaf whisk egg bun
    recipe icing tray apron croissant batter baguette mixer bowl sprinkles bagel scone crust
    chocolate vanilla cinnamon cream glaze meringue timer crumb tart spatula sieve marzipan raisin
    brownie roll scales custard cutter tin milk rack

desert survival:
  fits: canteen shelter map water tent cave thirst sand flint wilderness compass camel flare storm
    fire blanket tarp nomad snake smoke bushcraft dune backpack rope oasis heat coyote sun mirage
    machete knife cactus tumbleweed drought vulture lizard forage rescue canyon flashlight scorpion
    caravan helicopter roadrunner rock hunger dust tortoise survivor wind bandage palm
  misfits: island raft berry

jazz club:
  fits: saxophone trumpet piano swing bass blues trombone drum clarinet solo improvisation club
    rhythm bebop ragtime brass quartet scat riff groove cymbal mute singer harmonica guitar chord
    tempo vinyl microphone Harlem Armstrong Ellington banjo brush jam ballad lounge fedora melody
    note soul band cornet tuba vibraphone syncopation gig session standard speakeasy

space robots:
  fits: rover rocket antenna satellite android robot moon astronaut asteroid planet battery sensor
    drone telescope network module cyborg shuttle orbit laser station circuit camera remote comet
    star galaxy motor metal wheel bolt probe alien helmet meteor data arm memory code sun Mars gear
    gravity computer machine magnet screen chip brain engineer universe program mission signal
  misfits: factory

English garden:
  fits: lawn tulip lavender rose hedge pond fountain trellis lily flowerbed gardener ivy daisy
    gazebo arbor hollyhock peony bench path iris greenhouse foxglove wisteria honeysuckle sundial
    topiary bloom birdbath terrace gate poppy fern pergola dahlia border bud shrub bee gravel wall
    petal statue butterfly maze robin shears hydrangea scent urn
  misfits: orchid

Arctic explorers:
  fits: explorer glacier expedition compass map summit sled globe canoe ocean continent tent horizon
    island voyage Arctic aurora tundra river icebreaker kayak floe iceberg snowmobile fjord
    telescope walrus boots backpack Inuit igloo parka ship navigator whale reindeer snowshoe station
    trail blizzard chart sextant galleon husky narwhal frontier orca permafrost flag beluga fox seal
    wolf
  misfits: cave desert penguin jungle Antarctica Magellan Columbus owl

hospital emergency:
  fits: ambulance patient nurse doctor bandage surgeon stethoscope clinic syringe pill fever ward
    vaccine stitches wheelchair thermometer blood paramedic prescription crutch scalpel scan pulse
    cast bed virus symptom diagnosis pharmacy injection gown antibiotic mask scrubs gloves stretcher
    anesthetic heart transplant cough drip oxygen checkup gauze allergy splint ointment chart
    therapy monitor

summer festival:
  fits: tent stage band camping crowd music headliner sunshine picnic ticket lineup dance encore mud
    glitter fireworks singer guitar drum speaker flag banner concert parade lemonade lights vendor
    sunglasses poncho DJ stall costume burger field blanket lantern sunscreen fan microphone
    amplifier marquee juggler souvenir beer queue bunting glowstick hat setlist
  misfits: boots

Kenya:
  fits: Nairobi, Maasai, safari, Mombasa, Swahili, Mara, Rift Valley, Amboseli, Tsavo, Lamu, Nakuru,
    Turkana, Samburu, Kikuyu, Kipchoge, Maathai, Jambo, matatu, ugali, lion, elephant, giraffe,
    zebra, rhino, flamingo, wildebeest, cheetah, runner, tea, coffee, savanna, acacia, equator,
    beads, shilling, dhow

Provence:
  fits: lavender, Marseille, Avignon, Aix, Arles, olive, mistral, Cézanne, Van Gogh, Luberon,
    Camargue, bouillabaisse, pétanque, ratatouille, cicada, sunflower, Ventoux, Verdon, Calanques,
    tapenade, rosemary, thyme, aioli, Gordes, Roussillon, Cassis, Toulon, Rhône, Alpilles, Pagnol,
    calisson, santon, fougasse, pistou, ochre, soap, melon, cypress, plane tree, vineyard, market,
    fountain, shutters, flamingo, honey, fig, almond, truffle, garlic, village

Hittites:
  fits: clay temple cuneiform pottery chariot scribe tablet statue bronze relic myth empire stone
    barley ruins dynasty oracle king throne priest spear
  misfits: ziggurat tomb pyramid scarab pharaoh mummy brick lyre obelisk sarcophagus papyrus
    philosopher mammoth ankh bone marble desert hieroglyph tusk flood gold vase flint treasure
    trireme reed amphora olive rice tribe amulet saffron column wheel agora camel
