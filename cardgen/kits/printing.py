"""From a kit to a PDF."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cardgen.errors import counted
from cardgen.game.keys import Rules
from cardgen.kits import contents
from cardgen.kits.kit import Kind, Kit, choose
from cardgen.render.impose import Press, Sheet, Sides
from cardgen.render.layout import Layout
from cardgen.render.layoutfile import load_layout
from cardgen.render.pages import Binder, Feed, passes
from cardgen.render.pdf import write_pdf
from cardgen.render.pen import Pen
from cardgen.render.text import Typesetter, guess_cjk_language
from cardgen.render.units import MM_PER_UNIT, parse_drift, parse_paper
from cardgen.verifier.address import checked_url

Progress = Callable[[Sequence[Any]], Iterable[Any]]


@dataclass(frozen=True, kw_only=True)
class Printing:
    """How to print, in the words of the command line. With no `url`, QR codes hold bare codes."""

    layout: str | Path | tuple[str | Path, ...] | Layout = "default"
    paper: str = "a4"
    sides: str = "fold"
    feed: str = "automatic"
    drift: str = "0,0"
    url: str | None = None
    fonts: tuple[str, ...] = ()


@dataclass(frozen=True)
class Printout:
    """A finished PDF, and what to tell whoever prints it.

    `printing` is as it was carried out: two-sided if the kit had to be.
    `trim_sizes` has, for each page, the size that it is cut to.
    `small_words` holds the size in points of each word that came out hard to read.
    """

    kit: Kit
    printing: Printing
    layout: Layout
    pdf: bytes
    sheets: int
    two_sided_sheets: int
    trim_sizes: tuple[str, ...]
    small_words: dict[str, float]


def print_kit(kit: Kit, printing: Printing | None = None, progress: Progress = iter) -> Printout:
    """Draw a kit in memory. `progress` wraps the sequence of pages as they are drawn."""
    printing = printing or Printing()
    layout = _loaded(printing.layout)
    feed = choose(Feed, printing.feed)
    sides = _sides(kit, choose(Sides, printing.sides), feed)
    press = Press(parse_paper(printing.paper), layout.sheet, sides, parse_drift(printing.drift))
    url = None if printing.url is None else checked_url(printing.url)
    pen = Pen(layout, _typesetter(kit, layout, printing.fonts), url, kit.title)

    sheets = contents.sheets(kit, pen, press, feed)
    run_sides = _run_sides(sheets, press)
    binder = Binder(pen, run_sides, feed, kit.seed, len(sheets))
    order = passes(sheets, press, feed)
    pages = map(binder.page, progress(order))
    title = f"{kit.title or 'cardgen'}: {describe(kit)}"
    pdf = write_pdf(pages, title, run_sides if feed is Feed.AUTOMATIC else Sides.FOLD)
    return Printout(
        kit,
        replace(printing, sides=sides, url=url),
        layout,
        pdf,
        len(sheets),
        sum(1 for sheet in sheets if sheet.backs),
        tuple(
            str(side.sheet.pieces[0].size if side.sheet.grid else side.sheet.size) for side in order
        ),
        {word: size / MM_PER_UNIT["pt"] for word, size in pen.small_words.items()},
    )


def describe(kit: Kit) -> str:
    """'30 Duet games', '200 word cards'."""
    rules = " and ".join("Duet" if rules is Rules.DUET else "classic" for rules in kit.rules)
    games = len(kit.games)
    match kit.kind:
        case Kind.GAME | Kind.BOARD:
            return counted(games, f"{rules} {kit.kind}")
        case Kind.KEYS:
            return counted(games, f"{rules} key")
        case Kind.DECK:
            return f"{counted(len(kit.words), 'word')} on {counted(len(kit.cards), 'card')}"
        case Kind.BOX:
            return f"a {rules} box with {len(kit.cards):,} word cards and {counted(games, 'key')}"
        case Kind.BOOK:
            return f"{counted(len(kit.readers), 'book')} of {counted(games, f'{rules} game')}"
        case Kind.CALIBRATION:
            return "the calibration sheet"


def _loaded(layout: str | Path | tuple[str | Path, ...] | Layout) -> Layout:
    if isinstance(layout, Layout):
        return layout
    return load_layout(*layout) if isinstance(layout, tuple) else load_layout(layout)


def _sides(kit: Kit, sides: Sides, feed: Feed) -> Sides:
    must_be_two_sided = kit.booklet or kit.kind is Kind.CALIBRATION or feed is not Feed.AUTOMATIC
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
    # A word that cannot be printed is refused now, not after a thousand pages.
    for word in words:
        typesetter.line(word, bold=True)
    return typesetter
