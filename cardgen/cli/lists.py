"""What the commands that take or give a word list share."""

import re
import sys
from typing import TYPE_CHECKING, Any, BinaryIO

import click

from cardgen.cli.options import Command, Options, bundled_or_file, choice, together
from cardgen.errors import CardgenError

if TYPE_CHECKING:
    from cardgen.game.dealing.supply import Supply
    from cardgen.words.lists.wordlist import WordList

# A theme's first words are its best, so a small run draws on fewer of them.
FEWEST_THEME_WORDS = 50
MOST_THEME_WORDS = 200

_LIST_FILES = (".txt", ".csv", ".tsv", ".xlsx", ".json", ".yaml", ".yml")


def split_at_commas(_context: object, _option: object, values: tuple[str, ...]) -> list[str]:
    return [word.strip() for value in values for word in re.split("[,\n]", value) if word.strip()]


def reading_options(command: Command) -> Command:
    """The options that settle how a list is read."""
    return together(
        click.option(
            "--column",
            metavar="NAME",
            help="Where the words are, if a list has several columns, sheets or keys: "
            "a name, a number, a letter or all.",
        ),
        click.option("--encoding", metavar="NAME", help="A file's encoding, such as windows-1250."),
        click.option(
            "--language", metavar="CODE", help="A file's language, such as de. Capitals follow it."
        ),
    )(command)


def word_options(command: Command) -> Command:
    """The options that say what to deal from."""
    return together(
        click.option(
            "-w",
            "--words",
            "sources",
            metavar="LIST[:WEIGHT]",
            multiple=True,
            shell_complete=bundled_or_file("wordlists"),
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
            callback=split_at_commas,
            help="Words for every board: a,b,c, or a file of them.",
        ),
        reading_options,
        click.option(
            "--case",
            type=choice("upper", "as-typed"),
            default="upper",
            show_default=True,
            help="How words are printed.",
        ),
    )(command)


def standard_input() -> BinaryIO | None:
    return getattr(sys.stdin, "buffer", None)


def read_list(source: str, options: Options) -> "WordList":
    from cardgen.words.lists.wordlist import load_wordlist

    reading: dict[str, Any] = {name: options[name] for name in ("column", "encoding", "language")}
    return load_wordlist(source, stdin=standard_input(), **reading)


def chosen_supply(options: Options, *, minimum: int, usable: int | None) -> "Supply":
    """Read and mix the lists. The run needs `minimum` words, and has room for `usable`."""
    from dataclasses import replace

    from cardgen.words.lists.mix import mix, split_weight

    themes, include = options["themes"], _included(options)
    sources = options["sources"] or (() if themes else ("core",))
    if options["kids"] and not themes:
        raise CardgenError(
            "--kids narrows a --theme, and there is none.",
            "Add a --theme, or give --words kids in place of --kids.",
        )
    lists = [(read_list(source, options), weight) for source, weight in map(split_weight, sources)]
    for theme, weight in map(split_weight, themes):
        from cardgen.words.themes.theme import themed_wordlist

        count = min(max(usable or MOST_THEME_WORDS, FEWEST_THEME_WORDS), MOST_THEME_WORDS)
        at_least = 1 if len(sources) + len(themes) > 1 else max(1, minimum - len(include))
        lists.append(
            (themed_wordlist(theme, count, at_least=at_least, kids=options["kids"]), weight)
        )
    for wordlist, _ in lists:
        echo_notes(wordlist)
    is_upper = options["case"] == "upper"
    supply = mix(lists, include=include, upper_case=is_upper, minimum=minimum)
    if is_upper and not all(wordlist.language for wordlist, _ in lists):
        _explain_small_letters(supply.words)
    # Nobody chose the default list, so it does not name the deck.
    return supply if options["sources"] else replace(supply, title="")


def _included(options: Options) -> list[str]:
    words: list[str] = []
    for value in options["include"]:
        if value.lower().endswith(_LIST_FILES):
            wordlist = read_list(value, options)
            echo_notes(wordlist)
            words += wordlist.words
            continue
        if len(value.split()) > 2:
            click.echo(f'Note: "{value}" goes on one card; commas make several.', err=True)
        words.append(value)
    return words


def _explain_small_letters(words: tuple[str, ...]) -> None:
    if word := next((word for word in words if word != word.upper()), None):
        click.echo(
            f'Note: "{word}" stays as typed; --language gives it the right capitals.', err=True
        )


def echo_notes(wordlist: "WordList") -> None:
    for note in wordlist.notes:
        click.echo(f"Note: {note}", err=True)


def echo_words(wordlist: "WordList") -> None:
    text = "\n".join(wordlist.words)
    # A file or a pipe gets UTF-8, which holds every word, whatever the console's code page.
    click.echo(text if sys.stdout.isatty() else text.encode())
