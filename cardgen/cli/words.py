"""cardgen words: see, check and make word lists."""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from cardgen.cli.themes import new
from cardgen.errors import CardgenError, counted

if TYPE_CHECKING:
    from cardgen.words.lint import Problem
    from cardgen.words.wordlist import WordList

# The room on a word card, in em of the smallest type that is legible across a table.
CARD_WIDTH = 15
CARD_HEIGHT = 6

EXAMPLES = """\b
Examples:
  cardgen words list
  cardgen words show spelling.xlsx --column B
  cardgen words check party.txt
  cardgen words new "ocean animals" -n 50
"""
LIST_EXAMPLES = """\b
Examples:
  cardgen words list
  cardgen words list --json
"""
SHOW_EXAMPLES = """\b
Examples:
  cardgen words show core
  cardgen words show vocabulary.csv --column German
  cardgen words show animals -o animals.xlsx
"""
CHECK_EXAMPLES = """\b
Examples:
  cardgen words check party.txt
  cardgen words check party.txt --strict -o party-clean.txt
  cardgen words check old.csv --encoding windows-1250 --json
"""

Command = TypeVar("Command", bound=Callable[..., Any])


def _reading_options(command: Command) -> Command:
    """The options that settle how a list is read."""
    column = click.option(
        "--column",
        metavar="NAME",
        help="Where the words are, if a list has several columns, sheets or keys: "
        "a name, a number, a letter or all.",
    )
    encoding = click.option(
        "--encoding", metavar="NAME", help="A list's encoding, such as windows-1250."
    )
    language = click.option(
        "--language", metavar="CODE", help="A list's language, such as de. Capitals follow it."
    )
    return column(encoding(language(command)))


def _saving_options(what: str) -> Callable[[Command], Command]:
    output = click.option(
        "-o",
        "--output",
        metavar="FILE",
        help=f"Write {what}: .txt, .csv, .xlsx, .json or .yaml.",
    )
    force = click.option("--force", is_flag=True, help="Replace the output file if it exists.")
    return lambda command: output(force(command))


@click.command("list", epilog=LIST_EXAMPLES)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a list.")
def list_bundled(as_json: bool) -> None:
    """Show the bundled lists."""
    import json

    from cardgen.words.wordlist import bundled_wordlists

    wordlists = bundled_wordlists()
    if as_json:
        for wordlist in wordlists:
            click.echo(json.dumps(_summary(wordlist)))
        return
    width = max(len(wordlist.name) for wordlist in wordlists)
    click.secho(f"{'name':{width}}  words  language  title", bold=True)
    for each in wordlists:
        click.echo(f"{each.name:{width}}  {len(each.words):5}  {each.language:8}  {each.title}")


@click.command(epilog=SHOW_EXAMPLES)
@click.argument("source", metavar="LIST")
@_reading_options
@_saving_options("the words to a file instead")
def show(source: str, output: str | None, force: bool, **reading: str | None) -> None:
    """Print a list's words, one a line.

    LIST is a bundled name, a file, or - for standard input.
    """
    wordlist = _load(source, reading)
    _echo_notes(wordlist)
    if output in (None, "-"):
        _echo_words(wordlist)
    elif output:
        _save(wordlist, source, Path(output), force)
        click.echo(f"Wrote {output}: {counted(len(wordlist.words), 'word')}.")


