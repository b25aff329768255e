"""How a command ends when it cannot finish: one message, and never exit status 1.

That status means an invalid key or list, but Python and click give it to any failure.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click
from click.exceptions import Exit

from cardgen.cli.terminal.console import say
from cardgen.cli.terminal.streams import OutputError, guarded_streams
from cardgen.errors import CardgenError

FAILED = 2
# As a shell reports SIGINT and SIGPIPE.
INTERRUPTED = 130
READER_GONE = 141
TRACEBACK_VARIABLE = "CARDGEN_TRACEBACK"


@contextmanager
def plain_endings() -> Iterator[None]:
    with guarded_streams():
        try:
            yield
        except Exit:
            raise
        except (KeyboardInterrupt, click.Abort):
            with suppress(OutputError):
                click.echo("\nStopped.", err=True)
            raise Exit(INTERRUPTED) from None
        except Exception as error:
            if isinstance(error, OutputError) and error.has_lost_reader:
                raise Exit(READER_GONE) from None
            if isinstance(error, OSError):
                # A half-written workbook fails once more as it is collected.
                sys.unraisablehook = lambda _: None
            with suppress(OutputError):
                _report(error)
            raise Exit(FAILED) from None


def _report(error: Exception) -> None:
    if isinstance(error, click.ClickException):
        error.show()
        return
    if not isinstance(error, CardgenError):
        error = _explained(error)
    say(error.messages)
    click.echo(f"Error: {error}", err=True)


def _explained(error: Exception) -> CardgenError:
    if isinstance(error, OutputError):
        return CardgenError(str(error), "Send it somewhere else.")
    if isinstance(error, MemoryError):
        return CardgenError("There is not enough memory.", "Free some, or give a smaller input.")
    if os.environ.get(TRACEBACK_VARIABLE):
        raise error
    if isinstance(error, OSError):
        file = f" for {error.filename}" if error.filename else ""
        return CardgenError(
            f"Reading or writing failed{file}: {error.strerror or error}.",
            "Check that you have access, and that the disk and the temporary folder have space.",
        )
    return CardgenError(
        f"cardgen failed unexpectedly, with {error!r:.200}.",
        f"Please report it, with what it prints when {TRACEBACK_VARIABLE}=1 is set.",
    )
