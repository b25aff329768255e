"""The options that commands share, and what they turn into."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from cardgen.errors import CardgenError

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

    from cardgen.kits.printing import Printing

Command = TypeVar("Command", bound=Callable[..., Any])
Options = dict[str, Any]


def examples(*commands: str, then: str = "") -> str:
    """A command's epilog. The backspace stops click from rewrapping it."""
    listed = "Examples:\n" + "".join(f"  cardgen {command}\n" for command in commands)
    return "\n".join(f"\b\n{paragraph}" for paragraph in (listed, then) if paragraph)


def together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def choice(*choices: str) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


def bundled_or_file(folder: str) -> Callable[[object, object, str], list["CompletionItem"]]:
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
    choices = choice("duet", "classic", *more)
    return click.option(
        "--rules", type=choices, default="duet", show_default=True, help="The game."
    )


def back_option(default: str | None) -> Callable[[Command], Command]:
    return click.option(
        "--back",
        type=choice("words", "pattern", "none"),
        default=default,
        help="What is behind each word.  [default: words]",
    )


def run_options(command: Command) -> Command:
    return together(
        click.option("--seed", metavar="TEXT", help="Deal the same again.  [default: a new one]"),
        click.option("--title", default="", help="Your own name for it, printed on the pieces."),
    )(command)


def paper_options(command: Command) -> Command:
    return together(
        click.option(
            "--layout",
            metavar="NAME|FILE",
            multiple=True,
            shell_complete=bundled_or_file("layouts"),
            help="See `cardgen layouts list`. Repeat it to lay one over another.",
        ),
        click.option(
            "--paper",
            metavar="NAME|WxH",
            help="a4, letter, legal, a3, a5, tabloid, or a size such as 8x10in.  [default: a4]",
        ),
        click.option(
            "--sides",
            type=choice("fold", "long-edge", "short-edge"),
            help="Fold two-sided pieces over, or print both sides, flipping on this edge.  "
            "[default: fold]",
        ),
        click.option(
            "--feed",
            type=choice("automatic", "manual", "manual-reversed"),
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


def given_printing(options: Options) -> Options:
    """The fields of a `Printing` that were given on the command line."""
    from cardgen.render.layoutfile import font_from

    names = ("layout", "paper", "sides", "feed", "drift", "url")
    given = {name: options[name] for name in names if options[name] not in (None, ())}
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
    from cardgen.render.pages import Feed
    from cardgen.render.units import parse_drift, parse_paper
    from cardgen.verifier.address import checked_url

    checks: dict[str, Callable[[str], object]] = {
        "url": checked_url,
        "paper": parse_paper,
        "layout": load_layout,
        "sides": lambda name: choose(Sides, name),
        "feed": lambda name: choose(Feed, name),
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
