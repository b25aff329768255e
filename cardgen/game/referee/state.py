"""A game in play, and what both sets of rules do to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from cardgen.game.referee.moves import Number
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


def hidden(state: State, wanted: Identity, side: str = "a") -> list[int]:
    """The uncovered cells that are `wanted` on a side."""
    cells = enumerate(state.key.sides[side], 1)
    return [cell for cell, letter in cells if letter == wanted and cell not in state.covers]


def with_cover(state: State, cell: int, cover: Identity) -> State:
    return replace(state, covers={**state.covers, cell: cover})


def with_turn(state: State, **changes: Any) -> State:
    """The state with changes to the turn in hand."""
    return replace(state, turns=(*state.turns[:-1], replace(state.turns[-1], **changes)))


def with_guess(state: State, cell: int, result: Identity) -> State:
    return with_turn(state, guesses=(*state.turns[-1].guesses, Guess(cell, result)))
