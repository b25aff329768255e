"""What the whole table may know of a game in play."""

from typing import Any

from cardgen.game.referee.play import givers, guessers, open_moves, rulebook
from cardgen.game.referee.state import Phase, State, Turn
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
        "guesses_left": None if limit is None else limit - len(state.turns[-1].guesses),
        "tokens": state.tokens if is_duet else None,
        "mistakes": state.mistakes if is_duet else None,
        "agents_left": rules.agents_left(state),
        "ending": state.ending,
        "winner": state.winner,
        "score": state.score,
        "turns": [_turn_summary(turn) for turn in state.turns],
        "cells": [_cell_summary(state, cell) for cell in state.game.variant.numbers],
    }


def _turn_summary(turn: Turn) -> dict[str, Any]:
    guesses = [{"cell": guess.cell, "result": guess.result.label} for guess in turn.guesses]
    return {**vars(turn), "guesses": guesses}


def _cell_summary(state: State, cell: int) -> dict[str, Any]:
    cover = state.covers.get(cell)
    marks = [side for marked, side in state.marks if marked == cell]
    return {"cover": cover.label if cover else None, "marks": marks}
