"""The referee: whose move it is, and what a move does."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Protocol

from cardgen.errors import CardgenError
from cardgen.game.clues.judge import Ruling, judge_clue
from cardgen.game.referee import classic, duet
from cardgen.game.referee.moves import (
    IllegalMoveError,
    Move,
    MoveKind,
    Number,
    format_move,
    parse_move,
)
from cardgen.game.referee.state import Options, Phase, State, Turn
from cardgen.game.rules.board import Game
from cardgen.game.rules.keys import Identity, Key
from cardgen.game.rules.variants import MOST_TOKENS, SPARE_TOKENS, Rules
from cardgen.locales.wording import counted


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

    @property
    def word(self) -> str | None:
        """That of the `cell`, if the game has words."""
        return self.state.game.cells[self.cell - 1].word if self.cell else None


def rulebook(game: Game) -> Rulebook:
    if game.rules is Rules.DUET:
        return duet
    return classic


def start(game: Game, options: Options | None = None) -> State:
    """The state before the first clue."""
    options = options or Options(game.variant.tokens)
    _check_start(game, options)
    sides = (_turned(side, game.variant.columns, options) for side in game.key.sides.values())
    return rulebook(game).begin(State(game, options, Key(*sides, variant=game.variant)))


def play(state: State, move: Move | str) -> Outcome:
    """Play a move, or a line that holds one."""
    try:
        return _apply(state, parse_move(format_move(move) if isinstance(move, Move) else move))
    except IllegalMoveError as error:
        return Outcome(state, refusal=error.refusal, reason=error.cause)


def givers(state: State) -> list[str]:
    """Who may give a clue now."""
    return rulebook(state.game).givers(state) if state.phase is Phase.CLUE else []


def guessers(state: State) -> list[str]:
    """Who may guess now. In Duet that is a clue giver's partner."""
    is_guessing = state.phase in (Phase.GUESS, Phase.SUDDEN_DEATH)
    return rulebook(state.game).guessers(state) if is_guessing else []


def open_moves(state: State) -> list[MoveKind]:
    """The kinds of move that can be played now."""
    turn = state.turns[-1] if state.phase is Phase.GUESS else None
    is_open = {
        MoveKind.CLUE: givers(state),
        MoveKind.GUESS: guessers(state),
        MoveKind.STOP: turn and turn.guesses,
        MoveKind.PENALTY: turn and not turn.penalty,
        MoveKind.COVER: state.coverer,
    }
    return [kind for kind in MoveKind if is_open[kind]]


def uncovered(state: State) -> list[str]:
    """The words against which a clue is judged; a clue may name what a picture shows."""
    showing = (cell for cell in state.game.cells if cell.number not in state.covers)
    return [cell.word for cell in showing if cell.word and not cell.is_picture]


def _check_start(game: Game, options: Options) -> None:
    if game.key.defects():
        raise CardgenError("This key breaks the rules.", "Deal another game.")
    if options.tokens not in range(1, MOST_TOKENS + 1):
        usual = game.variant.tokens
        easier = (str(usual + spare) for spare in range(1, SPARE_TOKENS + 1))
        raise CardgenError(
            f"Cannot play with {counted(options.tokens, 'token')}.",
            f"The bank holds {usual}, or {' or '.join(easier)} for an easier game; "
            f"a mission sets 1 to {MOST_TOKENS}.",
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
    is_square = game.variant.columns == game.variant.rows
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
        raise IllegalMoveError("game-over")
    if move.kind is MoveKind.CLUE:
        return _clue(state, move.side or "", move.word, move.number)
    if move.kind is MoveKind.COVER:
        return _cover(state, move.word or "")
    if state.phase is Phase.CLUE:
        raise IllegalMoveError("no-clue")
    if move.kind is MoveKind.GUESS:
        return _guess(state, *_guesser_and_word(state, move.side, move.word or ""))
    _check_turn(state, move.kind)
    return Outcome(rules.stop(state) if move.kind is MoveKind.STOP else rules.penalty(state))


def _clue(state: State, side: str, word: str | None, number: Number) -> Outcome:
    _check_side(state, side)
    if state.phase is Phase.SUDDEN_DEATH:
        raise IllegalMoveError("no-more-clues")
    if state.phase is Phase.GUESS:
        raise IllegalMoveError("turn-not-over")
    rulebook(state.game).check_clue(state, side, number)
    if side not in givers(state):
        raise IllegalMoveError("wrong-giver", side=givers(state)[0])
    ruling = judge_clue(word, uncovered(state), state.game.language) if word else None
    turns = (*state.turns, Turn(side, word, number))
    return Outcome(replace(state, phase=Phase.GUESS, turns=turns, coverer=None), ruling=ruling)


def _guess(state: State, side: str | None, word: str) -> Outcome:
    if side:
        _check_side(state, side)
    if not side and state.phase is Phase.SUDDEN_DEATH:
        raise IllegalMoveError("no-guesser")
    guesser = guessers(state)[0]
    if side and side not in guessers(state):
        raise IllegalMoveError("wrong-guesser", side=guesser)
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
        raise IllegalMoveError("no-cover")
    cell = _open_cell(state, word)
    state, result = classic.cover(state, cell)
    return Outcome(state, cell, result)


def _check_turn(state: State, kind: MoveKind) -> None:
    if state.phase is Phase.SUDDEN_DEATH:
        raise IllegalMoveError("only-guesses")
    if kind in open_moves(state):
        return
    if kind is MoveKind.STOP:
        raise IllegalMoveError("no-guess")
    raise IllegalMoveError("second-penalty")


def _check_side(state: State, side: str) -> None:
    if side not in (sides := rulebook(state.game).SIDES):
        raise IllegalMoveError("wrong-side", sides=sides)


def _open_cell(state: State, word: str) -> int:
    cell = state.game.find_cell(word)
    if cell is None:
        wanted = "word" if state.game.words else "cell"
        raise IllegalMoveError(
            "no-such-cell", word=word, wanted=wanted, last=state.game.variant.cell_count
        )
    if cell in state.covers:
        raise IllegalMoveError("covered")
    return cell
