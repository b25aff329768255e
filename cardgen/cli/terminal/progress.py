"""A progress bar for slow work, on a terminal only."""

import sys
import time
from collections.abc import Iterator, Sequence
from typing import TypeVar

import click

from cardgen.cli.terminal.streams import escaped, unguarded_stderr

PATIENCE_SECONDS = 0.5

Item = TypeVar("Item")


def progress(items: Sequence[Item], label: str) -> Iterator[Item]:
    """Yield the items. A bar appears only once the work has shown itself to be slow."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    for done, item in enumerate(items):
        if time.monotonic() > deadline and sys.stderr.isatty():
            terminal = unguarded_stderr()
            with click.progressbar(length=len(items), label=escaped(label), file=terminal) as bar:
                bar.update(done)
                for remaining in items[done:]:
                    yield remaining
                    bar.update(1)
            return
        yield item
