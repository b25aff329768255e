"""The command line. Each command parses, calls the application and prints."""

import io
import sys
from typing import Any

import click

from cardgen import __version__
from cardgen.cli.commands.check import check_command
from cardgen.cli.commands.config import config
from cardgen.cli.commands.layouts import layouts
from cardgen.cli.commands.make import make_group
from cardgen.cli.commands.publish import publish, site
from cardgen.cli.commands.referee import referee
from cardgen.cli.commands.reprint import reprint
from cardgen.cli.commands.serve import serve
from cardgen.cli.commands.words import words
from cardgen.cli.options import examples
from cardgen.cli.terminal.console import say
from cardgen.errors import CardgenError

BAD_INPUT = 2
INTERRUPTED = 130


class Cardgen(click.Group):
    """Turns our errors into one message and exit status 2."""

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] in make_group.commands and not ctx.resilient_parsing:
            raise CardgenError(f"There is no command {args[0]}.", f"Try: cardgen make {args[0]}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            # A console that lacks a word's letters shows escapes; it must not end the run.
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except CardgenError as error:
            say(error.messages)
            click.echo(f"Error: {error}", err=True)
            ctx.exit(BAD_INPUT)
        except KeyboardInterrupt:
            # click would exit with 1, which here means an invalid key.
            click.echo("\nStopped.", err=True)
            ctx.exit(INTERRUPTED)


@click.group(
    "cardgen",
    cls=Cardgen,
    commands=[
        make_group,
        reprint,
        check_command,
        referee,
        serve,
        publish,
        site,
        config,
        words,
        layouts,
    ],
    epilog=examples("make game", "serve", "publish", "check photo.jpg"),
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="cardgen")
def main() -> None:
    """Print and check boards, keys and decks for Codenames and Codenames Duet."""
