"""The pieces of each kind of kit, on their sheets."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import zip_longest
from math import lcm
from typing import NamedTuple

from cardgen.drawing.marks import Group, Marks
from cardgen.drawing.pen import Pen
from cardgen.game.rules.board import MAX_WORD_LENGTH, Game
from cardgen.game.rules.keys import Identity, Role
from cardgen.game.rules.variants import SPARE_TOKENS, Rules, Variant
from cardgen.geometry.boxes import Size
from cardgen.kits.coding import Codes, fitting_codes
from cardgen.kits.kit import Back, Kit, KitKind
from cardgen.pieces import cards, packaging, parts
from cardgen.pieces.answers import answer_sheets
from cardgen.pieces.board import board, board_code_room, half_board
from cardgen.pieces.book import book_code_room, book_pages
from cardgen.pieces.calibration import calibration_sheet
from cardgen.pieces.keys import key_card, key_code_room
from cardgen.pieces.rules import rules_sheet
from cardgen.sheets.impose import (
    Duplex,
    Face,
    Finish,
    Piece,
    Press,
    Sheet,
    impose,
    pieces_per_sheet,
    signatures,
)
from cardgen.sheets.pages import Feed, codes_note, printing_phrase, run_note

_Games = list[tuple[Game, Codes]]


class Contents(NamedTuple):
    """`codes` has those of each of the kit's games. Nothing is drawn yet."""

    sheets: list[Sheet]
    codes: list[Codes]


def contents(kit: Kit, pen: Pen, press: Press, feed: Feed) -> Contents:
    """Raises NoRoomError for whatever does not fit, and never for one seed alone."""
    codes = [
        fitting_codes(pen, game, _code_rooms(kit, game, pen, press), kit.in_order)
        for game in kit.games
    ]
    games = list(zip(kit.games, codes, strict=True))
    if kit.kind is KitKind.GAME:
        batches = list(_games(kit, games, pen, press))
    else:
        batches = [_pieces(kit, games, pen, press, feed)]
    if kit.answers:
        sheets = answer_sheets(pen, list(zip(kit.games, kit.numbers, strict=True)), press)
        batches.append(_marked(pen.phrase("answers"), sheets))
    faced = ([_facing(pen, piece) for piece in batch] for batch in batches)
    return Contents([sheet for batch in faced for sheet in impose(batch, press)], codes)


def _facing(pen: Pen, piece: Piece) -> Piece:
    def facing(face: Face) -> Face:
        return lambda: pen.facing(face(), piece.size.width)

    return piece._replace(front=facing(piece.front), back=piece.back and facing(piece.back))


def _pieces(kit: Kit, games: _Games, pen: Pen, press: Press, feed: Feed) -> list[Piece]:
    match kit.kind:
        case KitKind.BOARD:
            boards = (board(pen, game, kit.number, own[Role.TABLE], press) for game, own in games)
            return _marked(pen.phrase("boards"), boards)
        case KitKind.KEYS:
            return _keys(kit, games, pen, press)
        case KitKind.DECK:
            return _deck(kit, pen)
        case KitKind.BOX:
            return _box(kit, games, pen, press)
        case KitKind.BOOK:
            books = (_book(kit, games, reader, pen, press, feed) for reader in kit.readers)
            return [piece for book in books for piece in book]
    return _marked(pen.phrase("calibration"), [calibration_sheet(pen, press)])


def _code_rooms(kit: Kit, game: Game, pen: Pen, press: Press) -> dict[Role, float]:
    """The most room for a QR code on each of a game's faces that the kit prints."""
    if kit.kind is KitKind.BOOK:
        return dict.fromkeys(kit.readers, book_code_room(pen, _book_page(kit, press)))
    rooms = (
        {Role.TABLE: board_code_room(press)} if kit.kind in (KitKind.GAME, KitKind.BOARD) else {}
    )
    if kit.kind is not KitKind.BOARD:
        rooms |= dict.fromkeys(game.key.face_roles, key_code_room(pen, game, press))
    return rooms


def _marked(bookmark: str, pieces: Iterable[Piece]) -> list[Piece]:
    return [piece._replace(bookmark=bookmark) for piece in pieces]


