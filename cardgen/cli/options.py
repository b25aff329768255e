"""The options that the printing commands share, and what they turn into."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from cardgen.errors import CardgenError

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

    from cardgen.game.deal import Supply
    from cardgen.kits.printing import Printing

Command = TypeVar("Command", bound=Callable[..., Any])
Options = dict[str, Any]

THEME_WORDS = 100


def _together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _choice(*choices: str) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


def _bundled_or_file(folder: str) -> Callable[[object, object, str], list["CompletionItem"]]:
    """Shell completion: the bundled names that fit, or else files."""

    def complete(_context: object, _option: object, typed: str) -> list["CompletionItem"]:
        from click.shell_completion import CompletionItem

        from cardgen.resources import bundled

        names = sorted(path.stem for path in bundled(folder).iterdir())
        offers = [CompletionItem(name) for name in names if name.startswith(typed)]
        return offers or [CompletionItem(typed, type="file")]

    return complete


def count_option(default: int | None, meaning: str) -> Callable[[Command], Command]:
    return click.option("-n", "--count", type=int, default=default, show_default=True, help=meaning)


def rules_option(*more: str) -> Callable[[Command], Command]:
    choices = _choice("duet", "classic", *more)
    return click.option(
        "--rules", type=choices, default="duet", show_default=True, help="The game."
    )


def back_option(default: str | None) -> Callable[[Command], Command]:
    return click.option(
        "--back",
        type=_choice("words", "pattern", "none"),
        default=default,
        help="What is behind each word.  [default: words]",
    )


def word_options(command: Command) -> Command:
    return _together(
        click.option(
            "-w",
            "--words",
            "sources",
            metavar="LIST[:WEIGHT]",
            shell_complete=_bundled_or_file("wordlists"),
            multiple=True,
            help="A bundled list, a file, or - for standard input. Repeat it to mix lists.  "
            "[default: core]",
        ),
        click.option(
            "--theme", "themes", metavar="THEME", multiple=True, help="Use words on this theme."
        ),
        click.option("--kids", is_flag=True, help="Keep a theme to easy words."),
        click.option(
            "--include",
            metavar="WORDS",
            multiple=True,
            help="Put these words, split at commas, on every board.",
        ),
        click.option(
            "--column", metavar="NAME", help="Which column, sheet or key of a file to read, or all."
        ),
        click.option("--encoding", metavar="NAME", help="The lists' encoding, such as cp1252."),
        click.option("--language", metavar="CODE", help="The lists' language, such as el or tr."),
        click.option(
            "--case",
            type=_choice("upper", "as-typed"),
            default="upper",
            show_default=True,
            help="How words are printed.",
        ),
    )(command)


def run_options(command: Command) -> Command:
    return _together(
        click.option("--seed", metavar="TEXT", help="Deal the same again.  [default: a new one]"),
        click.option("--title", default="", help="Your own name for it, printed on the pieces."),
    )(command)


def paper_options(command: Command) -> Command:
    return _together(
        click.option(
            "--layout",
            metavar="NAME|FILE",
            shell_complete=_bundled_or_file("layouts"),
            help="See `cardgen layouts list`.  [default: default]",
        ),
        click.option(
            "--paper",
            metavar="NAME|WxH",
            help="a4, letter, legal, a3, a5, tabloid, or a size such as 8x10in.  [default: a4]",
        ),
        click.option(
            "--sides",
            type=_choice("fold", "long-edge", "short-edge"),
            help="Fold two-sided pieces over, or print both sides, flipping on this edge.  "
            "[default: fold]",
        ),
        click.option(
            "--feed",
            type=_choice("automatic", "manual", "manual-reversed"),
            help="manual puts all fronts first and then all backs, for turning the stack by hand.",
        ),
        click.option(
            "--drift", metavar="X,Y", help="Correct backs by what `make calibration` reads, in mm."
        ),
        click.option(
            "--font",
            "fonts",
            metavar="FILE|FAMILY",
            multiple=True,
            help="Set text in this font wherever it has the letters.",
        ),
        click.option(
            "--url",
            metavar="URL",
            help="Where the QR codes lead.  [default: this computer, for `cardgen serve`]",
        ),
        click.option(
            "-o",
            "--output",
            type=click.Path(path_type=Path, readable=False),
            metavar="FILE",
            help="The PDF to write.  [default: a new file in output/]",
        ),
        click.option("--preview", is_flag=True, help="Also write a PNG of the first pages."),
        click.option("--force", is_flag=True, help="Replace files that exist."),
    )(command)


def chosen_seed(options: Options) -> str:
    from cardgen.game import base32

    if options["seed"] is not None:
        return str(options["seed"])
    return base32.from_number(int.from_bytes(os.urandom(4)), 4).lower()


def chosen_supply(options: Options, minimum: int) -> "Supply":
    """Read the lists, and pass on what their readers have to say."""
    from cardgen.words.mix import mix, split_weight
    from cardgen.words.wordlist import load_wordlist

    reading = {name: options[name] for name in ("column", "encoding", "language")}
    sources = options["sources"] or (() if options["themes"] else ("core",))
    lists = [
        (
            load_wordlist(source, stdin=sys.stdin.buffer if source == "-" else None, **reading),
            weight,
        )
        for source, weight in map(split_weight, sources)
    ]
    for theme, weight in map(split_weight, options["themes"]):
        from cardgen.words.themes import themed_wordlist

        lists.append(
            (themed_wordlist(theme, THEME_WORDS, at_least=1, kids=options["kids"]), weight)
        )
    include = [word for words in options["include"] for word in words.split(",")]
    for wordlist, _ in lists:
        for note in wordlist.notes:
            click.echo(f"Note: {note}", err=True)
    return mix(lists, include=include, upper_case=options["case"] == "upper", minimum=minimum)


def given_printing(options: Options) -> Options:
    """The fields of a `Printing` that were given on the command line."""
    from cardgen.render.layoutfile import font_from

    names = ("layout", "paper", "sides", "feed", "drift", "url")
    given = {name: options[name] for name in names if options[name] is not None}
    if options["fonts"]:
        given["fonts"] = tuple(font_from(Path(), font) for font in options["fonts"])
    return given


def chosen_printing(options: Options) -> "Printing":
    """Flags come first, then settings, and for the address last this computer's own."""
    from cardgen.kits.printing import Printing
    from cardgen.verifier.address import lan_url

    given = given_printing(options)
    fields = _settings_beside(given) | given
    return Printing(**fields if "url" in fields else fields | {"url": lan_url()})


def _settings_beside(given: Options) -> Options:
    """The settings that no flag overrides, checked here so that an error can name its origin."""
    from cardgen.config import load_settings
    from cardgen.kits.kit import choose
    from cardgen.render.impose import Sides
    from cardgen.render.layoutfile import font_from, load_layout
    from cardgen.render.units import parse_drift, parse_paper
    from cardgen.verifier.address import checked_url

    checks: dict[str, Callable[[str], object]] = {
        "url": checked_url,
        "paper": parse_paper,
        "layout": load_layout,
        "sides": lambda name: choose(Sides, name),
        "drift": parse_drift,
    }
    fields: Options = {}
    for name, setting in load_settings().items():
        if name == "font":
            fields["fonts"] = (font_from(Path(), setting.value),)
        elif name not in given:
            try:
                checks[name](setting.value)
            except CardgenError as error:
                raise CardgenError(f"{setting.origin}: {error.cause}", error.fix) from None
            fields[name] = setting.value
    return fields
