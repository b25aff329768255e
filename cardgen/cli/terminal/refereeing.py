"""A refereed game in the terminal: reading its moves, and saying what they did."""

import codecs
import io
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from cardgen.cli.terminal.grid import Tile, draw_grid
from cardgen.errors import CardgenError
from cardgen.files.disk import MEGABYTE, read_file
from cardgen.game.clues.judge import Verdict
from cardgen.game.referee.moves import MAX_MOVE_LENGTH, MoveKind
from cardgen.game.referee.play import Outcome, play
from cardgen.game.referee.state import Ending, Phase, State
from cardgen.game.referee.summary import summary
from cardgen.game.rules.board import is_word
from cardgen.game.rules.variants import Rules
from cardgen.locales.wording import counted

MAX_MOVES_SIZE = MEGABYTE

_PROMPT_HELP = "At this prompt: undo, board, help, quit."
_LOSSES = {
    Ending.ASSASSIN: "the assassin",
    Ending.SUDDEN_DEATH: "a bystander in sudden death",
    Ending.MISTAKES: "a bystander, with no mistakes left and one token",
    Ending.ENEMY_AGENTS: "every enemy agent is covered",
}


def read_lines(file: str | None) -> Iterable[str]:
    """The lines of a file, or those of standard input as they come."""
    if file is None or file == "-":
        return _stdin_lines()
    data = read_file(Path(file), MAX_MOVES_SIZE)
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return io.StringIO(data.decode("utf-16" if is_utf16 else "utf-8"), newline=None)
    except UnicodeDecodeError:
        raise CardgenError(
            f"{file} is not UTF-8 text.", "Save the moves as UTF-8, one a line."
        ) from None


def _stdin_lines() -> Iterator[str]:
    if sys.stdin is None:
        raise CardgenError("Standard input is closed.", "Name a file of moves after the code.")
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8", errors="replace")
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
            click.echo(json.dumps(_report(line, outcome)))
        else:
            click.echo(f"{_shown(line)}: {_narrate(outcome)}")
    if not as_json:
        click.echo(_picture(state, seat))


def play_at_prompt(state: State, seat: str, moves_help: str) -> None:
    """Play until the players leave. A game that is over stays open, in case of a wrong move."""
    with suppress(ImportError):
        import_module("readline")  # Gives `input` line editing, where there is any.
    history = [state]
    click.echo(f"{_picture(state, seat)}\nType a move, or help.")
    while (line := _ask()).lower() not in ("quit", "exit"):
        if line.lower() in ("help", "?"):
            click.echo(f"{moves_help}\n{_PROMPT_HELP}")
        elif line.lower() == "undo" and len(history) == 1:
            click.echo("There is no move to undo.")
        elif line.lower() in ("undo", "board"):
            if line.lower() == "undo":
                history.pop()
            click.echo(_picture(history[-1], seat))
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
        click.echo(_board(outcome.state, seat))
    click.echo(_narrate(outcome))
    if not outcome.accepted:
        return []
    click.echo(_status(outcome.state))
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


def _word(outcome: Outcome) -> str | None:
    words = outcome.state.game.words
    return words[outcome.cell - 1] if words and outcome.cell else None


def _report(line: str, outcome: Outcome) -> dict[str, Any]:
    ruling, public = outcome.ruling, summary(outcome.state)
    return {
        "move": line,
        "accepted": outcome.accepted,
        "refusal": outcome.refusal,
        "reason": (ruling.reason or None) if ruling else outcome.reason,
        "result": outcome.result.label if outcome.result else None,
        "cell": outcome.cell,
        "word": ruling.word if ruling else _word(outcome),
        "verdict": ruling.verdict if ruling else None,
        **{name: value for name, value in public.items() if name not in ("turns", "cells")},
    }


def _narrate(outcome: Outcome) -> str:
    if not outcome.accepted:
        return f"{click.style('Refused.', 'red')} {outcome.reason}"
    if outcome.result:
        article = "an" if outcome.result.noun.startswith("a") else "a"
        return f"{_word(outcome) or f'Cell {outcome.cell}'} is {article} {outcome.result.noun}."
    if outcome.ruling and outcome.ruling.verdict is not Verdict.VALID:
        verdict = click.style(f"The clue is {outcome.ruling.verdict}.", "yellow")
        return f"{verdict} {outcome.ruling.reason} The table may call penalty."
    return "The clue is valid." if outcome.ruling else _whose_move(outcome.state)


def _picture(state: State, seat: str) -> str:
    return f"{_board(state, seat)}\n{_status(state)}"


def _board(state: State, seat: str) -> str:
    words = state.game.words or (None,) * state.game.variant.cell_count
    notes = {cell: f"marked {side.upper()}" for cell, side in state.marks}
    tiles = [
        Tile(cell, word, state.covers.get(cell), notes.get(cell, ""))
        for cell, word in enumerate(words, 1)
    ]
    return draw_grid(tiles[::-1] if seat == "b" else tiles, state.key.variant.columns)


def _status(state: State) -> str:
    left = summary(state)["agents_left"]
    if state.game.rules is Rules.CLASSIC:
        counts = f"Agents left: {left['red']} red, {left['blue']} blue."
    else:
        counts = f"Agents left: {left}. Tokens: {state.tokens}."
        if state.options.mistakes is not None:
            counts += f" Mistakes allowed: {state.mistakes}."
    clues = ", ".join(
        f"{turn.word}{'' if turn.number is None else f' {turn.number}'} ({turn.side.title()})"
        for turn in state.turns
        if turn.word
    )
    news = click.style(_result(state) if state.ending else _whose_move(state), bold=True)
    return "\n".join([*([f"Clues: {clues}"] if clues else []), f"{counts} {news}"])


def _whose_move(state: State) -> str:
    public = summary(state)
    giver, guesser = (" or ".join(map(str.title, public[who])) for who in ("givers", "guessers"))
    if state.phase is Phase.SUDDEN_DEATH:
        return f"Sudden death: {guesser} guesses."
    if state.phase is Phase.GUESS:
        limit = f", up to {public['guesses_left']} more" if public["guesses_left"] else ""
        or_stops = ", or stops" if MoveKind.STOP in public["open_moves"] else ""
        return f"{guesser} guesses{limit}{or_stops}."
    if not giver:
        return f"Cover a {state.coverer} agent for the enemy's turn."
    return f"{giver} {'may cover an agent, then ' if state.coverer else ''}gives a clue."


def _result(state: State) -> str:
    if state.winner and not state.options.one_team:
        blunder = f"{state.turns[-1].side.title()} found the assassin. "
        return f"{blunder if state.phase is Phase.LOST else ''}{state.winner.title()} wins."
    if state.ending in _LOSSES:
        return f"Lost: {_LOSSES[state.ending]}."
    if state.game.rules is Rules.DUET:
        return f"Won, with a score of {state.score}."
    covered = sum(cover.label not in (state.winner, "bystander") for cover in state.covers.values())
    enemies = f"{counted(covered, 'enemy agent')} covered and {state.score} left"
    return f"Won, with {enemies}: a score of {state.score}."
