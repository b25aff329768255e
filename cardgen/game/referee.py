"""The referee: whose move it is, and what a move does. The twin of verifier/web/referee.js."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Protocol

from cardgen.errors import CardgenError, counted
from cardgen.game import classic, duet
from cardgen.game.board import Game
from cardgen.game.clues import Ruling, judge_clue
from cardgen.game.keys import Identity, Key, Rules
from cardgen.game.moves import IllegalMoveError, Kind, Move, Number, format_move, parse_move
from cardgen.game.state import MAX_TOKENS, Options, Phase, State, Turn


class Rulebook(Protocol):
    """What the modules `duet` and `classic` both answer."""

    @property
    def SIDES(self) -> tuple[str, ...]: ...  # noqa: N802
    @property
    def ROTATIONS(self) -> tuple[int, ...]: ...  # noqa: N802
    def begin(self, state: State, /) -> State: ...
    def agents_left(self, state: State, /) -> int | Mapping[str, int]: ...
    def givers(self, state: State, /) -> list[str]: ...
    def guessers(self, state: State, /) -> list[str]: ...
    def guess_limit(self, state: State, /) -> int | None: ...
    def check_clue(self, state: State, side: str, number: Number, /) -> None: ...
    def guess(self, state: State, guesser: str, cell: int, /) -> tuple[State, Identity]: ...
    def stop(self, state: State, /) -> State: ...
    def penalty(self, state: State, /) -> State: ...


@dataclass(frozen=True)
class Outcome:
    """A refused move has the same state, a `reason` for players and a `refusal` for programs.

    `cell` and `result` are those of a guess or a cover. `ruling` is advice on a typed clue.
    """

    state: State
    cell: int | None = None
    result: Identity | None = None
    ruling: Ruling | None = None
    refusal: str | None = None
    reason: str | None = None

    @property
    def accepted(self) -> bool:
        return self.refusal is None


def rulebook(game: Game) -> Rulebook:
    if game.rules is Rules.DUET:
        return duet
    return classic


def start(game: Game, options: Options | None = None) -> State:
    """The state before the first clue."""
    options = options or Options(game.key.variant.tokens)
    _check_start(game, options)
    columns = game.key.variant.columns
    key = Key(*(_turned(side, columns, options) for side in game.key.sides.values()))
    return rulebook(game).begin(State(game, options, key))


def play(state: State, move: Move | str) -> Outcome:
    """Play a move, or a line that holds one."""
    try:
        return _apply(state, parse_move(format_move(move) if isinstance(move, Move) else move))
    except IllegalMoveError as error:
        return Outcome(state, refusal=error.refusal, reason=error.cause)


def replay(game: Game, options: Options, moves: Iterable[Move | str]) -> State:
    """The state after these lines or moves."""
    state = start(game, options)
    for move in moves:
        state = play(state, move).state
    return state


def givers(state: State) -> list[str]:
    """Who may give a clue now."""
    return rulebook(state.game).givers(state) if state.phase is Phase.CLUE else []


def guessers(state: State) -> list[str]:
    """Who may guess now. In Duet that is a clue giver's partner."""
    is_guessing = state.phase in (Phase.GUESS, Phase.SUDDEN_DEATH)
    return rulebook(state.game).guessers(state) if is_guessing else []


def open_moves(state: State) -> list[Kind]:
    """The kinds of move that can be played now."""
    turn = state.turns[-1] if state.phase is Phase.GUESS else None
    is_open = {
        Kind.CLUE: givers(state),
        Kind.GUESS: guessers(state),
        Kind.STOP: turn and turn.guesses,
        Kind.PENALTY: turn and not turn.penalty,
        Kind.COVER: state.coverer,
    }
    return [kind for kind in Kind if is_open[kind]]


def uncovered(state: State) -> list[str]:
    """The words against which a clue is judged; a clue may name what a picture shows."""
    free = state.game.pictures.union(state.covers)
    return [word for cell, word in enumerate(state.game.words or (), 1) if cell not in free]


def summary(state: State) -> dict[str, Any]:
    """All that the whole table may know, and nothing else, ready for JSON. See docs/rules.md."""
    rules = rulebook(state.game)
    limit = rules.guess_limit(state) if state.phase is Phase.GUESS else None
    is_duet = state.game.rules is Rules.DUET
    return {
        "phase": state.phase,
        "open_moves": open_moves(state),
        "givers": givers(state),
        "guessers": guessers(state),
        "coverer": state.coverer,
        "guesses_left": None if limit is None else limit - len(state.turns[-1].guesses),
        "tokens": state.tokens if is_duet else None,
        "mistakes": state.mistakes if is_duet else None,
        "agents_left": rules.agents_left(state),
        "ending": state.ending,
        "winner": state.winner,
        "score": state.score,
        "turns": [_turn_summary(turn) for turn in state.turns],
        "cells": [_cell_summary(state, cell) for cell in state.key.cells],
    }


def _turn_summary(turn: Turn) -> dict[str, Any]:
    guesses = [{"cell": guess.cell, "result": guess.result.label} for guess in turn.guesses]
    return {**vars(turn), "guesses": guesses}


def _cell_summary(state: State, cell: int) -> dict[str, Any]:
    cover = state.covers.get(cell)
    marks = [side for marked, side in state.marks if marked == cell]
    return {"cover": cover.label if cover else None, "marks": marks}


