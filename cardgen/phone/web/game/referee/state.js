// A game in play, and what both sets of rules do to it.

import { identity, readingOrder } from "../rules/keys.js";

/**
 * @typedef {object} Options Each game ignores the options of the other.
 * @property {number} tokens Duet: the bank, 1 to 11
 * @property {?number} mistakes Duet: a mission's allowed mistakes; null allows one for each token
 * @property {boolean} strictCount house rule
 * @property {boolean} looseTurns Duet: house rule
 * @property {boolean} oneTeam classic
 * @property {number} rotation degrees clockwise by which a plain key is turned: see `rotations`
 */

/**
 * @typedef {object} Turn
 * @property {string} side who gave the clue
 * @property {?string} word
 * @property {?(number|"unlimited")} number
 * @property {{cell: number, result: string}[]} guesses
 * @property {boolean} penalty
 */

/**
 * A state is never changed. It holds the key, so show players its `summary` alone.
 *
 * @typedef {object} State
 * @property {object} game
 * @property {Options} options
 * @property {{a: string, b: ?string}} key the game's key, as it is turned
 * @property {"clue"|"guess"|"sudden-death"|"won"|"lost"} phase
 * @property {Turn[]} turns
 * @property {Object<number, string>} covers what covers each covered cell
 * @property {{cell: number, side: string}[]} marks Duet: bystanders met, and on whose side
 * @property {?number} tokens
 * @property {?number} mistakes
 * @property {number} stops
 * @property {?string} coverer classic: the team of which an agent may now be covered
 * @property {?string} ending
 * @property {?string} winner
 * @property {?number} score
 */

export const MAX_TOKENS = 11;
// The tokens are the variant's.
export const DEFAULT_OPTIONS = {
  mistakes: null,
  strictCount: false,
  looseTurns: false,
  oneTeam: false,
  rotation: 0,
};

/** The uncovered cells that are `wanted` on a side. */
export function hidden(state, wanted, side = "a") {
  return readingOrder(state.key).filter(
    (cell) => identity(state.key, cell, side) === wanted && !(cell in state.covers),
  );
}

export function withCover(state, cell, cover) {
  return { ...state, covers: { ...state.covers, [cell]: cover } };
}

/** The state with changes to the turn in hand. */
export function withTurn(state, changes) {
  return { ...state, turns: [...state.turns.slice(0, -1), { ...state.turns.at(-1), ...changes }] };
}

export function withGuess(state, cell, result) {
  return withTurn(state, { guesses: [...state.turns.at(-1).guesses, { cell, result }] });
}
