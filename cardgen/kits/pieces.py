"""What the kinds of kit share in listing their pieces."""

from collections.abc import Iterable

from cardgen.drawing.pen import Pen
from cardgen.game.rules.board import MAX_WORD_LENGTH, Game
from cardgen.kits.coding import Codes
from cardgen.kits.kit import Kit
from cardgen.pieces.keys import key_card
from cardgen.sheets.impose import (
    Piece,
    Press,
)

CodedGames = list[tuple[Game, Codes]]


def bookmarked(bookmark: str, pieces: Iterable[Piece]) -> list[Piece]:
    return [piece._replace(bookmark=bookmark) for piece in pieces]


def key_pieces(kit: Kit, games: CodedGames, pen: Pen, press: Press) -> list[Piece]:
    return [
        key_card(pen, game, kit.number, codes, press)._replace(
            bookmark=f"{pen.phrase('keys')} · {pen.phrase(game.rules)}"
        )
        for game, codes in games
    ]


def printed_list_title(kit: Kit, pen: Pen) -> str:
    """Nobody asked for it to be printed, so it is cut to fit and never refused."""
    return pen.printable(kit.list_title[:MAX_WORD_LENGTH])
