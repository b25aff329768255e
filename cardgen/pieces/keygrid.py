"""The grid of a key, on a card or in a book."""

from functools import lru_cache

from cardgen.drawing.marks import Colour, Group, Mark, Marks
from cardgen.drawing.pen import Pen, remembered, stamped
from cardgen.game.rules.board import Cell, Game
from cardgen.game.rules.keys import Identity, Role
from cardgen.geometry.boxes import Box, Size
from cardgen.pieces import parts, subjects

# A cell so many times wider than tall has its symbol beside its word, and not above it.
_LOW = 2.6
# Only one that is narrower than this has its symbol above its picture.
_TALL = 1.15


def key_grid(pen: Pen, game: Game, role: Role, box: Box, *, in_book: bool = False) -> Mark:
    """A face's cells, each with its colour, symbol and number, and its word if it has one.

    A book's grid is its reader's board too. So it reads from cell 1, and has the glosses.
    """
    places = parts.places(game.variant, box)
    size = places[0].size
    marks = [
        Group(_cell(pen, cell, identity, size, in_book), place.x, place.y)
        for (cell, identity), place in zip(game.face(role, in_book), places, strict=True)
    ]
    return pen.kept(marks, box)


@lru_cache
def word_room(cell: Size) -> tuple[Box, float]:
    """The place of a word in its cell, and its largest size."""
    if _is_low(cell):
        return cell.box.inset(0, cell.height / 16).part(0.27, 0, 0.97, 1), min(
            cell.height / 2.1, cell.width / 7.4
        )
    return cell.box.part(0.05, 0.53, 0.95, 0.96), max(cell.height / 4.4, 3)


@lru_cache
def _symbol_room(cell: Size) -> Box:
    """What a word leaves of its cell."""
    if _is_low(cell):
        return cell.box.part(0.11, 0.2, 0.26, 0.9)
    return cell.box.part(0.25, 0.1, 0.75, 0.52)


def _is_low(cell: Size) -> bool:
    return cell.width > _LOW * cell.height


def _cell(pen: Pen, cell: Cell, identity: Identity, size: Size, in_book: bool) -> Marks:
    word, colour = cell.word, pen.palette(identity).text
    shown: Marks = ()
    if not word:
        symbol = size.box.square(0.66)
    elif pen.subject(word).is_picture:
        symbol, shown = _pictured(pen, word, identity, size, in_book)
    elif in_book and pen.has_glosses:
        place, largest = size.box.part(0.05, 0.42, 0.95, 0.96), word_room(size)[1]
        symbol = size.box.part(0.25, 0.08, 0.75, 0.4)
        shown = [subjects.glossed(pen, word, place, largest, (colour, colour))]
    else:
        symbol, shown = _symbol_room(size), [_word(pen, word, size, colour)]
    return [*_numbered_cell(pen, identity, cell.number, size, symbol, not word), *shown]


@remembered
def _word(pen: Pen, word: str, cell: Size, colour: Colour) -> Mark:
    place, largest = word_room(cell)
    return pen.word(word, place, pen.stepped(word, place, largest), colour)


def _pictured(
    pen: Pen, word: str, identity: Identity, size: Size, in_book: bool
) -> tuple[Box, Marks]:
    """The place of the symbol, and the picture."""
    rim, palette = min(size) / 12, pen.palette(identity)
    inner = size.box.inset(rim)
    if size.width < _TALL * size.height:
        top, place = inner.rows(1, 2.6, gap=rim / 2)
        symbol = top.part(0.3, 0, 0.7, 1)
    else:
        side, place = inner.split_right(min(0.56 * size.width, 1.5 * size.height), rim)
        symbol = side.part(0.25, 0, 1, 1) if _is_low(size) else side.part(0, 0.3, 1, 0.95)
    if in_book:
        return symbol, [subjects.captioned(pen, word, place, palette.fill, palette.text)]
    return symbol, [subjects.picture(pen, word, place, palette.fill)]


@remembered
def _numbered_cell(
    pen: Pen, identity: Identity, number: int, size: Size, symbol: Box, is_quiet: bool
) -> Marks:
    numeral = pen.cell_number(number, size, pen.palette(identity).text, is_quiet=is_quiet)
    return [_blank_cell(pen, identity, size, symbol), numeral]


@stamped
def _blank_cell(pen: Pen, identity: Identity, size: Size, symbol: Box) -> Marks:
    if identity is Identity.BYSTANDER:
        symbol = symbol.square(0.85)
    return [parts.tile(pen, identity, size.box), parts.symbol_of(pen, identity, symbol)]
