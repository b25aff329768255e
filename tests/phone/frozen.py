"""The frozen codes, which the page's tests play. Their keys, in board order:

Duet, side A      Duet, side B      classic
. G G . .         . G G G X         . . . B B
. X X . G         . G X G .         B R R R R
. G . . .         G G G . .         B R R . B
G . X G G         . . . . .         B B R R R
G . . . G         . G . . X         . X . B .
"""

from dataclasses import replace

from cardgen.art.sets import picture_sets
from cardgen.game.codes.code import decode, encode
from cardgen.game.rules.keys import Identity, Role
from tests.game.referee.referees import CODES

DUET = CODES["duet table"]
CLASSIC = CODES["classic table"]
AGENTS_OF_A = [2, 3, 10, 12, 16, 19, 20, 21, 25]
AGENTS_OF_B_ALONE = [4, 7, 9, 11, 13, 22]
RED_AGENTS = [7, 8, 9, 10, 12, 13, 18, 19, 20]


def identities(letters):
    return [Identity(letter).label for letter in letters]


def duet_with(role=Role.TABLE, **changes):
    """The code of the Duet game with other words, or another key."""
    return encode(replace(decode(DUET).game, **changes), role)


def pictured(code, *first, role=Role.TABLE):
    """The code of a game with these pictures in its first cells, and animals in the others."""
    game = decode(code).game
    words = (*first, *picture_sets()["animals"])[: game.variant.cell_count]
    return encode(replace(game, words=words, pictures=frozenset(game.variant.numbers)), role)
