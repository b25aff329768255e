// A game in play, and what both sets of rules do to it.

import { identity } from "../rules/keys.js";

/** @import { Game } from "../rules/board.js" */
/** @import { Identity, Key } from "../rules/keys.js" */
/** @import { Side, Team } from "../rules/variants.js" */
/** @import { ClueNumber, MoveKind } from "./moves.js" */

/**
 * @typedef {"clue" | "guess" | "sudden-death" | "won" | "lost"} Phase
 * @typedef {"agents" | "assassin" | "sudden-death" | "mistakes" | "enemy-agents"} Ending
 * @typedef {{cell: number, result: Identity}} Guess
 * @typedef {"limit" | "finished" | "double-cost" | "sudden-death"} Notice What follows from a move.
 */

/**
 * Each game ignores the options of the other. Saved games hold these names.
 * @typedef {object} Options
 * @property {number} tokens Duet: the bank
 * @property {?number} mistakes Duet: a mission's allowed mistakes; null allows one for each token
 * @property {boolean} strictCount house rule
 * @property {boolean} looseTurns Duet: house rule
 * @property {boolean} oneTeam classic
 * @property {number} rotation degrees clockwise by which a plain key is turned
 */

/**
 * A clue, who gave it, and what came of it.
 * @typedef {object} Turn
 * @property {Side} side
 * @property {?string} word
 * @property {ClueNumber} number
 * @property {Guess[]} guesses
 * @property {boolean} penalty
 */

/**
 * A move that was played, or a notice.
 * @typedef {object} Event
 * @property {MoveKind | Notice} kind
 * @property {?Side} side
 * @property {?string} word a clue, or the settings that changed
 * @property {ClueNumber} number
 * @property {?number} cell
 * @property {?Identity} result
 */

/**
 * A state is never changed. It holds the key, so show players its `summary` alone.
 * @typedef {object} State
 * @property {Game} game
 * @property {Options} options
 * @property {Key} key the game's key, as it is turned
 * @property {Phase} phase
 * @property {Turn[]} turns
 * @property {Partial<Record<number, Identity>>} covers by cell
 * @property {{cell: number, side: Side}[]} marks Duet: bystanders met, and on whose side
 * @property {number} tokens a classic game leaves them at 0
 * @property {number} mistakes
 * @property {number} stops
 * @property {?Team} coverer classic: the team of which an agent may now be covered
 * @property {?Ending} ending
 * @property {?Side} winner
 * @property {?number} score
 * @property {Event[]} log
 */

/** @type {(game: Game) => Options} */
export function usualOptions({ variant: { tokens } }) {
  const houseRules = { strictCount: false, looseTurns: false, oneTeam: false };
  return { tokens, mistakes: null, ...houseRules, rotation: 0 };
}

/**
 * The cells that are `wanted` on a side, and have not been found to be.
 * @type {(state: State, wanted: Identity, side?: Side) => number[]}
 */
export function hidden({ key, covers }, wanted, side = "a") {
  return key.variant.numbers.filter(
    (cell) => identity(key, cell, side) === wanted && covers[cell] !== wanted,
  );
}

/**
 * The latest turn, of a game that has had a clue.
 * @type {(state: {turns: Turn[]}) => Turn}
 */
export function turnInHand({ turns }) {
  return turns[turns.length - 1];
}

/** @type {(state: State, cell: number, cover: Identity) => State} */
export function withCover(state, cell, cover) {
  return { ...state, covers: { ...state.covers, [cell]: cover } };
}

/**
 * The state with changes to the turn in hand.
 * @type {(state: State, changes: Partial<Turn>) => State}
 */
export function withTurn(state, changes) {
  return { ...state, turns: [...state.turns.slice(0, -1), { ...turnInHand(state), ...changes }] };
}

/** @type {(state: State, kind: Event["kind"], details?: Partial<Event>) => State} */
export function withEvent(state, kind, details = {}) {
  const event = { kind, side: null, word: null, number: null, cell: null, result: null };
  return { ...state, log: [...state.log, { ...event, ...details }] };
}

/**
 * A guess in sudden death is logged, and belongs to no turn.
 * @type {(state: State, guesser: Side, cell: number, result: Identity) => State}
 */
export function withGuess(state, guesser, cell, result) {
  if (state.phase === "guess") {
    state = withTurn(state, { guesses: [...turnInHand(state).guesses, { cell, result }] });
  }
  return withEvent(state, "guess", { side: guesser, cell, result });
}

/**
 * End the turn by the rulebook's `stop`, and say so, if it has had all its guesses.
 * @type {(state: State, limit: ?number, stop: (state: State) => State) => State}
 */
export function stopAtLimit(state, limit, stop) {
  if (limit === null || turnInHand(state).guesses.length < limit) return state;
  return stop(withEvent(state, "limit"));
}
