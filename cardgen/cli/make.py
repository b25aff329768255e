"""`cardgen make` and `cardgen reprint`."""

import os
import re
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli.lists import chosen_supply, word_options
from cardgen.cli.options import (
    Options,
    back_option,
    chosen_printing,
    chosen_seed,
    count_option,
    examples,
    given_printing,
    paper_options,
    rules_option,
    run_options,
)

if TYPE_CHECKING:
    from cardgen.kits.kit import Kit
    from cardgen.kits.printing import Printing

OUTPUT_FOLDER = Path("output")
BOARD_WORDS = 25
CORE_BOX_CARDS = 100


@click.group(epilog=examples("make game", "make deck --words my-words.txt --sides long-edge"))
def make() -> None:
    """Write a print-ready PDF, and a manifest beside it."""


@make.command(
    epilog=examples(
        "make game",
        "make game -n 30 --paper letter --theme space",
        "make game --rules classic --words my-words.txt --seed friday",
    )
)
@count_option(1, "How many games.")
@rules_option()
@word_options
@run_options
@paper_options
def game(count: int, rules: str, title: str, **options: Any) -> None:
    """Boards with their keys."""
    from cardgen.kits.kit import game_kit

    supply = chosen_supply(options, minimum=BOARD_WORDS, usable=BOARD_WORDS * count)
    _make(
        game_kit(supply, seed=chosen_seed(options), rules=rules, count=count, title=title), options
    )


@make.command(epilog=examples("make keys", "make keys -n 40 --sides long-edge"))
@count_option(12, "How many keys.")
@rules_option()
@run_options
@paper_options
def keys(count: int, rules: str, title: str, **options: Any) -> None:
    """Plain keys, for a deck or the boxed game."""
    from cardgen.kits.kit import keys_kit

    _make(keys_kit(seed=chosen_seed(options), rules=rules, count=count, title=title), options)


@make.command(
    epilog=examples(
        "make deck --words animals --title Animals",
        "make deck --words my-words.xlsx --sides long-edge --drift -3,0",
    )
)
@count_option(None, "How many words.  [default: all of them]")
@back_option("words")
@rules_option()
@word_options
@run_options
@paper_options
def deck(count: int | None, back: str, title: str, **options: Any) -> None:
    """Word cards for every word of the lists. They serve both games."""
    from cardgen.kits.kit import deck_kit

    supply = chosen_supply(options, minimum=1, usable=count)
    _make(deck_kit(supply, seed=chosen_seed(options), count=count, back=back, title=title), options)


@make.command(epilog=examples("make box", "make box --rules both --words food --sides long-edge"))
@count_option(11, "How many keys for each game.")
@click.option(
    "--cards",
    type=click.IntRange(min=BOARD_WORDS),
    help=f"How many word cards.  [default: all of your lists, or {CORE_BOX_CARDS} of core]",
)
@back_option(None)
@rules_option("both")
@word_options
@run_options
@paper_options
def box(
    count: int, cards: int | None, back: str | None, rules: str, title: str, **options: Any
) -> None:
    """A full game: cards, keys, covers, tokens, rules, a stand and a tuck box."""
    from cardgen.kits.kit import box_kit

    if cards is None and not (options["sources"] or options["themes"]):
        cards = CORE_BOX_CARDS
    kit = box_kit(
        chosen_supply(options, minimum=BOARD_WORDS, usable=None),
        seed=chosen_seed(options),
        rules=("duet", "classic") if rules == "both" else (rules,),
        keys=count,
        cards=cards,
        back=back,
        title=title,
    )
    _make(kit, options)


