"""`cardgen make`."""

import re
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli.lists import chosen_supply, word_options
from cardgen.cli.options import (
    Options,
    back_option,
    chosen_seed,
    count_option,
    examples,
    paper_options,
    rules_option,
    run_options,
)
from cardgen.cli.output import OUTPUT_FOLDER, unused_name, write_kit
from cardgen.cli.settings import chosen_printing

if TYPE_CHECKING:
    from cardgen.kits.kit import Kit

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
@click.option("--rules-page", is_flag=True, help="Add a sheet with the full rules.")
@rules_option()
@word_options
@run_options
@paper_options
def game(count: int, rules_page: bool, rules: str, title: str, **options: Any) -> None:
    """Boards, which bear the rules in short, with their keys."""
    from cardgen.kits.kit import game_kit

    supply = chosen_supply(options, minimum=BOARD_WORDS, usable=BOARD_WORDS * count)
    seed = chosen_seed(options)
    kit = game_kit(supply, seed=seed, rules=rules, count=count, title=title, rules_page=rules_page)
    _make(kit, options)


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
    help="Only this book. Its partner needs the same --seed, -n, --rules and words.",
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

    write_kit(calibration_kit(), chosen_printing(options), unused_name("calibration"), options)


def _make(kit: "Kit", options: Options) -> None:
    # A seed may hold anything, and a file name may not.
    seed = re.sub(r"[^\w-]+", "_", kit.seed or "")
    name = "-".join([kit.kind, seed, *(kit.readers if len(kit.readers) == 1 else ())])
    write_kit(kit, chosen_printing(options), OUTPUT_FOLDER / f"{name}.pdf", options)
