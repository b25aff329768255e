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

Yorkshire:
  fits: Yorkshire castle moor pub tea cottage abbey rugby rain manor cricket hedgerow rose football
    daffodil umbrella scone postbox crumpet chips pier pudding biscuit darts
  misfits: crown corgi palace pound king bulldog taxi queen Wales London Thames Scotland knight
    Manchester duke Liverpool Cornwall Oxford queue guard Wimbledon Beatles Cambridge Parliament
    Windsor Stonehenge

boathouse:
  fits: boathouse canoe kayak raft lake barge buoy pier dock river rapids paddle bank wharf cabin
    oar mooring regatta harbor yacht narrowboat rudder crew bow anchor stern bridge swan gondola
    shore lifejacket towpath mast splash houseboat current seagull wetsuit duck rope
  misfits: ferry tugboat waterfall ship lighthouse trawler aqueduct crane tanker coast

podiatrist:
  fits: boot heel sole slipper sneaker sock clog shoehorn surgeon lace sandal moccasin bandage
    stiletto scalpel
  misfits: cleats flipper leather strap pump suede

chauffeur:
  fits: chauffeur limousine

Candlemas:
  fits: candle feast lights angel lantern procession choir altar festival shrine saint temple priest
    chapel bell prayer
  misfits: menorah wreath fireworks carol reindeer present cookie sleigh cocoa tree snowman
    gingerbread Santa solstice fireplace star countdown bonfire card Christmas chimney elf holly
    turkey eggnog mistletoe Hanukkah garland dreidel ribbon tinsel stocking cinnamon parade

slalom:
  fits: slalom ski avalanche slope snowboard downhill jump glacier pole mountain lift boots summit
    blizzard traverse goggles trail mogul helmet snowplow chalet piste gondola peak pass valley
    resort gloves gate frost instructor pine carve mittens jacket edge icicle binding thermals lodge
    Alps powder wax
  misfits: sled halfpipe rail cocoa fondue fireplace toboggan

mineralogy:
  fits: mineral granite basalt ore limestone marble magma lava crystal gravel quartz coal obsidian
    sandstone volcano crust flint boulder erosion fossil copper clay quarry diamond chalk shale
    sediment cave mantle iron stalactite gypsum geode gem pumice graphite salt pebble layer talc
    mica slate fault plate hammer core
  misfits: earthquake canyon glacier cliff

Etruscans:
  fits: olive chariot temple amphora fresco statue column Rome shield tunic coin Latin helmet sword
    vineyard sandals arch
  misfits: villa aqueduct emperor toga pasta scroll senate Colosseum gladiator legion centurion
    piazza republic laurel mosaic basil marble pizza arena opera tiramisu Caesar Pompeii lasagna
    cypress gondola pope gelato lion espresso consul forum cathedral

cabaret:
  fits: cabaret music dance cocktail bar lounge stage crowd midnight champagne party glitter neon
    ticket heels
  misfits: disco karaoke playlist bass taxi beat turntable laser bouncer speaker wristband queue
    mirrorball strobe friend

whittling: {}
