"""cardgen words: see, check and make word lists."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli.commands.themes import new
from cardgen.cli.listoptions import reading_options
from cardgen.cli.options import Command, encoding_option, examples, layout_option, together
from cardgen.cli.terminal.console import say, say_words, standard_input
from cardgen.cli.terminal.streams import styled

if TYPE_CHECKING:
    from cardgen.app.lists.proofing import Proof
    from cardgen.words.lists.wordlist import WordList

HAS_ERRORS = 1


def _saving_options(what: str) -> Callable[[Command], Command]:
    output = click.option(
        "-o",
        "--output",
        metavar="FILE",
        help=f"Write {what}: .txt, .csv, .xlsx, .json or .yaml.",
    )
    force = click.option("--force", is_flag=True, help="Replace the output file if it exists.")
    return together(output, force)


@click.command(
    "list", epilog=examples("words list", "words list --language it", "words list --json")
)
@click.option("--language", metavar="CODE", help="Show only the lists in this language.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a list.")
def list_bundled(language: str | None, as_json: bool) -> None:
    """Show the bundled lists."""
    import json

    from cardgen.app.lists.copying import list_summary
    from cardgen.words.lists.wordlist import bundled_wordlists

    if as_json:
        lines = [json.dumps(list_summary(wordlist)) for wordlist in bundled_wordlists(language)]
    elif language:
        lines = [*_table_lines(bundled_wordlists(language))]
    else:
        lines = [*_overview_lines()]
    click.echo("\n".join(lines))


@click.command(
    "show",
    epilog=examples(
        "words show core",
        "words show vocabulary.csv --column German",
        "words show animals -o animals.xlsx",
    ),
)
@click.argument("source", metavar="LIST")
@reading_options
@encoding_option
@_saving_options("the words to a file instead")
def show_list(source: str, output: str | None, force: bool, **reading: Any) -> None:
    """Print a list's words, one a line.

    LIST is a bundled name, a file, or - for standard input.
    """
    from cardgen.app.lists.copying import ListSource, copy_list

    listed = ListSource(source, stdin=standard_input(), **reading)
    wordlist, messages = copy_list(listed, _file(output), force=force)
    say(messages)
    if output in (None, "-"):
        say_words(wordlist.words)


@click.command(
    "check",
    epilog=examples(
        "words check party.txt",
        "words check party.txt --strict -o party-clean.txt",
        "words check old.csv --encoding windows-1250 --json",
    ),
)
@click.argument("source", metavar="LIST")
@reading_options
@encoding_option
@layout_option
@click.option("--font", "fonts", multiple=True, metavar="FONT", help="A font file or family.")
@click.option("--strict", is_flag=True, help="Treat warnings as errors, also in the cleaned copy.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as one JSON object.")
@_saving_options("a cleaned copy")
def check_list(
    source: str,
    layout: tuple[str, ...],
    fonts: tuple[str, ...],
    strict: bool,
    as_json: bool,
    output: str | None,
    force: bool,
    **reading: Any,
) -> None:
    """Report a list's problems, with their lines.

    LIST is a bundled name, a file, or - for standard input. The exit status is 1 if it has errors.
    The list itself is never changed.
    """
    import json

    from cardgen.app.lists.copying import ListSource
    from cardgen.app.lists.proofing import proof_list
    from cardgen.app.request import Request

    request = Request(
        layout=layout,
        fonts=fonts,
        encoding=reading["encoding"],
        use_settings=True,
        output=_file(output),
        force=force,
    )
    proof = proof_list(
        ListSource(source, stdin=standard_input(), **reading), request, strict=strict
    )
    if output == "-":
        say_words(proof.clean.words)
    if as_json:
        click.echo(json.dumps(proof.as_json()), err=output == "-")
    else:
        say(proof.wordlist.notes)
        click.echo("\n".join(_proof_lines(proof)), err=output == "-")
        say(proof.saved)
    if not proof.is_valid:
        click.get_current_context().exit(HAS_ERRORS)


@click.group(
    commands=[list_bundled, show_list, check_list, new],
    epilog=examples(
        "words list",
        "words show spelling.xlsx --column B",
        "words check party.txt",
        'words new "ocean animals" -n 50',
    ),
)
def words() -> None:
    """See, check and make word lists."""


def _file(output: str | None) -> Path | None:
    return Path(output) if output and output != "-" else None


def _table_lines(wordlists: "list[WordList]") -> Iterator[str]:
    width = max(len(wordlist.name) for wordlist in wordlists)
    yield styled(f"{'name':{width}}  words  language  title", bold=True)
    for each in wordlists:
        yield f"{each.name:{width}}  {len(each.words):5}  {each.tag:8}  {each.title}"


def _overview_lines() -> Iterator[str]:
    """A row for every list would fill several screens, so the languages share a few lines."""
    import textwrap

    from cardgen.words.lists.shelf import CORE, THINGS, family_languages
    from cardgen.words.lists.wordlist import bundled_wordlists

    yield from _table_lines([it for it in bundled_wordlists("en") if it.name != f"{THINGS}-en"])
    yield styled("By language (--language XX shows them):", bold=True)
    for family in (CORE, THINGS):
        label, languages = f"{family}-XX".ljust(11), " ".join(family_languages(family))
        yield from textwrap.wrap(
            label + languages, 79, subsequent_indent=" " * len(label), break_on_hyphens=False
        )


def _proof_lines(proof: "Proof") -> Iterator[str]:
    from cardgen.locales.wording import counted

    name, severities = proof.wordlist.name, list(map(proof.severity, proof.problems))
    for problem, severity in zip(proof.problems, severities, strict=True):
        place = f"{name}, line {problem.line}" if problem.line else name
        label = styled(severity, fg="red" if severity == "error" else "yellow")
        yield f"{place}: {label}: {problem.message}"
    counts = [counted(severities.count(s), s) for s in ("error", "warning") if s in severities]
    size = counted(len(proof.wordlist.words), "different word")
    yield f"{name}: {size}, {', '.join(counts) or 'no problems'}."