def _games(kit: Kit, games: _Games, pen: Pen, press: Press) -> Iterator[list[Piece]]:
    """Batches that fill their sheets. Keys follow their boards, to be handed out from the top."""
    boards, keys = [], []
    for shown, (game, codes) in zip(kit.numbers, games, strict=True):
        bookmark = f"{pen.phrase('game', number=shown or 1)} · {game.id}"
        boards += _marked(bookmark, [board(pen, game, shown, codes[Role.TABLE], press)])
        keys.append(key_card(pen, game, shown, codes, press))
    step = lcm(pieces_per_sheet(keys[0], press), 2 if half_board(press) else 1)
    for at in range(0, len(keys), step):
        yield boards[at : at + step] + keys[at : at + step]
    if kit.rules_page:
        page = rules_sheet(pen, kit.variants[0], press)
        yield _marked(pen.phrase("how_to_play"), [page])


def _keys(kit: Kit, games: _Games, pen: Pen, press: Press) -> list[Piece]:
    return [
        key_card(pen, game, kit.number, codes, press)._replace(
            bookmark=f"{pen.phrase('keys')} · {pen.phrase(game.rules)}"
        )
        for game, codes in games
    ]


def printed_list_title(kit: Kit, pen: Pen) -> str:
    """Nobody asked for it to be printed, so it is cut to fit and never refused."""
    return pen.printable(kit.list_title[:MAX_WORD_LENGTH])


def _deck_name(kit: Kit, pen: Pen) -> str:
    return kit.title or printed_list_title(kit, pen) or f"{_cards_name(pen)} · {kit.seed}"


def _cards_name(pen: Pen) -> str:
    return pen.phrase("picture_deck" if pen.has_pictures else "deck")


def _deck(kit: Kit, pen: Pen) -> list[Piece]:
    mark, patterned = _deck_name(kit, pen), kit.back is not Back.NONE
    deck = (cards.word_card(pen, words, mark, patterned=patterned) for words in kit.cards)
    return _marked(_cards_name(pen), deck)


def _box(kit: Kit, games: _Games, pen: Pen, press: Press) -> list[Piece]:
    covers = [
        cards.cover(pen, identity)
        for variant in kit.variants
        for identity, count in _cover_counts(variant).items()
        for _ in range(count)
    ]
    if Rules.CLASSIC in kit.rules:
        covers.append(cards.double_agent(pen))
    duets = (variant for variant in kit.variants if variant.rules is Rules.DUET)
    tokens = [cards.timer_token(pen)] * sum(duet.tokens + SPARE_TOKENS for duet in duets)
    layers = 2 if press.folds and kit.back is not Back.NONE else 1
    boxes = packaging.tuck_boxes(pen, len(kit.cards), layers, _deck_name(kit, pen), press)
    return [
        *_deck(kit, pen),
        *_marked(pen.phrase("covers"), covers),
        *_keys(kit, games, pen, press),
        *_marked(pen.phrase("how_to_play"), (cards.rules_card(pen, it) for it in kit.variants)),
        *_marked(pen.phrase("tokens"), tokens),
        *_marked(pen.phrase("stand"), [packaging.key_stand(pen)]),
        *_marked(pen.phrase("tuck_box"), boxes),
    ]


def _cover_counts(variant: Variant) -> dict[Identity, int]:
    if variant.rules is Rules.DUET:
        return {Identity.AGENT: variant.duet_agents, Identity.ASSASSIN: 1}
    counts = {Identity(letter): count for letter, count in variant.table.items()}
    # The double agent is the starting team's one more.
    return counts | {Identity.RED: counts[Identity.BLUE]}


def _book_page(kit: Kit, press: Press) -> Size:
    return Size(press.paper.height / 2, press.paper.width) if kit.booklet else press.paper


def _book(kit: Kit, games: _Games, reader: Role, pen: Pen, press: Press, feed: Feed) -> list[Piece]:
    """One reader's sheets, so that two books never share one."""
    size = press.paper.turned if kit.booklet else press.paper
    page = _book_page(kit, press)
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
