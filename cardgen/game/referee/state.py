"""A game in play, and what both sets of rules do to it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from cardgen.game.referee.moves import MoveKind, Number
from cardgen.game.rules.board import Game
from cardgen.game.rules.keys import Identity, Key
from cardgen.game.rules.variants import Rules, variant_of


class Phase(StrEnum):
    CLUE = "clue"
    GUESS = "guess"
    SUDDEN_DEATH = "sudden-death"
    WON = "won"
    LOST = "lost"


class Ending(StrEnum):
    """Why a game is over."""

    AGENTS = "agents"
    ASSASSIN = "assassin"
    SUDDEN_DEATH = "sudden-death"
    MISTAKES = "mistakes"
    ENEMY_AGENTS = "enemy-agents"


class Notice(StrEnum):
    """What follows from a move by itself, and must be said."""

    LIMIT = "limit"
    FINISHED = "finished"
    DOUBLE_COST = "double-cost"
    SUDDEN_DEATH = "sudden-death"


@dataclass(frozen=True)
class Options:
    """Each game ignores the options of the other.

    `mistakes` of None allows one for each token. `rotation` is the degrees clockwise by which a
    plain key is turned.
    """

    tokens: int = variant_of(Rules.DUET).tokens
    mistakes: int | None = None
    strict_count: bool = False
    loose_turns: bool = False
    one_team: bool = False
    rotation: int = 0


@dataclass(frozen=True)
class Guess:
    cell: int
    result: Identity


@dataclass(frozen=True)
class Turn:
    """A clue, who gave it, and what came of it."""

    side: str
    word: str | None
    number: Number
    guesses: tuple[Guess, ...] = ()
    penalty: bool = False


@dataclass(frozen=True)
class Event:
    """A move that was played, or a notice. `word` is a clue, or the settings that changed."""

    kind: MoveKind | Notice
    side: str | None = None
    word: str | None = None
    number: Number = None
    cell: int | None = None
    result: Identity | None = None


@dataclass(frozen=True)
class State:
    """It holds the key, as it is turned, so show players its `summary` alone.

    `marks` are Duet's bystanders: a cell, and the side on which it was met. `coverer` is the
    classic team of which an agent may now be covered. A classic game leaves `tokens` at 0.
    """

    game: Game
    options: Options
    key: Key
    phase: Phase = Phase.CLUE
    turns: tuple[Turn, ...] = ()
    covers: Mapping[int, Identity] = field(default_factory=dict)
    marks: tuple[tuple[int, str], ...] = ()
    tokens: int = 0
    mistakes: int = 0
    stops: int = 0
    coverer: str | None = None
    ending: Ending | None = None
    winner: str | None = None
    score: int | None = None
    log: tuple[Event, ...] = ()


def hidden(state: State, wanted: Identity, side: str = "a") -> list[int]:
    """The cells that are `wanted` on a side, and have not been found to be."""
    cells = enumerate(state.key.sides[side], 1)
    return [cell for cell, letter in cells if letter == wanted != state.covers.get(cell)]


def with_cover(state: State, cell: int, cover: Identity) -> State:
    return replace(state, covers={**state.covers, cell: cover})


def with_turn(state: State, **changes: Any) -> State:
    """The state with changes to the turn in hand."""
    return replace(state, turns=(*state.turns[:-1], replace(state.turns[-1], **changes)))


def with_event(state: State, event: Event) -> State:
    return replace(state, log=(*state.log, event))


def with_guess(state: State, guesser: str, cell: int, result: Identity) -> State:
    """A guess in sudden death is logged, and belongs to no turn."""
    if state.phase is Phase.GUESS:
        state = with_turn(state, guesses=(*state.turns[-1].guesses, Guess(cell, result)))
    return with_event(state, Event(MoveKind.GUESS, guesser, cell=cell, result=result))


def stop_at_limit(state: State, limit: int | None, stop: Callable[[State], State]) -> State:
    """End the turn by the rulebook's `stop`, and say so, if it has had all its guesses."""
    if limit is None or len(state.turns[-1].guesses) < limit:
        return state
    return stop(with_event(state, Event(Notice.LIMIT)))
