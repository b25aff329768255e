"""A refereed game in the terminal: its moves, from a file or a prompt."""

import io
import json
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import click

from cardgen.cli.terminal.console import say, standard_input
from cardgen.cli.terminal.narration import board_and_status, board_in_play, narrate, status
from cardgen.errors import CardgenError
from cardgen.files.disk import MEGABYTE, read_file
from cardgen.files.text import decode_text, unknown_encoding
from cardgen.game.referee.moves import MAX_MOVE_LENGTH
from cardgen.game.referee.play import play
from cardgen.game.referee.state import State
from cardgen.game.referee.summary import move_summary
from cardgen.game.rules.board import is_word
from cardgen.locales.messages import Message
from cardgen.words.lists.wordlist import STANDARD_INPUT, read_standard_input

MAX_MOVES_SIZE = MEGABYTE

_PROMPT_HELP = "At this prompt: undo, board, help, quit."


def read_lines(file: str | None, encoding: str | None) -> Iterable[str]:
    """The lines of a file, or those of a pipe as they come."""
    if file and file != "-":
        data = read_file(Path(file), MAX_MOVES_SIZE)
    elif _is_stdin_a_file():
        file, data = STANDARD_INPUT, read_standard_input(standard_input())
    else:
        return _stdin_lines(encoding or "utf-8")
    notes: list[Message] = []
    text = decode_text(data, file, encoding, notes)
    say(notes)
    return io.StringIO(text, newline=None)


def _is_stdin_a_file() -> bool:
    with suppress(AttributeError, OSError, ValueError):
        return stat.S_ISREG(os.fstat(sys.stdin.fileno()).st_mode)
    return False


def _stdin_lines(encoding: str) -> Iterator[str]:
    if sys.stdin is None:
        raise CardgenError("Standard input is closed.", "Name a file of moves after the code.")
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        try:
            sys.stdin.reconfigure(encoding=encoding, errors="replace")
        except LookupError:
            raise unknown_encoding(encoding) from None
    while line := sys.stdin.readline(MAX_MOVES_SIZE):
        if len(line) == MAX_MOVES_SIZE:
            raise CardgenError(
                "Standard input holds a line that never ends.", "Give one move a line."
            )
        yield line


def play_lines(state: State, lines: Iterable[str], seat: str, *, as_json: bool) -> None:
    """Report on each move, and then draw the board."""
    for line in filter(None, map(_without_comment, lines)):
        outcome = play(state, line)
        state = outcome.state
        if as_json:
            click.echo(json.dumps(move_summary(line, outcome)))
        else:
            click.echo(f"{_shown(line)}: {narrate(outcome)}")
    if not as_json:
        click.echo(board_and_status(state, seat))


def play_at_prompt(state: State, seat: str, moves_help: str) -> None:
    """Play until the players leave. A game that is over stays open, in case of a wrong move."""
    with suppress(ImportError):
        import_module("readline")  # Gives `input` line editing, where there is any.
    history = [state]
    click.echo(f"{board_and_status(state, seat)}\nType a move, or help.")
    while (line := _ask()).lower() not in ("quit", "exit"):
        if line.lower() in ("help", "?"):
            click.echo(f"{moves_help}\n{_PROMPT_HELP}")
        elif line.lower() == "undo" and len(history) == 1:
            click.echo("There is no move to undo.")
        elif line.lower() in ("undo", "board"):
            if line.lower() == "undo":
                history.pop()
            click.echo(board_and_status(history[-1], seat))
        elif line:
            history += _play_typed(history[-1], line, seat)


def _ask() -> str:
    try:
        return _without_comment(input("> "))
    except EOFError:
        click.echo()
        return "quit"


def _play_typed(state: State, line: str, seat: str) -> list[State]:
    """The new state, if the move made one."""
    outcome = play(state, line)
    if outcome.accepted:
        click.echo(board_in_play(outcome.state, seat))
    click.echo(narrate(outcome))
    if not outcome.accepted:
        return []
    click.echo(status(outcome.state))
    if outcome.state.ending:
        click.echo("Type quit, or undo.")
    return [outcome.state]


def _without_comment(line: str) -> str:
    line = line.lstrip("\ufeff").strip()
    return "" if line.startswith("#") else line


def _shown(line: str) -> str:
    """A line of a file, with no control characters to act on the terminal."""
    text = " ".join(line[:MAX_MOVE_LENGTH].split())
    return "".join(letter if is_word(letter) else "?" for letter in text)
