"""From a kit to a PDF."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.drawing.pen import Pen
from cardgen.errors import NoRoomError
from cardgen.export.pdf.writer import write_pdf
from cardgen.game.rules.variants import Rules
from cardgen.kits.coding import Codes
from cardgen.kits.contents import Contents, contents, printed_list_title
from cardgen.kits.kit import Kit, KitKind, choose
from cardgen.layout.loading import load_layout
from cardgen.layout.schema import Layout
from cardgen.layout.units import MM_PER_UNIT, parse_drift, parse_paper
from cardgen.locales.wording import counted
from cardgen.phone.address import checked_url, needs_serve
from cardgen.pieces.keys import folding_phrase, game_key_size, key_size
from cardgen.sheets.impose import Press, Sheet, Sides
from cardgen.sheets.pages import Binder, Feed, passes
from cardgen.text.runs import guess_cjk_language
from cardgen.text.typesetter import Typesetter

Progress = Callable[[Sequence[Any]], Iterable[Any]]


@dataclass(frozen=True, kw_only=True)
class Printing:
    """How to print, in the words of the command line. With no `url`, QR codes hold bare codes.

    With `qr` off there are none, and no address is printed.
    """

    layout: str | Path | tuple[str | Path, ...] | Layout = "default"
    paper: str = "a4"
    sides: str = "fold"
    feed: str = "automatic"
    drift: str = "0,0"
    url: str | None = None
    fonts: tuple[str, ...] = ()
    qr: bool = True


@dataclass(frozen=True)
class Printout:
    """A finished PDF, and what to tell whoever prints it.

    `printing` is as it was carried out: two-sided if the kit had to be.
    `trim_sizes` has, for each page, the size that it is cut to.
    `small_words` holds the size in points of each word that came out hard to read.
    `codes` has each game's by role, as they are printed: without words where they had no room.
    `shrunk_key` is the size of game keys that had to be made smaller for the paper.
    `folding` names the phrase on folding a Duet key. `list_title` is as much as could be printed.
    """

    kit: Kit
    printing: Printing
    layout: Layout
    pdf: bytes
    sheets: int
    two_sided_sheets: int
    trim_sizes: tuple[str, ...]
    small_words: dict[str, float]
    _: KW_ONLY
    codes: tuple[Codes, ...] = ()
    shrunk_key: str | None = None
    folding: str = ""
    list_title: str = ""


class _Plan(NamedTuple):
    pen: Pen
    press: Press
    feed: Feed
    contents: Contents


def print_kit(kit: Kit, printing: Printing | None = None, progress: Progress = iter) -> Printout:
    """Draw a kit in memory. `progress` wraps the sequence of pages as they are drawn."""
    printing = printing or Printing()
    layout = _loaded(printing.layout)
    url = None if printing.url is None else checked_url(printing.url)
    typesetter = _typesetter(kit, layout, printing.fonts)
    try:
        pen, press, feed, (sheets, codes) = _plan(
            kit, replace(printing, url=url), layout, typesetter
        )
    except NoRoomError as error:
        from cardgen.kits.advice import advice

        works = partial(_has_room, kit, replace(printing, url=url), layout, typesetter)
        raise NoRoomError(error.cause, advice(works, url)) from None

    run_sides = _run_sides(sheets, press)
    binder = Binder(pen, run_sides, feed, kit.seed, len(sheets))
    order = passes(sheets, press, feed)
    pages = map(binder.page, progress(order))
    title = f"{kit.title or 'cardgen'}: {describe(kit)}"
    pdf = write_pdf(pages, title, run_sides if feed is Feed.AUTOMATIC else Sides.FOLD)
    return Printout(
        kit,
        replace(printing, sides=press.sides, url=url),
        layout,
        pdf,
        len(sheets),
        sum(1 for sheet in sheets if sheet.backs),
        tuple(
            str(side.sheet.pieces[0].size if side.sheet.grid else side.sheet.size) for side in order
        ),
        {word: size / MM_PER_UNIT["pt"] for word, size in pen.small_words.items()},
        codes=tuple(codes),
        shrunk_key=_shrunk_key(kit, pen, press),
        folding=folding_phrase(pen, kit.rules[0], press) if _has_game_keys(kit) else "",
        list_title=printed_list_title(kit, pen),
    )


def _plan(kit: Kit, printing: Printing, layout: Layout, typesetter: Typesetter) -> _Plan:
    feed = choose(Feed, printing.feed)
    sides = _sides(kit, choose(Sides, printing.sides), feed)
    press = Press(parse_paper(printing.paper), layout.sheet, sides, parse_drift(printing.drift))
    url = printing.url
    is_served = url is not None and needs_serve(url)
    pen = Pen(layout, typesetter, url, kit.title, has_qr=printing.qr, needs_serve=is_served)
    return _Plan(pen, press, feed, contents(kit, pen, press, feed))


def _has_room(
    kit: Kit, printing: Printing, layout: Layout, typesetter: Typesetter, changes: dict[str, Any]
) -> bool:
    """Whether the run would fit with these changes to its printing, or to its `booklet`."""
    changes = dict(changes)
    # Room does not depend on the deal, so one game stands for all that have its rules.
    games = tuple({game.rules: game for game in kit.games}.values())
    kit = replace(kit, games=games, booklet=changes.pop("booklet", kit.booklet))
    # A flag is laid over other flags, but takes the place of a setting or a manifest's layout.
    name = changes.pop("layout", None)
    layouts = [load_layout(name), load_layout(name, over=layout)] if name else [layout]
    try:
        for each in layouts:
            _plan(kit, replace(printing, **changes), each, typesetter)
    except NoRoomError:
        return False
    return True


def _has_game_keys(kit: Kit) -> bool:
    return kit.kind in (KitKind.GAME, KitKind.KEYS) and bool(kit.games[0].words)


def _shrunk_key(kit: Kit, pen: Pen, press: Press) -> str | None:
    if not _has_game_keys(kit):
        return None
    size = game_key_size(pen, kit.rules[0], press)
    return None if size == key_size(pen, kit.rules[0], has_words=True) else str(size)


def describe(kit: Kit) -> str:
    """'30 Duet games', '200 word cards'."""
    rules = " and ".join("Duet" if rules is Rules.DUET else "classic" for rules in kit.rules)
    games = len(kit.games)
    match kit.kind:
        case KitKind.GAME | KitKind.BOARD:
            return counted(games, f"{rules} {kit.kind}")
        case KitKind.KEYS:
            return counted(games, f"{rules} key")
        case KitKind.DECK:
            return f"{counted(len(kit.words), 'word')} on {counted(len(kit.cards), 'card')}"
        case KitKind.BOX:
            return f"a {rules} box with {len(kit.cards):,} word cards and {counted(games, 'key')}"
        case KitKind.BOOK:
            return f"{counted(len(kit.readers), 'book')} of {counted(games, f'{rules} game')}"
        case KitKind.CALIBRATION:
            return "the calibration sheet"


def _loaded(layout: str | Path | tuple[str | Path, ...] | Layout) -> Layout:
    if isinstance(layout, Layout):
        return layout
    return load_layout(*layout) if isinstance(layout, tuple) else load_layout(layout)


def _sides(kit: Kit, sides: Sides, feed: Feed) -> Sides:
    must_be_two_sided = kit.booklet or kit.kind is KitKind.CALIBRATION or feed is not Feed.AUTOMATIC
    return Sides.LONG_EDGE if must_be_two_sided and sides is Sides.FOLD else sides


def _run_sides(sheets: list[Sheet], press: Press) -> Sides:
    """How these sheets go through the printer; FOLD stands for one-sided."""
    two_sided = next((sheet for sheet in sheets if sheet.backs), None)
    if two_sided is None:
        return Sides.FOLD
    # A card on a page of its own is wider than tall, and turns like a page in a book.
    return Sides.SHORT_EDGE if press.style.card_per_page and two_sided.grid else press.sides


def _typesetter(kit: Kit, layout: Layout, fonts: Sequence[str]) -> Typesetter:
    words = dict.fromkeys([*kit.words, *(word for game in kit.games for word in game.words or ())])
    typesetter = Typesetter(
        regular=layout.text.regular,
        bold=layout.text.bold,
        extra=fonts,
        language=kit.language or guess_cjk_language(list(words)),
    )
    # A word that cannot be printed is refused on every seed, and not after a thousand pages.
    typesetter.require([*kit.pool, *words])
    return typesetter
