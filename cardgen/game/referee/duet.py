"""The rules of Duet."""

from dataclasses import replace

from cardgen.game.referee.moves import UNLIMITED, IllegalMoveError, Number
from cardgen.game.referee.state import (
    Ending,
    Event,
    Notice,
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

SIDES = ("a", "b")

_PARTNER = {"a": "b", "b": "a"}
_POINTS_PER_TOKEN = 3


def begin(state: State) -> State:
    tokens, mistakes = state.options.tokens, state.options.mistakes
    return replace(state, tokens=tokens, mistakes=tokens if mistakes is None else mistakes)


def amend(state: State, options: Options) -> State:
    """Tokens that are spent stay spent, and mistakes that are made count against a mission."""
    spent = state.options.tokens - state.tokens
    if options.tokens < spent:
        raise IllegalMoveError("tokens-spent", count=spent)
    tokens = options.tokens - spent
    allowed = tokens if options.mistakes is None else options.mistakes - len(state.marks)
    state = replace(state, options=options, tokens=tokens, mistakes=max(0, min(allowed, tokens)))
    if tokens and state.phase is Phase.SUDDEN_DEATH:
        return replace(state, phase=Phase.CLUE)
    if tokens and state.phase is Phase.GUESS:
        return stop_at_limit(state, guess_limit(state), stop)
    return _carry_on(state)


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
    state = with_guess(state, guesser, cell, result)
    if result is Identity.BYSTANDER:
        return _after_bystander(_with_mark(state, cell, side)), result
    state = with_cover(state, cell, result)
    if result is Identity.ASSASSIN:
        return _lose(state, Ending.ASSASSIN), result
    return _after_agent(state, side), result


def stop(state: State) -> State:
    return _end_turn(replace(state, stops=state.stops + 1), 1)


def takes_late_penalty(state: State) -> bool:
    return True


def penalty(state: State) -> State:
    return _carry_on(_spend(with_turn(state, penalty=True), 1))


def _with_mark(state: State, cell: int, side: str) -> State:
    if (cell, _PARTNER[side]) in state.marks:
        state = with_cover(state, cell, Identity.BYSTANDER)
    return replace(state, marks=(*state.marks, (cell, side)))


def _after_agent(state: State, side: str) -> State:
    if not agents_left(state):
        return _win(state)
    if state.phase is Phase.SUDDEN_DEATH:
        return _carry_on(state)
    if side not in _sides_with_agents(state):
        return stop(state)
    return stop_at_limit(state, guess_limit(state), stop)


def _after_bystander(state: State) -> State:
    if state.phase is Phase.SUDDEN_DEATH:
        return _lose(state, Ending.SUDDEN_DEATH)
    if state.mistakes:
        return _end_turn(replace(state, mistakes=state.mistakes - 1), 1)
    if state.tokens == 1:
        return _lose(_spend(state, 1), Ending.MISTAKES)
    return _end_turn(with_event(state, Event(Notice.DOUBLE_COST)), 2)


def _end_turn(state: State, cost: int) -> State:
    return _carry_on(_spend(replace(state, phase=Phase.CLUE), cost))


def _spend(state: State, count: int) -> State:
    tokens = state.tokens - count
    return replace(state, tokens=tokens, mistakes=min(state.mistakes, tokens))


def _carry_on(state: State) -> State:
    """Say which side has finished, and begin sudden death if the bank is empty."""
    # Said in the middle of a turn, it would show which word was an agent on both sides.
    if state.phase is Phase.GUESS and state.tokens:
        return state
    for side in SIDES:
        finished = Event(Notice.FINISHED, side)
        if side not in _sides_with_agents(state) and finished not in state.log:
            state = with_event(state, finished)
    if state.tokens or state.phase is Phase.SUDDEN_DEATH:
        return state
    return with_event(replace(state, phase=Phase.SUDDEN_DEATH), Event(Notice.SUDDEN_DEATH))


def _win(state: State) -> State:
    is_sudden_death = state.phase is Phase.SUDDEN_DEATH
    if not is_sudden_death:
        state = _spend(state, 1)
    score = _POINTS_PER_TOKEN * state.tokens + state.stops - (1 if is_sudden_death else 0)
    return replace(state, phase=Phase.WON, ending=Ending.AGENTS, score=score)


def _lose(state: State, ending: Ending) -> State:
    return replace(state, phase=Phase.LOST, ending=ending)
