"""The sheets of a reader's book."""

from collections.abc import Iterable
from functools import partial
from itertools import zip_longest

from cardgen.drawing.marks import Group, Marks
from cardgen.drawing.pen import Pen
from cardgen.game.rules.keys import Role
from cardgen.geometry.boxes import Size
from cardgen.kits.kit import Kit
from cardgen.kits.pieces import CodedGames
from cardgen.pieces import parts
from cardgen.pieces.book import book_pages
from cardgen.sheets.impose import (
    Duplex,
    Face,
    Finish,
    Piece,
    Press,
    signatures,
)
from cardgen.sheets.pages import Feed, codes_note, printing_phrase, run_note


def book_page_size(kit: Kit, press: Press) -> Size:
    return Size(press.paper.height / 2, press.paper.width) if kit.booklet else press.paper


def book_pieces(
    kit: Kit, games: CodedGames, reader: Role, pen: Pen, press: Press, feed: Feed
) -> list[Piece]:
    """One reader's sheets, so that two books never share one."""
    size = press.paper.turned if kit.booklet else press.paper
    page = book_page_size(kit, press)
    how = pen.phrase(printing_phrase(press.duplex, feed))
    if kit.booklet:
        how += f" {pen.phrase('finish_booklet')}"
    address = codes_note(pen) if pen.has_qr else ""
    footer = pen.wording.joined(run_note(pen, kit.seed, kit.variants), address)
    faces = book_pages(
        pen, [(game, codes[reader]) for game, codes in games], reader, page, (how, footer)
    )
    if kit.booklet:
        faces = [partial(_spread, faces, pair, page.width) for pair in signatures(len(faces))]
    leaves: Iterable[tuple[Face, Face | None]]
    if press.duplex is Duplex.ONE_SIDED:
        leaves = ((face, None) for face in faces)
    else:
        leaves = zip_longest(faces[::2], faces[1::2])
    bookmark = parts.holder(pen, reader, "player")
    return [Piece("book", size, front, back, Finish.PAGE, bookmark) for front, back in leaves]


def _spread(pages: list[Face], pair: tuple[int, int], width: float) -> Marks:
    return [Group(pages[at](), half * width) for half, at in enumerate(pair) if at < len(pages)]