def _check_start(game: Game, options: Options) -> None:
    if game.key.defects():
        raise CardgenError("This key breaks the rules.", "Deal another game.")
    if options.tokens not in range(1, MAX_TOKENS + 1):
        raise CardgenError(
            f"Cannot play with {counted(options.tokens, 'token')}.",
            f"The bank holds 9, or 10 or 11 for an easier game; a mission sets 1 to {MAX_TOKENS}.",
        )
    if options.mistakes not in (None, *range(options.tokens + 1)):
        raise CardgenError(
            f"Cannot allow {options.mistakes} mistakes with {counted(options.tokens, 'token')}.",
            f"Allow from 0 to {options.tokens}.",
        )
    if game.has_board and options.rotation:
        raise CardgenError(
            "This key belongs to a board, so it cannot be turned.", "Turn only a plain key."
        )
    if options.rotation not in (rotations := _rotations(game)):
        raise CardgenError(
            f"A {game.rules} key cannot be turned by {options.rotation} degrees.",
            f"Choose from: {', '.join(map(str, rotations))}.",
        )


def _rotations(game: Game) -> list[int]:
    """Only a square key can stand on its side."""
    is_square = game.key.variant.columns == game.key.variant.rows
    return [degrees for degrees in rulebook(game).ROTATIONS if is_square or degrees % 180 == 0]


def _turned(side: str, columns: int, options: Options) -> str:
    """A side as it reads once the card is turned clockwise."""
    for _ in range(0, options.rotation, 90):
        side = "".join(side[column::columns][::-1] for column in range(columns))
        columns = len(side) // columns
    return side


def _apply(state: State, move: Move) -> Outcome:
    rules = rulebook(state.game)
    if state.ending:
        raise IllegalMoveError("game-over", "The game is over.")
    if move.kind is Kind.CLUE:
        return _clue(state, move.side or "", move.word, move.number)
    if move.kind is Kind.COVER:
        return _cover(state, move.word or "")
    if state.phase is Phase.CLUE:
        raise IllegalMoveError("no-clue", "A clue comes first.")
    if move.kind is Kind.GUESS:
        return _guess(state, *_guesser_and_word(state, move.side, move.word or ""))
    _check_turn(state, move.kind)
    return Outcome(rules.stop(state) if move.kind is Kind.STOP else rules.penalty(state))


def _clue(state: State, side: str, word: str | None, number: Number) -> Outcome:
    _check_side(state, side)
    if state.phase is Phase.SUDDEN_DEATH:
        raise IllegalMoveError("no-more-clues", "There are no clues in sudden death.")
    if state.phase is Phase.GUESS:
        raise IllegalMoveError("turn-not-over", "The turn is not over: guess, or stop.")
    rulebook(state.game).check_clue(state, side, number)
    if side not in givers(state):
        raise IllegalMoveError("wrong-giver", f"{givers(state)[0].title()} gives the next clue.")
    ruling = judge_clue(word, uncovered(state), state.game.language) if word else None
    turns = (*state.turns, Turn(side, word, number))
    return Outcome(replace(state, phase=Phase.GUESS, turns=turns, coverer=None), ruling=ruling)


def _guess(state: State, side: str | None, word: str) -> Outcome:
    if side:
        _check_side(state, side)
    if not side and state.phase is Phase.SUDDEN_DEATH:
        raise IllegalMoveError("no-guesser", "In sudden death, say who guesses: guess b 17.")
    guesser = guessers(state)[0]
    if side and side not in guessers(state):
        raise IllegalMoveError("wrong-guesser", f"Only {guesser.title()} may guess now.")
    cell = _open_cell(state, word)
    state, result = rulebook(state.game).guess(state, side or guesser, cell)
    return Outcome(state, cell, result)


def _guesser_and_word(state: State, side: str | None, word: str) -> tuple[str | None, str]:
    """In `guess blue whale`, is blue the guesser or a part of the board's word?"""
    if not side or (state.phase is Phase.SUDDEN_DEATH and state.game.find_cell(word)):
        return side, word
    return (None, f"{side} {word}") if state.game.find_cell(f"{side} {word}") else (side, word)


def _cover(state: State, word: str) -> Outcome:
    if state.coverer is None:
        raise IllegalMoveError("no-cover", "Nobody may cover an agent now.")
    cell = _open_cell(state, word)
    state, result = classic.cover(state, cell)
    return Outcome(state, cell, result)


def _check_turn(state: State, kind: Kind) -> None:
    if state.phase is Phase.SUDDEN_DEATH:
        raise IllegalMoveError("only-guesses", "Sudden death has only guesses.")
    if kind in open_moves(state):
        return
    if kind is Kind.STOP:
        raise IllegalMoveError("no-guess", "Guess at least once, then stop.")
    raise IllegalMoveError("second-penalty", "This clue has had its penalty.")


def _check_side(state: State, side: str) -> None:
    if side not in (sides := rulebook(state.game).SIDES):
        raise IllegalMoveError("wrong-side", f"The sides of this game are {' and '.join(sides)}.")


def _open_cell(state: State, word: str) -> int:
    cell = state.game.find_cell(word)
    if cell is None:
        wanted = "a word on the board or a cell" if state.game.words else "a cell"
        last = state.key.cells[-1]
        raise IllegalMoveError("no-such-cell", f"{word} is not {wanted} from 1 to {last}.")
    if cell in state.covers:
        raise IllegalMoveError("covered", "That is already covered.")
    return cell
