// The rules of Duet.

import { identity } from "../rules/keys.js";
import { IllegalMoveError, UNLIMITED } from "./moves.js";
import {
  hidden,
  stopAtLimit,
  turnInHand,
  withCover,
  withEvent,
  withGuess,
  withTurn,
} from "./state.js";

/** @import { Identity } from "../rules/keys.js" */
/** @import { Side } from "../rules/variants.js" */
/** @import { ClueNumber } from "./moves.js" */
/** @import { Rulebook } from "./play.js" */
/** @import { Ending, Options, State } from "./state.js" */

/** @type {Side[]} */
const SIDES = ["a", "b"];
/** @type {Record<string, Side>} */
export const PARTNER = { a: "b", b: "a" };
const POINTS_PER_TOKEN = 3;

/** @type {(state: State) => State} */
function begin(state) {
  const { tokens, mistakes } = state.options;
  return { ...state, tokens, mistakes: mistakes ?? tokens };
}

/**
 * Tokens that are spent stay spent, and mistakes that are made count against a mission.
 * @type {(state: State, options: Options) => State}
 */
function amend(state, options) {
  const spent = state.options.tokens - state.tokens;
  if (options.tokens < spent) throw new IllegalMoveError("tokens-spent", { count: spent });
  const tokens = options.tokens - spent;
  const allowed = options.mistakes === null ? tokens : options.mistakes - state.marks.length;
  state = { ...state, options, tokens, mistakes: Math.max(0, Math.min(allowed, tokens)) };
  if (tokens && state.phase === "sudden-death") return { ...state, phase: "clue" };
  if (tokens && state.phase === "guess") return stopAtLimit(state, guessLimit(state), stop);
  return carryOn(state);
}

/** @type {(state: State) => Side[]} */
function sidesWithAgents(state) {
  return SIDES.filter((side) => hidden(state, "agent", side).length);
}

/**
 * One count for both sides: two would tell whether a found word was an agent on both.
 * @type {(state: State) => number}
 */
function agentsLeft(state) {
  return new Set([...hidden(state, "agent", "a"), ...hidden(state, "agent", "b")]).size;
}

/** @type {(state: State) => Side[]} */
function givers(state) {
  const sides = sidesWithAgents(state);
  const run = state.options.looseTurns ? 2 : 1;
  const latest = state.turns.slice(-run);
  const rested = sides.filter((side) => latest.filter((turn) => turn.side === side).length < run);
  return rested.length ? rested : sides;
}

/** @type {(state: State) => Side[]} */
function guessers(state) {
  const judges = state.phase === "guess" ? [turnInHand(state).side] : sidesWithAgents(state);
  return judges.map((side) => PARTNER[side]).sort();
}

/** @type {(state: State) => ?number} */
function guessLimit(state) {
  const { number } = turnInHand(state);
  return state.options.strictCount && typeof number === "number" ? Math.max(number, 1) : null;
}

/** @type {(state: State, side: Side, number: ClueNumber) => void} */
function checkClue(state, side, number) {
  if (number === UNLIMITED) throw new IllegalMoveError("unlimited");
  if (!sidesWithAgents(state).includes(side)) throw new IllegalMoveError("side-finished", { side });
}

/**
 * The next state, and what the cell is on the side of the guesser's partner.
 * @type {(state: State, guesser: Side, cell: number) => [State, Identity]}
 */
function guess(state, guesser, cell) {
  const side = PARTNER[guesser];
  if (state.marks.some((mark) => mark.cell === cell && mark.side === side)) {
    throw new IllegalMoveError("marked", { side });
  }
  const result = identity(state.key, cell, side);
  state = withGuess(state, guesser, cell, result);
  if (result === "bystander") return [afterBystander(withMark(state, cell, side)), result];
  state = withCover(state, cell, result);
  return [result === "agent" ? afterAgent(state, side) : lose(state, "assassin"), result];
}

/** @type {(state: State) => State} */
function stop(state) {
  return endTurn({ ...state, stops: state.stops + 1 }, 1);
}

/** @type {(state: State) => State} */
function penalty(state) {
  return carryOn(spend(withTurn(state, { penalty: true }), 1));
}

/** @type {(state: State, cell: number, side: Side) => State} */
function withMark(state, cell, side) {
  if (state.marks.some((mark) => mark.cell === cell)) state = withCover(state, cell, "bystander");
  return { ...state, marks: [...state.marks, { cell, side }] };
}

/** @type {(state: State, side: Side) => State} */
function afterAgent(state, side) {
  if (!agentsLeft(state)) return win(state);
  if (state.phase === "sudden-death") return carryOn(state);
  if (!sidesWithAgents(state).includes(side)) return stop(state);
  return stopAtLimit(state, guessLimit(state), stop);
}

/** @type {(state: State) => State} */
function afterBystander(state) {
  if (state.phase === "sudden-death") return lose(state, "sudden-death");
  if (state.mistakes) return endTurn({ ...state, mistakes: state.mistakes - 1 }, 1);
  if (state.tokens === 1) return lose(spend(state, 1), "mistakes");
  return endTurn(withEvent(state, "double-cost"), 2);
}

/** @type {(state: State, cost: number) => State} */
function endTurn(state, cost) {
  return carryOn(spend({ ...state, phase: "clue" }, cost));
}

/** @type {(state: State, count: number) => State} */
function spend(state, count) {
  const tokens = state.tokens - count;
  return { ...state, tokens, mistakes: Math.min(state.mistakes, tokens) };
}

/**
 * Say which side has finished, and begin sudden death if the bank is empty.
 * @type {(state: State) => State}
 */
function carryOn(state) {
  // Said in the middle of a turn, it would show which word was an agent on both sides.
  if (state.phase === "guess" && state.tokens) return state;
  for (const side of SIDES) {
    const isSaid = state.log.some((event) => event.kind === "finished" && event.side === side);
    if (isSaid || sidesWithAgents(state).includes(side)) continue;
    state = withEvent(state, "finished", { side });
  }
  if (state.tokens || state.phase === "sudden-death") return state;
  return withEvent({ ...state, phase: "sudden-death" }, "sudden-death");
}

/** @type {(state: State) => State} */
function win(state) {
  const isSuddenDeath = state.phase === "sudden-death";
  if (!isSuddenDeath) state = spend(state, 1);
  const score = POINTS_PER_TOKEN * state.tokens + state.stops - (isSuddenDeath ? 1 : 0);
  return { ...state, phase: "won", ending: "agents", score };
}

/** @type {(state: State, ending: Ending) => State} */
function lose(state, ending) {
  return { ...state, phase: "lost", ending };
}

/** @type {Rulebook} */
export const duet = {
  SIDES,
  begin,
  amend,
  agentsLeft,
  givers,
  guessers,
  guessLimit,
  checkClue,
  guess,
  stop,
  takesLatePenalty: () => true,
  penalty,
};
