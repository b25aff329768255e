# Model-labelled.
# Phrases that no topic or alias names, though their words may. Nothing is tuned on them.

haunted castle:
  fits: ghost dungeon castle cellar moat hall tower ruins drawbridge portcullis turret fortress
    battlement throne tapestry wall princess knight king courtyard guard chamber queen mansion keep
    gate chapel staircase armor cannon sword crown shield banner graveyard bailey witch parapet
    stone nightmare zombie attic rampart
  misfits: siege jester stable catapult feast archer lance

Caribbean cruise:
  fits: island cruise yacht beach catamaran reef hammock hurricane lagoon coral Bahamas pirate Cuba
    palm reggae ocean snorkel Bermuda carnival voyage coconut harbor rum sand cabin sunshine Jamaica
    turtle salsa dolphin parrot deck pineapple anchor conch port lifeboat flamingo Barbados calypso
    Trinidad mango marlin Havana pool iguana shore wave horizon
  misfits: iceberg

night at the museum:
  fits: exhibit painting statue curator fossil gallery skeleton ticket guide artifact mummy dinosaur
    frame sculpture guard case collection portrait vase armor label tour plaque pedestal relic
    archive coin tapestry map shop visitor rope alarm mask pottery jewel model bust hall diorama
    scroll meteorite replica mosaic brochure totem spotlight

mountain rescue:
  fits: cliff ice avalanche rope cave summit oxygen valley gloves altitude peak climber gorge
    glacier ledge boulder slope mountain ridge waterfall boots trail snow ravine crag tent backpack
    plateau lake Everest foothill ski axe rock cabin ladder helmet cairn harness crevasse Alps range
    knot stream
  misfits: volcano eagle pine meadow bear granite

school trip to the zoo:
  fits: map backpack student cage lion monkey teacher elephant gorilla giraffe class aquarium zebra
    vet bus crocodile lesson rhino camel kangaroo tiger science bear snake flamingo habitat hippo
    panda chimpanzee aviary ticket penguin leopard enclosure koala lemur
  misfits: library grade playground gym cafeteria homework desk book locker exam recess timetable
    principal essay

ancient Chinese inventions:
  fits: dynasty paper emperor bamboo compass abacus chopsticks tea silk mahjong wall gong porcelain
    calligraphy scroll wok fireworks Ming noodle junk lantern kite gunpowder ink fan soy wheel
    terracotta tofu inventor
  misfits: panda rice dragon pagoda Beijing temple yuan lotus Confucius Shanghai crane jade zodiac
    tiger Yangtze dumpling mooncake peony Mandarin lychee

underwater treasure:
  fits: pearl coral treasure reef shipwreck mermaid lagoon shark island dolphin tide trench diver
    jellyfish submarine wave crab seahorse anchor octopus whale seaweed sand shell fin starfish
    sailor clam salt snorkel gem ocean abyss current crown sponge lobster oyster squid turtle eel
  misfits: seal beach buoy surf harbor plankton coast bay lighthouse

winter camping:
  fits: blanket boots cabin pine hat log snow tent frost campfire blizzard hibernation igloo ice
    sled sleet cocoa lantern sweater January ski scarf lake thaw chill December slush coat backpack
    avalanche star gloves candle forest parka mittens heater shovel quilt toboggan
  misfits: solstice sleigh hammock fireplace reindeer chimney penguin mosquito skates hockey

royal wedding:
  fits: banquet gown tiara ring chapel bride groom aisle princess bouquet crown honeymoon altar
    palace vow throne queen king rose marquee tuxedo corsage dress veil castle kiss duchess
    champagne couple church limousine confetti heir dance robe priest reception duke knight speech
    guest cake invitation court gift photographer diamond monarch
  misfits: coronation jubilee

street musicians:
  fits: street crowd bench sidewalk avenue subway song guitar alley piano concert park band station
    market drum beat chord melody shop saxophone rhythm trumpet crosswalk city bass flute microphone
  misfits: conductor bridge taxi skyscraper billboard traffic mayor office graffiti apartment bus
    theater restaurant composer orchestra suburb mall playground museum commuter stadium neighbor
