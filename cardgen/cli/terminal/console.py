"""The terminal as the application meets it: its input, and where each kind of message goes."""

import os
import sys
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, BinaryIO

import click

if TYPE_CHECKING:
    from cardgen.app.context import Context
    from cardgen.locales.messages import Message

# These families go to standard error, behind their labels.
_LABELS = {"note": "Note: ", "warning": "Warning: ", "aside": ""}
# Drawing is slower than encoding, so more would stand idle.
_MOST_PROCESSES = 2


def say(messages: Iterable["Message"]) -> None:
    for message in messages:
        click.echo(_LABELS.get(message.family, "") + message, err=message.family in _LABELS)


def say_words(words: Iterable[str]) -> None:
    # A file or a pipe gets UTF-8, which holds every word, whatever the console's code page.
    if not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")  # type: ignore[union-attr]
    click.echo("\n".join(words))


def standard_input() -> BinaryIO | None:
    return getattr(sys.stdin, "buffer", None)


def terminal_context() -> "Context":
    from cardgen.app.context import Context
    from cardgen.cli.terminal.progress import progress

    cores = os.cpu_count() or 1
    processes = min(cores, _MOST_PROCESSES) if cores > 1 else 0
    return Context(standard_input(), lambda step: partial(progress, label=step), processes)
