"""What `make` and `reprint` say once the PDF is written."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import click

from cardgen.cli.addresses import address_lines, address_warnings, code_notes
from cardgen.game.rules.variants import Rules
from cardgen.kits.kit import Back, Kit, KitKind
from cardgen.kits.printing import Printout, describe
from cardgen.layout.units import paper_name, parse_drift, parse_paper
from cardgen.locales.wording import counted
from cardgen.sheets.impose import Sides
from cardgen.sheets.pages import Feed

_SMALL_WORDS_NAMED = 5
_TIRING_REPEATS = 5
_FOLDING = {
    "fold_unseen": "To see only your side of a key, keep its sheet face down and fold it short "
    "edge to short edge.",
    "cut_unseen": "To see only your side of a key, cover the other while you cut and fold it.",
    "": "Let a spymaster fold the key along the dashed line.",
}


def report(printout: Printout, path: Path, *, preview: bool) -> None:
    kit = printout.kit
    seed = "" if kit.seed is None else f" (seed {kit.seed})"
    click.echo(f"Wrote {path}: {describe(kit)} on {_sheets(printout)}{seed}.")
    if printout.layout.sheet.card_per_page:
        click.echo("\n".join(_shop_order(printout)))
    else:
        click.echo(" ".join([_printer_advice(printout), *_finishing_advice(printout)]))
    for remark in _remarks(printout):
        click.echo(remark)
    for line in address_lines(printout):
        click.echo(line)
    if preview:
        click.echo(f"See the first pages in {path.with_suffix('.png')}.")
    for note in code_notes(printout):
        click.echo(f"Note: {note}", err=True)
    for warning in _warnings(printout):
        click.echo(f"Warning: {warning}", err=True)


def _sheets(printout: Printout) -> str:
    if printout.layout.sheet.card_per_page:
        return counted(len(printout.trim_sizes), "page")
    return counted(printout.sheets, f"{paper_name(parse_paper(printout.printing.paper))} sheet")


def _shop_order(printout: Printout) -> Iterator[str]:
    is_two_sided = bool(printout.two_sided_sheets)
    yield f"Tell the shop: {'front then back' if is_two_sided else 'one-sided'}, with bleed, and"
    first = 1
    for size, run in groupby(printout.trim_sizes):
        pages = len(list(run))
        pieces = counted(pages // 2 if is_two_sided else pages, "piece")
        yield f"  {_pages(first, first + pages - 1)}: {pieces} of {size}"
        first += pages


def _remarks(printout: Printout) -> Iterator[str]:
    kit = printout.kit
    if printout.shrunk_key:
        yield f"Each side of a key is {printout.shrunk_key}, to fit this paper."
    if len(kit.readers) == 1:
        yield (
            f"For the partner's book, change only --player: keep the words, -n {len(kit.games)} "
            f"and the seed {kit.seed}."
        )
    right, down = parse_drift(printout.printing.drift)
    if (right or down) and printout.two_sided_sheets and not printout.layout.sheet.card_per_page:
        yield f"Backs are corrected for a drift of X {right:g} mm and Y {down:g} mm."
    dealt = [word for game in kit.games for word in game.words or ()]
    if len(dealt) > _TIRING_REPEATS * len(set(dealt)):
        yield (
            f"The boards share {len(set(dealt)):,} different words. For more variety, mix in "
            "another list with --words or --theme."
        )


def _printer_advice(printout: Printout) -> str:
    printing, fronts = printout.printing, printout.two_sided_sheets
    edge = printing.sides.replace("-", " ")
    if not fronts:
        return "Print at 100%, one-sided."
    if printing.feed == Feed.AUTOMATIC:
        return f"Print at 100%, two-sided, flipped on the {edge}."
    rest = f" Then print {_pages(2 * fronts + 1, fronts + printout.sheets)} on fresh paper."
    return (
        f"Print {_pages(1, fronts)} at 100%, one-sided. Turn the stack over on its {edge}, and "
        f"print {_pages(fronts + 1, 2 * fronts)} on the backs.{rest * (printout.sheets > fronts)}"
    )


def _pages(first: int, last: int) -> str:
    return f"page {first}" if first == last else f"pages {first}-{last}"


def _finishing_advice(printout: Printout) -> Iterator[str]:
    kit = printout.kit
    is_folded = printout.printing.sides == Sides.FOLD and _has_two_sided_cards(kit)
    match kit.kind:
        case KitKind.GAME | KitKind.KEYS if kit.games[0].words and is_folded:
            yield _FOLDING[printout.folding]
        case KitKind.GAME:
            yield "Cut the keys out at the marks."
        case KitKind.KEYS | KitKind.DECK | KitKind.BOX:
            yield (
                "Fold between the dashed marks, glue, then cut."
                if is_folded
                else "Cut at the marks."
            )
        case KitKind.BOOK:
            if len(kit.readers) > 1:
                yield "Each half of the stack is one book; --player writes one alone."
            if kit.booklet:
                yield "Fold a book's sheets in half together."
        case KitKind.CALIBRATION:
            yield "Hold it to the light, and follow the steps on it."
    if kit.kind is KitKind.GAME and len(kit.games) > 1:
        yield "A key follows its board, and bears the same number."


def _has_two_sided_cards(kit: Kit) -> bool:
    has_backs = any(game.words or game.rules is Rules.DUET for game in kit.games)
    return has_backs or kit.kind is KitKind.BOX or (bool(kit.words) and kit.back is not Back.NONE)


def _warnings(printout: Printout) -> Iterator[str]:
    kit = printout.kit
    yield from address_warnings(printout)
    if not kit.title and printout.list_title != " ".join(kit.list_title.split()):
        yield (
            f'of the list\'s title, only "{printout.list_title}" can be printed. '
            "Give another with --title."
        )
    for game in kit.games:
        if defects := game.key.defects():
            yield f"key {game.id} is invalid. {defects[0]}"
    if small := sorted(printout.small_words.items(), key=lambda word: word[1]):
        named = ", ".join(f"{word} ({size:.1f} pt)" for word, size in small[:_SMALL_WORDS_NAMED])
        more = f" and {len(small) - _SMALL_WORDS_NAMED} more" * (len(small) > _SMALL_WORDS_NAMED)
        yield f"hard to read: {named}{more}. Shorten them, or add a space where one may wrap."
