# Model-labelled.
# Phrases that no topic or alias names, though their words may. Nothing is tuned on them.

pirate island:
  fits: island lagoon parrot treasure hammock shipwreck shark cove reef wave tide beach rum coconut
    coral sand palm turtle captain plank pineapple map mermaid deck conch mango anchor atoll banana
    iguana sail sword galleon papaya kraken dolphin harbor cannon compass crew hook crab canoe mast
    hibiscus pearl mutiny
  misfits: yacht catamaran snorkel

Victorian Christmas:
  fits: candle chimney coal present carol reindeer snowman sleigh cocoa lights feast wreath tree
    gingerbread Santa stocking ribbon holly star cookie card bell pudding tinsel fireplace angel
    shepherd ornament turkey garland beard mistletoe December toy bow eggnog nutcracker choir manger
    cinnamon pine solstice sack bauble Advent
  misfits: elf sweater poinsettia Rudolph workshop

a morning at the bakery:
  fits: egg toast muffin bread breakfast timer loaf cookie pastry coffee flour pie oven cake sunrise
    dough butter bagel bun baguette yeast milk sugar croissant alarm recipe cream juice chocolate
    clock scone tray whisk bowl apron meringue crust marzipan batter icing mixer sprinkles kettle
    vanilla
  misfits: cereal bed toothbrush newspaper shower dew

desert survival:
  fits: canteen oasis nomad sand dune tent canyon drought camel cactus sun cave coyote tumbleweed
    heat snake scorpion vulture tortoise rock lizard map storm wind plateau caravan palm mirage
    shelter roadrunner thirst salt jeep gazelle meerkat dust agave rescue jackal gulch horizon
    compass turban gecko survivor mesa sagebrush
  misfits: island berry fossil

jazz club:
  fits: saxophone trumpet piano swing bass blues trombone drum clarinet solo improvisation club
    rhythm bebop ragtime brass quartet scat riff groove cymbal mute singer harmonica guitar chord
    tempo vinyl microphone Harlem Armstrong Ellington banjo brush jam ballad lounge fedora melody
    note soul band cornet tuba vibraphone syncopation gig session standard speakeasy

space robots:
  fits: rover planet rocket moon antenna robot galaxy telescope satellite asteroid orbit astronaut
    gravity android star comet universe alien meteor station shuttle vacuum mission cyborg probe
    capsule sun cosmos drone computer crater airlock module launch battery laser helmet network
    lander sensor code Earth atmosphere wheel countdown
  misfits: eclipse crescent horizon observatory constellation

English garden:
  fits: rose cottage daffodil tea rain manor lawn weed flower hedge greenhouse soil seed gardener
    pond mower fence sprout bulb tulip thistle shrub root compost herb shed pot shovel fertilizer
    sprinkler vine gate leaf bee tomato patio
  misfits: palace queen cricket pub king castle moor abbey umbrella football crown rugby pound
    London

Arctic explorers:
  fits: explorer glacier expedition compass sled summit tent tundra map aurora iceberg continent
    reindeer globe voyage fjord walrus floe narwhal husky snow canoe island igloo Arctic blizzard
    parka caribou kayak permafrost ocean bear icebreaker orca whale frost river telescope puffin fox
    crevasse navigator station seal owl horizon
  misfits: cave penguin desert jungle

hospital emergency:
  fits: ambulance patient clinic nurse bandage doctor paramedic siren surgeon fever pulse helicopter
    ward anesthetic pharmacy bed crutch stitches syringe pill prescription virus symptom ointment
    blood diagnosis transplant gauze stethoscope gloves scrubs oxygen antibiotic vaccine wheelchair
    scan cast therapy checkup heart monitor gown scalpel mask injection thermometer splint cough
    drip allergy

summer festival:
  fits: fair solstice
  misfits: harvest anniversary birthday
