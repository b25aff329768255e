"""The rules of Duet."""

from dataclasses import replace

from cardgen.game.referee.moves import UNLIMITED, IllegalMoveError, Number
from cardgen.game.referee.state import (
    Ending,
    Phase,
    State,
    hidden,
    with_cover,
    with_guess,
    with_turn,
)
from cardgen.game.rules.keys import Identity

SIDES = ("a", "b")
ROTATIONS = (0, 180)

_PARTNER = {"a": "b", "b": "a"}
_POINTS_PER_TOKEN = 3


def begin(state: State) -> State:
    tokens, mistakes = state.options.tokens, state.options.mistakes
    return replace(state, tokens=tokens, mistakes=tokens if mistakes is None else mistakes)


def _sides_with_agents(state: State) -> list[str]:
    return [side for side in SIDES if hidden(state, Identity.AGENT, side)]


def agents_left(state: State) -> int:
    """One count for both sides: two would tell whether a found word was an agent on both."""
    return len({*hidden(state, Identity.AGENT, "a"), *hidden(state, Identity.AGENT, "b")})


def givers(state: State) -> list[str]:
    sides = _sides_with_agents(state)
    run = 2 if state.options.loose_turns else 1
    latest = [turn.side for turn in state.turns[-run:]]
    return [side for side in sides if latest.count(side) < run] or sides


def guessers(state: State) -> list[str]:
    judges = [state.turns[-1].side] if state.phase is Phase.GUESS else _sides_with_agents(state)
    return sorted(_PARTNER[side] for side in judges)


def guess_limit(state: State) -> int | None:
    number = state.turns[-1].number
    return max(number, 1) if state.options.strict_count and isinstance(number, int) else None


def check_clue(state: State, side: str, number: Number) -> None:
    if number == UNLIMITED:
        raise IllegalMoveError("unlimited")
    if side not in _sides_with_agents(state):
        raise IllegalMoveError("side-finished", side=side)


def guess(state: State, guesser: str, cell: int) -> tuple[State, Identity]:
    """The next state, and what the cell is on the side of the guesser's partner."""
    side = _PARTNER[guesser]
    if (cell, side) in state.marks:
        raise IllegalMoveError("marked", side=side)
    result = state.key.identity(cell, side)
    if state.phase is Phase.GUESS:
        state = with_guess(state, cell, result)
    if result is Identity.BYSTANDER:
        return _after_bystander(_with_mark(state, cell, side)), result
    state = with_cover(state, cell, result)
    if result is Identity.ASSASSIN:
        return _lose(state, Ending.ASSASSIN), result
    return _after_agent(state, side), result


def stop(state: State) -> State:
    return _spend(replace(state, phase=Phase.CLUE, stops=state.stops + 1), 1)


def penalty(state: State) -> State:
    return _spend(with_turn(state, penalty=True), 1)


def _with_mark(state: State, cell: int, side: str) -> State:
    if (cell, _PARTNER[side]) in state.marks:
        state = with_cover(state, cell, Identity.BYSTANDER)
    return replace(state, marks=(*state.marks, (cell, side)))


def _after_agent(state: State, side: str) -> State:
    if not agents_left(state):
        return _win(state)
    if state.phase is Phase.SUDDEN_DEATH:
        return state
    is_counted = len(state.turns[-1].guesses) == guess_limit(state)
    return stop(state) if is_counted or side not in _sides_with_agents(state) else state


def _after_bystander(state: State) -> State:
    if state.phase is Phase.SUDDEN_DEATH:
        return _lose(state, Ending.SUDDEN_DEATH)
    if state.mistakes:
        return _spend(replace(state, phase=Phase.CLUE, mistakes=state.mistakes - 1), 1)
    if state.tokens == 1:
        return _lose(_spend(state, 1), Ending.MISTAKES)
    return _spend(replace(state, phase=Phase.CLUE), 2)


def _spend(state: State, count: int) -> State:
    tokens = state.tokens - count
    phase = state.phase if tokens else Phase.SUDDEN_DEATH
    return replace(state, phase=phase, tokens=tokens, mistakes=min(state.mistakes, tokens))


def _win(state: State) -> State:
    is_sudden_death = state.phase is Phase.SUDDEN_DEATH
    if not is_sudden_death:
        state = _spend(state, 1)
    score = _POINTS_PER_TOKEN * state.tokens + state.stops - (1 if is_sudden_death else 0)
    return replace(state, phase=Phase.WON, ending=Ending.AGENTS, score=score)


def _lose(state: State, ending: Ending) -> State:
    return replace(state, phase=Phase.LOST, ending=ending)
