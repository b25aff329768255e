"""The rules of the classic game."""

from dataclasses import replace

from cardgen.game.referee.moves import IllegalMoveError, MoveKind, Number
from cardgen.game.referee.state import (
    Ending,
    Event,
    Options,
    Phase,
    State,
    hidden,
    stop_at_limit,
    with_cover,
    with_event,
    with_guess,
    with_turn,
)
from cardgen.game.rules.keys import Identity

SIDES = ("red", "blue")

_RIVAL = {"red": "blue", "blue": "red"}


def begin(state: State) -> State:
    return state


def amend(state: State, options: Options) -> State:
    """To become one team or two drops a cover that is due, and ends an enemy's turn."""
    if options.one_team != state.options.one_team:
        state = replace(state, coverer=None)
    state = replace(state, options=options)
    if state.phase is not Phase.GUESS:
        return state
    if options.one_team and state.turns[-1].side != state.key.starting_team.label:
        return replace(state, phase=Phase.CLUE)
    return stop_at_limit(state, guess_limit(state), stop)


def agents_left(state: State) -> dict[str, int]:
    return {"red": len(hidden(state, Identity.RED)), "blue": len(hidden(state, Identity.BLUE))}


def _owes_cover(state: State) -> bool:
    """With one team, the enemy's turn is a cover that must be made."""
    return state.options.one_team and state.coverer is not None


def givers(state: State) -> list[str]:
    if _owes_cover(state):
        return []
    is_first = state.options.one_team or not state.turns
    return [state.key.starting_team.label if is_first else _RIVAL[state.turns[-1].side]]


def guessers(state: State) -> list[str]:
    return [state.turns[-1].side]


def guess_limit(state: State) -> int | None:
    number = state.turns[-1].number
    if not isinstance(number, int):
        return None
    return number + 1 if number or state.options.strict_count else None


def check_clue(state: State, side: str, number: Number) -> None:
    if _owes_cover(state):
        raise IllegalMoveError("cover-due", team=state.coverer)


def guess(state: State, team: str, cell: int) -> tuple[State, Identity]:
    result = state.key.identity(cell)
    state = with_cover(with_guess(state, team, cell, result), cell, result)
    if result is Identity.ASSASSIN:
        winner = None if state.options.one_team else _RIVAL[team]
        return replace(state, phase=Phase.LOST, ending=Ending.ASSASSIN, winner=winner), result
    if result.label in SIDES and not hidden(state, result):
        return _finish(state, result.label), result
    if result.label != team:
        return stop(state), result
    return stop_at_limit(state, guess_limit(state), stop), result


def stop(state: State) -> State:
    coverer = _RIVAL[state.turns[-1].side] if state.options.one_team else None
    return replace(state, phase=Phase.CLUE, coverer=coverer)


def takes_late_penalty(state: State) -> bool:
    """With one team, a penalty does nothing but end the turn."""
    return not state.options.one_team


def penalty(state: State) -> State:
    coverer = _RIVAL[state.turns[-1].side]
    return replace(with_turn(state, penalty=True), phase=Phase.CLUE, coverer=coverer)


def cover(state: State, cell: int) -> tuple[State, Identity]:
    result = state.key.identity(cell)
    if result.label != state.coverer:
        raise IllegalMoveError("wrong-cover", team=state.coverer)
    state = with_event(state, Event(MoveKind.COVER, state.coverer, cell=cell, result=result))
    state = replace(with_cover(state, cell, result), coverer=None)
    return state if hidden(state, result) else _finish(state, result.label), result


def _finish(state: State, team: str) -> State:
    """The end of a game in which all of a team's agents are covered."""
    if not state.options.one_team:
        return replace(state, phase=Phase.WON, ending=Ending.AGENTS, winner=team)
    if team != state.key.starting_team.label:
        return replace(state, phase=Phase.LOST, ending=Ending.ENEMY_AGENTS)
    score = agents_left(state)[_RIVAL[team]]
    return replace(state, phase=Phase.WON, ending=Ending.AGENTS, winner=team, score=score)
