"""cardgen words: see, check and make word lists."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgen.cli.commands.themes import new
from cardgen.cli.lists import echo_notes, echo_words, read_list, reading_options
from cardgen.cli.options import Command, examples, together
from cardgen.errors import CardgenError
from cardgen.locales.wording import counted

if TYPE_CHECKING:
    from cardgen.words.lists.lint import Problem
    from cardgen.words.lists.wordlist import WordList

# The room on a word card, in em of the smallest type that is legible across a table.
CARD_WIDTH = 15
CARD_HEIGHT = 6


def _saving_options(what: str) -> Callable[[Command], Command]:
    output = click.option(
        "-o",
        "--output",
        metavar="FILE",
        help=f"Write {what}: .txt, .csv, .xlsx, .json or .yaml.",
    )
    force = click.option("--force", is_flag=True, help="Replace the output file if it exists.")
    return together(output, force)


@click.command("list", epilog=examples("words list", "words list --json"))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a list.")
def list_bundled(as_json: bool) -> None:
    """Show the bundled lists."""
    import json

    from cardgen.words.lists.wordlist import bundled_wordlists

    wordlists = bundled_wordlists()
    if as_json:
        for wordlist in wordlists:
            click.echo(json.dumps(_summary(wordlist)))
        return
    width = max(len(wordlist.name) for wordlist in wordlists)
    click.secho(f"{'name':{width}}  words  language  title", bold=True)
    for each in wordlists:
        click.echo(f"{each.name:{width}}  {len(each.words):5}  {each.language:8}  {each.title}")


@click.command(
    epilog=examples(
        "words show core",
        "words show vocabulary.csv --column German",
        "words show animals -o animals.xlsx",
    )
)
@click.argument("source", metavar="LIST")
@reading_options
@_saving_options("the words to a file instead")
def show(source: str, output: str | None, force: bool, **reading: str | None) -> None:
    """Print a list's words, one a line.

    LIST is a bundled name, a file, or - for standard input.
    """
    wordlist = read_list(source, reading)
    echo_notes(wordlist)
    if output in (None, "-"):
        echo_words(wordlist)
    elif output:
        _save(wordlist, source, Path(output), force)
        click.echo(f"Wrote {output}: {counted(len(wordlist.words), 'word')}.")


@click.command(
    epilog=examples(
        "words check party.txt",
        "words check party.txt --strict -o party-clean.txt",
        "words check old.csv --encoding windows-1250 --json",
    )
)
@click.argument("source", metavar="LIST")
@reading_options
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

    from cardgen.words.lists.lint import cleaned

    wordlist = read_list(source, reading)
    problems = _find_problems(wordlist, fonts)
    is_valid = not any(strict or problem.is_error for problem in problems)
    copy = cleaned(wordlist, problems, strict=strict)
    if output == "-":
        echo_words(copy)
    elif output:
        _save(copy, source, Path(output), force)
    if as_json:
        report = {"valid": is_valid, **_summary(wordlist), "notes": wordlist.notes}
        report["problems"] = [_as_json(problem, strict) for problem in problems]
        click.echo(json.dumps(report), err=output == "-")
    else:
        echo_notes(wordlist)
        click.echo("\n".join(_report(wordlist, problems, strict)), err=output == "-")
        if output and output != "-":
            click.echo(f"Wrote {output}: {counted(len(copy.words), 'word')}.")
    if not is_valid:
        click.get_current_context().exit(1)


@click.group(
    commands=[list_bundled, show, check, new],
    epilog=examples(
        "words list",
        "words show spelling.xlsx --column B",
        "words check party.txt",
        'words new "ocean animals" -n 50',
    ),
)
def words() -> None:
    """See, check and make word lists."""


def _save(wordlist: WordList, source: str, path: Path, force: bool) -> None:
    from contextlib import suppress

    from cardgen.words.lists.save import save_wordlist
    from cardgen.words.lists.wordlist import source_path

    original = source_path(source)
    with suppress(OSError, ValueError):
        if original and original.samefile(path):
            raise CardgenError(
                f"{path} is the list itself, which is never changed.", "Give -o another name."
            )
    save_wordlist(wordlist, path, force=force)


def _find_problems(wordlist: WordList, fonts: tuple[str, ...]) -> list[Problem]:
    from cardgen.text.typesetter import Typesetter
    from cardgen.words.lists.lint import check_wordlist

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