@make.command(
    epilog=examples(
        "make book -n 30 --booklet --layout black-and-white",
        "make book --seed trip --player a -o output/mine.pdf",
    )
)
@count_option(10, "How many games.")
@click.option(
    "--player",
    type=click.Choice(["a", "b", "spymasters", "guessers"], case_sensitive=False),
    help="Only this book. The same --seed gives its partner.",
)
@click.option("--booklet", is_flag=True, help="Two pages a side, to fold in half.")
@rules_option()
@word_options
@run_options
@paper_options
def book(
    count: int, player: str | None, booklet: bool, rules: str, title: str, **options: Any
) -> None:
    """A book of games for each player, with nothing to cut."""
    from cardgen.kits.kit import book_kit

    kit = book_kit(
        chosen_supply(options, minimum=BOARD_WORDS, usable=BOARD_WORDS * count),
        seed=chosen_seed(options),
        rules=rules,
        count=count,
        player=player,
        booklet=booklet,
        title=title,
    )
    _make(kit, options)


@make.command(
    epilog=examples("make calibration", "make calibration --sides short-edge --drift -3,0")
)
@paper_options
def calibration(**options: Any) -> None:
    """A sheet that measures your printer's scale and duplex drift."""
    from cardgen.kits.kit import calibration_kit

    _print(calibration_kit(), chosen_printing(options), _unused_name("calibration"), options)


@click.command(
    epilog=examples(
        "reprint output/game-k7q2.json",
        "reprint output/game-k7q2.json --url https://example.org/cardgen/",
        "reprint CODE --piece key",
    )
)
@click.argument("source", metavar="MANIFEST|CODE")
@click.option(
    "--piece",
    type=click.Choice(["board", "key"], case_sensitive=False),
    help="With a code: this piece of its game.  [default: the one that bears the code]",
)
@paper_options
def reprint(source: str, piece: str | None, **options: Any) -> None:
    """Print a manifest's PDF again, or one lost piece from its code.

    With a manifest, only the options that you give differ from the first time.
    """
    from dataclasses import replace

    from cardgen.kits.kit import piece_kit
    from cardgen.kits.manifest import load_manifest

    if os.path.isfile(source) or source.lower().endswith((".json", ".pdf")):  # noqa: PTH113
        if piece:
            raise click.UsageError(
                "--piece goes with a code. The manifest lists each game's codes."
            )
        path = Path(source)
        kit, printing = load_manifest(
            path.with_suffix(".json") if path.suffix.lower() == ".pdf" else path
        )
        printing, name = replace(printing, **given_printing(options)), f"{path.stem}-reprint"
    else:
        kit = piece_kit(source, piece)
        printing, name = chosen_printing(options), f"{kit.kind.removesuffix('s')}-{kit.games[0].id}"
    _print(kit, printing, _unused_name(name), options)


def _make(kit: "Kit", options: Options) -> None:
    # A seed may hold anything, and a file name may not.
    seed = re.sub(r"[^\w-]+", "_", kit.seed or "")
    name = "-".join([kit.kind, seed, *(kit.readers if len(kit.readers) == 1 else ())])
    _print(kit, chosen_printing(options), OUTPUT_FOLDER / f"{name}.pdf", options)


def _unused_name(stem: str) -> Path:
    """For runs with no seed to tell their files apart."""
    path, number = OUTPUT_FOLDER / f"{stem}.pdf", 1
    while any(os.path.lexists(path.with_suffix(suffix)) for suffix in (".pdf", ".json", ".png")):
        number += 1
        path = OUTPUT_FOLDER / f"{stem}-{number}.pdf"
    return path


def _print(kit: "Kit", printing: "Printing", default_path: Path, options: Options) -> None:
    from cardgen.cli.progress import progress
    from cardgen.cli.report import report
    from cardgen.files import refuse_existing
    from cardgen.kits.manifest import companions, save
    from cardgen.kits.printing import print_kit

    path = options["output"] or default_path
    *_, pdf = companions(path)
    if not options["force"]:
        refuse_existing([pdf])
    printout = print_kit(kit, printing, partial(progress, label="Drawing"))
    save(printout, path, force=options["force"], preview=options["preview"])
    report(printout, path, preview=options["preview"])
