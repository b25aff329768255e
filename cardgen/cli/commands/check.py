"""`cardgen check`."""

import click

from cardgen.cli.options import examples
from cardgen.cli.terminal.console import say, terminal_context
from cardgen.errors import CardgenError

INVALID_KEY = 1
UNREADABLE = 2

_EXIT_STATUS = """\
Exit status: 0 if all is valid, 1 for an invalid key or pieces that do not belong together,
2 for input that cannot be read.
"""


@click.command(
    "check",
    epilog=examples(
        "check CODE",
        "check output/game-k7q2.pdf",
        "check front.jpg back.jpg --reveal",
        "check CODE --side a STORM 17",
        "check --key .GG...XX.G.G...G.XGGG...G X..G........GGG.GXG.XGGG.",
        then=_EXIT_STATUS,
    ),
)
@click.argument(
    "arguments", nargs=-1, metavar="CODE|URL|PDF|IMAGE...", type=click.Path(readable=False)
)
@click.option(
    "--side",
    type=click.Choice(["a", "b"], case_sensitive=False),
    help="Say what the words or cells after the code are on this side. A classic key has side a.",
)
@click.option(
    "--key",
    "is_typed",
    is_flag=True,
    help="Check a typed key: a letter a cell, each side as its player sees it. "
    "G is an agent, R and B are red and blue, a dot is a bystander and X an assassin. "
    "Coloured squares and the other usual letters work too.",
)
@click.option("--reveal", is_flag=True, help="Show the key's colours.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each code.")
@click.pass_context
def check_command(
    context: click.Context,
    arguments: tuple[str, ...],
    side: str | None,
    is_typed: bool,
    reveal: bool,
    as_json: bool,
) -> None:
    """Check keys and guesses, from a code, a PDF or a photo.

    Says whether each key is valid, and whether the faces and boards that it is given belong
    together. It shows no colours without --reveal.
    """
    import json

    from cardgen.app.checking.check import check
    from cardgen.app.checking.typed import typed_key
    from cardgen.cli.terminal.verdicts import verdict_lines

    if is_typed and side:
        raise CardgenError("--side needs a code, not a typed key.", "Leave out --side or --key.")
    sources, guesses = (arguments[:1], arguments[1:]) if side else (arguments, ())
    inputs = typed_key(*sources) if is_typed else sources
    report = check(inputs, side=side, guesses=guesses, context=terminal_context())
    say(report.notes)
    if side and report.findings and not (guesses or reveal):
        raise CardgenError("There is no guess to check.", f"Name words or cells: --side {side} 17")
    lines = (
        map(json.dumps, report.as_json(reveal=reveal)) if as_json else verdict_lines(report, reveal)
    )
    # In one write, so that `| head` leaves the exit status to the verdict.
    click.echo("".join(f"{line}\n" for line in lines), nl=False)
    for error in report.errors:
        click.echo(f"Error: {error}", err=True)
    context.exit(UNREADABLE if report.errors else 0 if report.is_valid else INVALID_KEY)
