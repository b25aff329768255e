"""Standard output and standard error: all that a command prints passes through here.

A control character is shown as its escape, so no name or file can command the terminal. Only the
colours of `styled` act.
"""

import errno
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO

import click

_CONTROL = re.compile(r"(?!\t|\r?\n)[\x00-\x1f\x7f-\x9f]")
_SEQUENCE = "\x1b["
# No input can hold this. To click it still starts a colour, which it drops in a pipe.
_OWN_SEQUENCE = f"{_SEQUENCE}{int.from_bytes(os.urandom(8))};"


class OutputError(Exception):
    """A stream takes no more. Not an `OSError`, which readers of files would take for their own."""

    def __init__(self, stream: str, error: OSError) -> None:
        super().__init__(f"Cannot write to {stream}: {(error.strerror or str(error)).lower()}.")
        self.has_lost_reader = isinstance(error, BrokenPipeError)


def escaped(text: str) -> str:
    return _CONTROL.sub(lambda control: ascii(control[0])[1:-1], text)


def styled(text: str, *colours: Any, **styles: Any) -> str:
    """`click.style`, for `click.echo`."""
    start, _, end = click.style("\0", *colours, **styles).partition("\0")
    return start.replace(_SEQUENCE, _OWN_SEQUENCE) + text + end.replace(_SEQUENCE, _OWN_SEQUENCE)


class _Guarded:
    """It has no `buffer`, to which click would write directly on a Windows console."""

    def __init__(self, stream: TextIO | None, name: str) -> None:
        self._stream, self._name = stream, name
        self.encoding = getattr(stream, "encoding", None) or "utf-8"
        # A console that lacks a word's letters shows escapes; it must not end the run.
        self.errors = "backslashreplace"
        self.reconfigure(errors=self.errors)

    def reconfigure(self, **settings: Any) -> None:
        if isinstance(self._stream, io.TextIOWrapper) and not self._stream.closed:
            self._stream.reconfigure(**settings)

    def write(self, text: str) -> int:
        shown = _SEQUENCE.join(map(escaped, text.split(_OWN_SEQUENCE)))
        if not shown:
            # click probes a stream with an empty write, and would swallow the error.
            return 0
        try:
            self._open().write(shown)
            self._open().flush()
        except OSError as error:
            # Or else Python would try again on its way out, and complain.
            with suppress(OSError):
                self._open().close()
            raise OutputError(self._name, error) from None
        return len(text)

    def flush(self) -> None:
        """Every write has."""

    def fileno(self) -> int:
        return self._open().fileno()

    def isatty(self) -> bool:
        return self._stream is not None and not self._stream.closed and self._stream.isatty()

    def _open(self) -> TextIO:
        if self._stream is None or self._stream.closed:
            raise OSError(errno.EBADF, "it is closed")
        return self._stream


def unguarded_stderr() -> TextIO | None:
    """For what moves the cursor. Its text must be `escaped`."""
    stream: Any = sys.stderr
    return stream._stream if isinstance(stream, _Guarded) else sys.stderr


@contextmanager
def guarded_streams() -> Iterator[None]:
    output: Any = _Guarded(sys.stdout, "standard output")
    errors: Any = _Guarded(sys.stderr, "standard error")
    with redirect_stdout(output), redirect_stderr(errors):
        yield
