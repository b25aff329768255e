"""The options that say which words to read, and how."""

import os
import re

import click

from cardgen.cli.options import Command, bundled_or_file, choice, together


def split_at_commas(_context: object, _option: object, values: tuple[str, ...]) -> list[str]:
    """A file keeps the commas in its name."""
    parts = ([value] if os.path.isfile(value) else re.split("[,\n]", value) for value in values)  # noqa: PTH113
    return [word.strip() for words in parts for word in words if word.strip()]


separator_option = click.option(
    "--separator",
    metavar="TEXT",
    help="What stands between the words or cells of a line: comma, space, tab or any text. "
    "line takes each line as typed.",
)


def reading_options(command: Command) -> Command:
    """The options that settle how a list is read."""
    return together(
        click.option(
            "--column",
            metavar="NAME",
            help="Where the words are, if a list has several columns, sheets or keys: "
            "a name, a number, a letter or all.",
        ),
        separator_option,
        click.option(
            "--language",
            metavar="CODE",
            help="The words' language, such as de. Capitals follow it, and so do themes.",
        ),
    )(command)


def word_options(command: Command) -> Command:
    """The options that say what to deal from."""
    return together(
        click.option(
            "-w",
            "--words",
            metavar="LIST[:WEIGHT]",
            multiple=True,
            shell_complete=bundled_or_file("wordlists"),
            help="A bundled list, a file, or - for standard input. Repeat it to mix lists.  "
            "[default: core, or that of --language]",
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
        click.option(
            "--exclude",
            metavar="WORDS",
            multiple=True,
            callback=split_at_commas,
            help="Words to leave out: a,b,c, a file of them, or an earlier run's manifest.",
        ),
        click.option(
            "--pictures",
            metavar="SET|FOLDER",
            multiple=True,
            help="Picture cards: a set from `cardgen pictures`, or a folder of your own photos.",
        ),
        click.option("--captions", is_flag=True, help="Print each picture's name under it."),
        click.option(
            "--gloss",
            metavar="COLUMN|LANGUAGE",
            help="A smaller second line under each word: a column of its list, or a translation.",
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
