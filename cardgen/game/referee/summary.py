"""What the whole table may know of a game in play."""

from typing import Any

from cardgen.game.referee.play import Outcome, givers, guessers, open_moves, payer, rulebook
from cardgen.game.referee.state import Event, Phase, State, Turn
from cardgen.game.rules.variants import Rules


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
        "payer": payer(state),
        "guesses_left": None if limit is None else limit - len(state.turns[-1].guesses),
        "tokens": state.tokens if is_duet else None,
        "mistakes": state.mistakes if is_duet else None,
        "agents_left": rules.agents_left(state),
        "ending": state.ending,
        "winner": state.winner,
        "score": state.score,
        "turns": [_turn_summary(turn) for turn in state.turns],
        "log": [_event_summary(event) for event in state.log],
        "cells": [_cell_summary(state, cell) for cell in state.game.variant.numbers],
    }


def move_summary(line: str, outcome: Outcome) -> dict[str, Any]:
    """What a move did, and how the game then stands, ready for JSON."""
    ruling, public = outcome.ruling, summary(outcome.state)
    return {
        "move": line,
        "accepted": outcome.accepted,
        "refusal": outcome.refusal,
        "reason": (ruling.reason or None) if ruling else outcome.reason,
        "result": outcome.result.label if outcome.result else None,
        "cell": outcome.cell,
        "word": ruling.word if ruling else outcome.word,
        "verdict": ruling.verdict if ruling else None,
        "notices": [notice.kind for notice in outcome.notices],
        **{name: value for name, value in public.items() if name not in ("turns", "log", "cells")},
    }


def _turn_summary(turn: Turn) -> dict[str, Any]:
    guesses = [{"cell": guess.cell, "result": guess.result.label} for guess in turn.guesses]
    return {**vars(turn), "guesses": guesses}


def _event_summary(event: Event) -> dict[str, Any]:
    return {**vars(event), "result": event.result.label if event.result else None}


def _cell_summary(state: State, cell: int) -> dict[str, Any]:
    cover = state.covers.get(cell)
    marks = [side for marked, side in state.marks if marked == cell]
    return {"cover": cover.label if cover else None, "marks": marks}
