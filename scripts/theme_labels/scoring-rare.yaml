# Model-labelled.
# Rare single words that no topic or alias names. Nothing is tuned on them. If anything is, move
# them to tuning.yaml and choose new ones.

milliner:
  fits: milliner cap derby bonnet toque hatbox fedora beret boater beanie headdress hatpin homburg
    deerstalker wool
  misfits: mill foundry wig helmet merchant tiara hood forge warehouse balaclava

Andorra:
  fits: euro France Spain Pyrenees Andorra Catalonia
  misfits: cathedral castle vineyard chateau baguette Switzerland Portugal olive Madrid fjord Paris
    Greece Belgium Alps Italy Ireland cheese Monaco Germany soccer Norway Iceland flamenco beach
    palace Hungary cafe Denmark siesta chorizo Malta Mediterranean Romania Sweden Poland Austria
    tortilla champagne croissant castanets wine fiesta quiche Scotland

glaciology: {}

Visigoths: {}

scullery:
  fits: spoon crockery fork bowl knife teapot dishwasher plate pan stove tray ladle platter cupboard
    dinnerware sink pantry casserole skillet kitchen glass drawer kettle saucer pitcher counter mug
    tureen towel cutlery jar colander sponge
  misfits: napkin oven tablecloth ramekin vase spatula tongs porcelain grater fridge blender spork
    centerpiece candle toaster chopsticks whisk microwave skewer goblet freezer

oboist:
  fits: oboe bassoon orchestra composer overture symphony band melody concerto conductor embouchure
    reed baton tune encore tempo sonata octave concert solo
  misfits: flute clarinet saxophone piccolo trumpet trombone tuba harmonica opera violin cornet horn
    bugle cello piano sousaphone harp whistle euphonium guitar recorder ocarina bagpipes jazz viola
    bell fife flugelhorn bass didgeridoo mouthpiece libretto choir song

estuary:
  fits: estuary shore ferry island delta stream salmon creek bridge bank barge tributary flood
    current tide lagoon seaweed ripple coast harbor beach bay oyster kingfisher swan mud heron dock
    reed wave crab eel otter plankton jellyfish kelp
  misfits: lake dam valley waterfall canoe trout reservoir canal rapids brook shark raft dolphin
    reef starfish pebble sponge

Shrovetide:
  fits: feast church egg Lent parade bell crepe flour bacon
  misfits: chocolate daffodil hymn bun cross sunrise lamb spring marshmallow ham bunny crocus tulip
    blossom jellybean Sunday pastel brunch carrot basket duckling lily tomb chick nest candle bonnet
    hen candy grass hunt sticker feather foil garden ribbon shell dye hop palm paint hare butterfly

steeplechase:
  fits: steeplechase track hurdle jump stride lap race medal runner lane mile pace stopwatch stadium
    gallop stamina starter spikes finish athlete paddock thoroughbred record grandstand podium coach
    jockey rail bib water saddle canter stirrup stable sweat
  misfits: marathon trail javelin sprint discus sneakers decathlon jog shorts stretch treadmill
    vault baton relay cramp tape headband

taxidermy: {}
