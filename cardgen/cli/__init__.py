"""The command line. Each command parses, calls the application and prints."""

import io
import sys
from collections import UserDict
from importlib import import_module
from typing import Any

import click

from cardgen import __version__
from cardgen.cli.options import examples
from cardgen.cli.terminal.console import say
from cardgen.errors import CardgenError

BAD_INPUT = 2
INTERRUPTED = 130

# Each command's module and name, under cli/commands/.
_COMMANDS = {
    "check": "check:check_command",
    "config": "config:config",
    "layouts": "layouts:layouts",
    "make": "make:make_group",
    "publish": "publish:publish",
    "referee": "referee:referee",
    "reprint": "reprint:reprint",
    "serve": "serve:serve",
    "site": "publish:site",
    "words": "words:words",
}


class _Commands(UserDict[str, Any]):
    """Builds a command only when it is looked up, so that a run pays for no other's options."""

    def __getitem__(self, name: str) -> Any:
        module, _, attribute = self.data[name].partition(":")
        return getattr(import_module(f"cardgen.cli.commands.{module}"), attribute)


class Cardgen(click.Group):
    """Turns our errors into one message and exit status 2."""

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        is_unknown = args[0] not in self.commands and not ctx.resilient_parsing
        if is_unknown and args[0] in _Commands(_COMMANDS)["make"].commands:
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
    commands=_Commands(_COMMANDS),
    epilog=examples("make game", "serve", "publish", "check photo.jpg"),
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="cardgen")
def main() -> None:
    """Print and check boards, keys and decks for Codenames and Codenames Duet."""
