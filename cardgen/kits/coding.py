"""Which code each piece of a game bears: with its words wherever they fit."""

from collections.abc import Mapping

from cardgen.drawing.pen import Pen
from cardgen.drawing.qr import SMALLEST_MODULE
from cardgen.errors import NoRoomError
from cardgen.game.codes.code import encode
from cardgen.game.rules.board import Game
from cardgen.game.rules.keys import Role

Codes = Mapping[Role, str]


def whole_codes(game: Game, in_order: bool = False) -> Codes:
    roles = (*([Role.TABLE] if game.has_board else []), *game.key.face_roles)
    return {role: encode(game, role, in_order=in_order) for role in roles}


def fitting_codes(
    pen: Pen, game: Game, rooms: Mapping[Role, float], in_order: bool = False
) -> Codes:
    """`rooms` has the most that each printed face can give its code. The key's words go first.

    The last resort is as long for one game as for any other, so no seed is ever refused alone.
    """
    codes = dict(whole_codes(game, in_order))
    for shortened in ((), game.key.face_roles, (Role.TABLE,)):
        for role in rooms.keys() & shortened:
            codes[role] = encode(game.without_words(), role, in_order=in_order)
        tight = [room for role, room in rooms.items() if pen.qr_side(codes[role]) > room]
        if not tight:
            return codes
    address = f" with an address of {len(pen.url)} characters" if pen.url else ""
    raise NoRoomError(
        f"A QR code{address} has {max(min(tight), 0):.0f} mm of room here, which makes its modules "
        f"smaller than the {SMALLEST_MODULE} mm that a phone needs."
    )