@click.command(epilog=CHECK_EXAMPLES)
@click.argument("source", metavar="LIST")
@_reading_options
@click.option("--font", "fonts", multiple=True, metavar="FONT", help="A font file or family.")
@click.option("--strict", is_flag=True, help="Treat warnings as errors, also in the cleaned copy.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as one JSON object.")
@_saving_options("a cleaned copy")
def check(
    source: str,
    fonts: tuple[str, ...],
    strict: bool,
    as_json: bool,
    output: str | None,
    force: bool,
    **reading: str | None,
) -> None:
    """Report a list's problems, with their lines.

    LIST is a bundled name, a file, or - for standard input. The exit status is 1 if it has errors.
    The list itself is never changed.
    """
    import json

    from cardgen.words.lint import cleaned

    wordlist = _load(source, reading)
    problems = _find_problems(wordlist, fonts)
    is_valid = not any(strict or problem.is_error for problem in problems)
    copy = cleaned(wordlist, problems, strict=strict)
    if output == "-":
        _echo_words(copy)
    elif output:
        _save(copy, source, Path(output), force)
    if as_json:
        report = {"valid": is_valid, **_summary(wordlist), "notes": wordlist.notes}
        report["problems"] = [_as_json(problem, strict) for problem in problems]
        click.echo(json.dumps(report), err=output == "-")
    else:
        _echo_notes(wordlist)
        click.echo("\n".join(_report(wordlist, problems, strict)), err=output == "-")
        if output and output != "-":
            click.echo(f"Wrote {output}: {counted(len(copy.words), 'word')}.")
    if not is_valid:
        click.get_current_context().exit(1)


@click.group(commands=[list_bundled, show, check, new], epilog=EXAMPLES)
def words() -> None:
    """See, check and make word lists."""


def _load(source: str, reading: dict[str, Any]) -> WordList:
    from cardgen.words.wordlist import load_wordlist

    return load_wordlist(source, stdin=getattr(sys.stdin, "buffer", None), **reading)


def _echo_notes(wordlist: WordList) -> None:
    for note in wordlist.notes:
        click.echo(f"Note: {note}", err=True)


def _echo_words(wordlist: WordList) -> None:
    text = "\n".join(wordlist.words)
    # A file or a pipe gets UTF-8, which holds every word, whatever the console's code page.
    click.echo(text if sys.stdout.isatty() else text.encode())


def _save(wordlist: WordList, source: str, path: Path, force: bool) -> None:
    from contextlib import suppress

    from cardgen.words.save import save_wordlist
    from cardgen.words.wordlist import source_path

    original = source_path(source)
    with suppress(OSError, ValueError):
        if original and original.samefile(path):
            raise CardgenError(
                f"{path} is the list itself, which is never changed.", "Give -o another name."
            )
    save_wordlist(wordlist, path, force=force)


def _find_problems(wordlist: WordList, fonts: tuple[str, ...]) -> list[Problem]:
    from cardgen.render.text import Typesetter
    from cardgen.words.lint import check_wordlist

    typesetter = Typesetter(extra=fonts, language=wordlist.language)

    def fits(word: str) -> bool:
        # Hardly a letter is wider than 1.5 em, so short words need no measuring.
        is_short = 1.5 * len(word) <= CARD_WIDTH
        return is_short or typesetter.fit(word, CARD_WIDTH, CARD_HEIGHT, 1).size >= 1

    return check_wordlist(wordlist, missing=typesetter.missing, fits=fits)


def _summary(wordlist: WordList) -> dict[str, object]:
    return {
        "name": wordlist.name,
        "title": wordlist.title,
        "language": wordlist.language,
        "count": len(wordlist.words),
    }


def _severity(problem: Problem, strict: bool) -> str:
    return "error" if strict or problem.is_error else "warning"


def _as_json(problem: Problem, strict: bool) -> dict[str, object]:
    return {"severity": _severity(problem, strict), **vars(problem)}


def _report(wordlist: WordList, problems: list[Problem], strict: bool) -> list[str]:
    severities = [_severity(problem, strict) for problem in problems]
    lines = []
    for problem, severity in zip(problems, severities, strict=True):
        place = f"{wordlist.name}, line {problem.line}" if problem.line else wordlist.name
        label = click.style(severity, fg="red" if severity == "error" else "yellow")
        lines.append(f"{place}: {label}: {problem.message}")
    counts = [counted(severities.count(s), s) for s in ("error", "warning") if s in severities]
    size = counted(len(wordlist.words), "different word")
    return [*lines, f"{wordlist.name}: {size}, {', '.join(counts) or 'no problems'}."]
