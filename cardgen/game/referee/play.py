"""The referee: whose move it is, and what a move does."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import takewhile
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
from cardgen.game.referee.settings import check_options, standing_key, with_settings
from cardgen.game.referee.state import Event, Notice, Options, Phase, State, Turn, with_event
from cardgen.game.rules.board import Game
from cardgen.game.rules.keys import Identity
from cardgen.game.rules.variants import Rules


class Rulebook(Protocol):
    """What the modules `duet` and `classic` both answer."""

    @property
    def SIDES(self) -> tuple[str, ...]: ...  # noqa: N802
    def begin(self, state: State, /) -> State: ...
    def amend(self, state: State, options: Options, /) -> State: ...
    def agents_left(self, state: State, /) -> int | Mapping[str, int]: ...
    def givers(self, state: State, /) -> list[str]: ...
    def guessers(self, state: State, /) -> list[str]: ...
    def guess_limit(self, state: State, /) -> int | None: ...
    def check_clue(self, state: State, side: str, number: Number, /) -> None: ...
    def guess(self, state: State, guesser: str, cell: int, /) -> tuple[State, Identity]: ...
    def stop(self, state: State, /) -> State: ...
    def takes_late_penalty(self, state: State, /) -> bool: ...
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

    @property
    def notices(self) -> list[Event]:
        """What followed from the move by itself."""
        log = self.state.log if self.accepted else ()
        return list(takewhile(lambda event: isinstance(event.kind, Notice), log[::-1]))[::-1]


def rulebook(game: Game) -> Rulebook:
    if game.rules is Rules.DUET:
        return duet
    return classic


def start(game: Game, options: Options | None = None) -> State:
    """The state before the first clue."""
    options = options or Options(game.variant.tokens)
    if game.key.defects():
        raise CardgenError("This key breaks the rules.", "Deal another game.")
    check_options(game, options)
    return rulebook(game).begin(State(game, options, standing_key(game, options.rotation)))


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


def payer(state: State) -> str | None:
    """Who may be given a penalty: the latest clue's giver, even just after that turn."""
    is_late = state.phase is Phase.CLUE and rulebook(state.game).takes_late_penalty(state)
    is_open = state.turns and (state.phase is Phase.GUESS or is_late)
    return state.turns[-1].side if is_open and not state.turns[-1].penalty else None


def open_moves(state: State) -> list[MoveKind]:
    """The kinds of move that carry the game on now."""
    turn = state.turns[-1] if state.phase is Phase.GUESS else None
    is_open = {
        MoveKind.CLUE: givers(state),
        MoveKind.GUESS: guessers(state),
        MoveKind.STOP: turn and turn.guesses,
        MoveKind.PENALTY: turn and not turn.penalty,
        MoveKind.COVER: state.coverer,
    }
    return [kind for kind, may in is_open.items() if may]


def uncovered(state: State) -> list[str]:
    """The words against which a clue is judged; a clue may name what a picture shows."""
    showing = (cell for cell in state.game.cells if cell.number not in state.covers)
    return [cell.word for cell in showing if cell.word and not cell.is_picture]


def _apply(state: State, move: Move) -> Outcome:
    if state.ending:
        raise IllegalMoveError("game-over")
    if move.kind is MoveKind.SET:
        return _set(state, move.word or "")
    if move.kind is MoveKind.CLUE:
        return _clue(state, move.side or "", move.word, move.number)
    if move.kind is MoveKind.COVER:
        return _cover(state, move.word or "")
    if move.kind is MoveKind.PENALTY and move.side:
        return _penalty(state, move.side)
    if state.phase is Phase.CLUE:
        raise IllegalMoveError("no-clue")
    if move.kind is MoveKind.GUESS:
        return _guess(state, *_guesser_and_word(state, move.side, move.word or ""))
    _check_turn(state, move.kind)
    if move.kind is MoveKind.PENALTY:
        return _penalty(state, state.turns[-1].side)
    return Outcome(rulebook(state.game).stop(with_event(state, Event(MoveKind.STOP))))


def _set(state: State, settings: str) -> Outcome:
    options = with_settings(state.game, state.options, settings)
    if options.rotation != state.options.rotation and any(event.cell for event in state.log):
        raise IllegalMoveError("key-in-play")
    state = replace(state, key=standing_key(state.game, options.rotation))
    state = with_event(state, Event(MoveKind.SET, word=settings))
    return Outcome(rulebook(state.game).amend(state, options))


def _penalty(state: State, side: str) -> Outcome:
    _check_side(state, side)
    if side != payer(state):
        raise IllegalMoveError("wrong-payer", side=side)
    return Outcome(rulebook(state.game).penalty(with_event(state, Event(MoveKind.PENALTY, side))))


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
    state = with_event(state, Event(MoveKind.CLUE, side, word, number))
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
