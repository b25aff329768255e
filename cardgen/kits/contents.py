"""The pieces of each kind of kit, on their sheets."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import zip_longest

from cardgen.game.keys import DUET_AGENTS, Identity, Role, Rules
from cardgen.kits.kit import Back, Kind, Kit
from cardgen.render.geometry import Size
from cardgen.render.impose import (
    Face,
    Finish,
    Piece,
    Press,
    Sheet,
    Sides,
    impose,
    pieces_per_sheet,
    signatures,
)
from cardgen.render.marks import Group, Marks
from cardgen.render.pages import Feed, codes_note, printing_phrase, run_note
from cardgen.render.pen import Pen
from cardgen.render.pieces import cards, packaging, parts
from cardgen.render.pieces.board import board
from cardgen.render.pieces.book import book_pages
from cardgen.render.pieces.calibration import calibration_sheet
from cardgen.render.pieces.keys import key

COVERS = {
    Rules.DUET: {Identity.AGENT: DUET_AGENTS, Identity.ASSASSIN: 1},
    Rules.CLASSIC: {Identity.RED: 8, Identity.BLUE: 8, Identity.BYSTANDER: 7, Identity.ASSASSIN: 1},
}


def sheets(kit: Kit, pen: Pen, press: Press, feed: Feed) -> list[Sheet]:
    match kit.kind:
        case Kind.GAME:
            return list(_games(kit, pen, press))
        case Kind.BOARD:
            pieces = _marked(
                pen.phrase("boards"), (board(pen, game, kit.number, press) for game in kit.games)
            )
        case Kind.KEYS:
            pieces = _keys(kit, pen)
        case Kind.DECK:
            pieces = _deck(kit, pen)
        case Kind.BOX:
            pieces = _box(kit, pen, press)
        case Kind.BOOK:
            pieces = [
                piece for reader in kit.readers for piece in _book(kit, reader, pen, press, feed)
            ]
        case Kind.CALIBRATION:
            pieces = _marked(pen.phrase("calibration"), [calibration_sheet(pen, press)])
    return impose(pieces, press)


def _marked(bookmark: str, pieces: Iterable[Piece]) -> list[Piece]:
    return [piece._replace(bookmark=bookmark) for piece in pieces]


def _games(kit: Kit, pen: Pen, press: Press) -> Iterator[Sheet]:
    """Each sheet of keys follows its own boards, so the stack is handed out from the top."""
    boards, keys = [], []
    for number, game in enumerate(kit.games, kit.number or 1):
        shown = number if len(kit.games) > 1 else kit.number
        bookmark = f"{pen.phrase('game', number=number)} · {game.id}"
        boards += _marked(bookmark, [board(pen, game, shown, press)])
        keys.append(key(pen, game, shown))
    step = pieces_per_sheet(keys[0], press)
    for at in range(0, len(keys), step):
        yield from impose(boards[at : at + step] + keys[at : at + step], press)


def _keys(kit: Kit, pen: Pen) -> list[Piece]:
    return [
        key(pen, game, kit.number)._replace(
            bookmark=f"{pen.phrase('keys')} · {pen.phrase(game.rules)}"
        )
        for game in kit.games
    ]


def _deck_name(kit: Kit, pen: Pen) -> str:
    return kit.title or f"{pen.phrase('deck')} · {kit.seed}"


def _deck(kit: Kit, pen: Pen) -> list[Piece]:
    mark, patterned = _deck_name(kit, pen), kit.back is not Back.NONE
    deck = (cards.word_card(pen, words, mark, patterned=patterned) for words in kit.cards)
    return _marked(pen.phrase("deck"), deck)


def _box(kit: Kit, pen: Pen, press: Press) -> list[Piece]:
    covers = [
        cards.cover(pen, identity)
        for rules in kit.rules
        for identity, count in COVERS[rules].items()
        for _ in range(count)
    ]
    if Rules.CLASSIC in kit.rules:
        covers.append(cards.double_agent(pen))
    tokens = [cards.timer_token(pen)] * parts.MOST_TOKENS if Rules.DUET in kit.rules else []
    is_folded = press.sides is Sides.FOLD and not press.style.card_per_page
    layers = 2 if is_folded and kit.back is not Back.NONE else 1
    boxes = packaging.tuck_boxes(pen, len(kit.cards), layers, _deck_name(kit, pen), press)
    return [
        *_deck(kit, pen),
        *_marked(pen.phrase("covers"), covers),
        *_keys(kit, pen),
        *_marked(pen.phrase("how_to_play"), (cards.rules_card(pen, rules) for rules in kit.rules)),
        *_marked(pen.phrase("tokens"), tokens),
        *_marked(pen.phrase("stand"), [packaging.key_stand(pen)]),
        *_marked(pen.phrase("tuck_box"), boxes),
    ]


def _book(kit: Kit, reader: Role, pen: Pen, press: Press, feed: Feed) -> list[Piece]:
    """One reader's sheets, so that two books never share one."""
    size = press.paper.turned if kit.booklet else press.paper
    page = Size(size.width / 2, size.height) if kit.booklet else size
    how = pen.phrase(printing_phrase(press.sides, feed))
    if kit.booklet:
        how += f" {pen.phrase('finish_booklet')}"
    footer = f"{run_note(pen, kit.seed)} · {codes_note(pen)}"
    faces = book_pages(pen, kit.games, reader, page, (how, footer))
    if kit.booklet:
        faces = [partial(_spread, faces, pair, page.width) for pair in signatures(len(faces))]
    leaves: Iterable[tuple[Face, Face | None]]
    if press.sides is Sides.FOLD:
        leaves = ((face, None) for face in faces)
    else:
        leaves = zip_longest(faces[::2], faces[1::2])
    bookmark = parts.holder(pen, reader, "player")
    return [Piece("book", size, front, back, Finish.PAGE, bookmark) for front, back in leaves]


def _spread(pages: list[Face], pair: tuple[int, int], width: float) -> Marks:
    return [Group(pages[at](), half * width) for half, at in enumerate(pair) if at < len(pages)]
