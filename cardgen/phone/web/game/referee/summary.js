// What the whole table may know of a game in play.

import { givers, guessers, openMoves, payer, rulebook } from "./play.js";
import { turnInHand } from "./state.js";

/** @import { State } from "./state.js" */

/**
 * @typedef {ReturnType<typeof summary>} Summary
 * @typedef {ReturnType<typeof cellSummary>} CellSummary
 */

/**
 * All that the whole table may know, and nothing else. See docs/rules.md.
 * @param {State} state
 */
export function summary(state) {
  const rules = rulebook(state.game);
  const limit = state.phase === "guess" ? rules.guessLimit(state) : null;
  const isDuet = state.game.rules === "duet";
  return {
    phase: state.phase,
    openMoves: openMoves(state),
    givers: givers(state),
    guessers: guessers(state),
    coverer: state.coverer,
    payer: payer(state),
    guessesLeft: limit === null ? null : limit - turnInHand(state).guesses.length,
    tokens: isDuet ? state.tokens : null,
    mistakes: isDuet ? state.mistakes : null,
    agentsLeft: rules.agentsLeft(state),
    ending: state.ending,
    winner: state.winner,
    score: state.score,
    turns: state.turns,
    log: state.log,
    cells: state.game.variant.numbers.map((cell) => cellSummary(state, cell)),
  };
}

/** @param {State} state @param {number} cell */
function cellSummary(state, cell) {
  const marks = state.marks.filter((mark) => mark.cell === cell).map((mark) => mark.side);
  return { cover: state.covers[cell] ?? null, marks };
}
