# Model-labelled.
# Nothing is tuned on these themes. If anything is, move them to tuning.yaml and choose new ones.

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
    platter grace nap acorn feather beans guest Thursday baster cinnamon maize butter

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

Brittany:
  fits: baguette chateau abbey euro cheese castle croissant cafe crepe bistro cathedral cobblestone
    quiche eclair mussel chef France
  misfits: Paris Brussels Seine Normandy Flanders Provence Waterloo Bastille Eiffel Louvre Bruges
    boulevard chocolate champagne Napoleon Versailles vineyard Flemish fries cabaret canal Antwerp
    Ghent praline Alps boutique Marseille poodle Riviera Brie Bordeaux beer lavender

boatyard:
  fits: pier tugboat yacht anchor ferry harbor wharf barge buoy ship dock mooring sailor trawler
    mast port deck lifeboat tanker quay seagull cabin coast galley gangway rope bay schooner
    narrowboat helm marina rigging jetty rudder canoe crane foghorn dinghy hull kayak raft barnacle
    tide catamaran knot houseboat
  misfits: lighthouse cargo container warehouse

pediatrician:
  fits: doctor nurse clinic patient ward bandage ambulance stethoscope pill scrubs stitches pharmacy
    vaccine antibiotic syringe prescription cast fever monitor gauze scan thermometer blood checkup
    diagnosis therapy wheelchair gloves virus splint ointment heart mask drip gown allergy crutch
    pulse cough oxygen symptom tablet chart bed
  misfits: surgeon paramedic scalpel transplant anesthetic stretcher

upholsterer:
  fits: workbench chair sandpaper wood varnish hammer ruler drill glue stain sofa screw pencil clamp
    nail mallet couch
  misfits: carpenter drawer cabinet oak sawdust plank timber lathe shelf chisel vise joint veneer
    router lumber hinge table dowel cedar maple pine plane knot dresser axe level wardrobe mortise
    shavings walnut splinter grain butler

Michaelmas:
  fits: angel feast saint altar priest choir candle cathedral chapel sermon hymn halo
  misfits: Santa carol sleigh snowman reindeer shepherd gingerbread Advent wreath present turkey elf
    tree chimney cocoa cinnamon manger lights fireplace Bethlehem

decathlon:
  fits: decathlon hurdle medal javelin stopwatch discus track athlete sprint race stadium coach
    podium record vault heat stamina jog jump finish lap mile champion sneakers pace final stride
    runner starter shorts bronze lane vest spikes sweat
  misfits: marathon triathlon relay steeplechase swimming diving gymnastics trail cycling treadmill
    rowing judo baton weightlifting archery

paleobotany:
  fits: fossil fern Jurassic swamp herbivore Cretaceous extinction dig museum Triassic brush amber
  misfits: skeleton pterodactyl mammoth bone skull trilobite ammonite Tyrannosaurus Brontosaurus
    Triceratops Stegosaurus reptile footprint carnivore egg plesiosaur Allosaurus Diplodocus
    asteroid claw jaw Iguanodon raptor volcano herd meteor tail tooth tar crater Spinosaurus
    predator crest nest spike roar scales feather

Carthage:
  fits: Sahara desert temple elephant olive ruins gold myth market
  misfits: Egypt Morocco rhino savanna gorilla camel Nile souk hippo dune baobab Congo Sparta lion
    Nigeria Ghana pyramid Acropolis Kenya Athens Lagos zebra Ethiopia Kalahari giraffe oasis cheetah
    Zulu Senegal Timbuktu fez safari Casablanca Marrakech Tanzania couscous kasbah mosque Cairo
    Serengeti Tangier

operetta:
  fits: libretto overture soprano tenor aria baritone balcony diva encore orchestra chorus stage
    curtain costume conductor duet maestro applause alto bass voice mask bouquet wig act score
    chandelier box
  misfits: Mozart Verdi tragedy Puccini Wagner Carmen

needlepoint:
  fits: needle stitch lace thread scissors fabric ribbon knot pin bobbin pattern patch embroidery
    silk cotton felt wool yarn spool quilt hoop sequin linen tassel loop velvet row skein
  misfits: button tape crochet seam hem zipper pleat loom dart sock machine cuff lining mannequin
    elastic hook collar sleeve twine denim spindle tailor
