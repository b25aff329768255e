// The rules of the classic game.

import { identity, startingTeam } from "../rules/keys.js";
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
/** @import { Side, Team } from "../rules/variants.js" */
/** @import { Rulebook } from "./play.js" */
/** @import { Options, State } from "./state.js" */

/** @type {Record<string, Team>} */
const RIVAL = { red: "blue", blue: "red" };

/** @type {(state: State) => State} */
function begin(state) {
  return state;
}

/**
 * To become one team or two drops a cover that is due, and ends an enemy's turn.
 * @type {(state: State, options: Options) => State}
 */
function amend(state, options) {
  const coverer = options.oneTeam === state.options.oneTeam ? state.coverer : null;
  state = { ...state, options, coverer };
  if (state.phase !== "guess") return state;
  const isEnemys = options.oneTeam && turnInHand(state).side !== startingTeam(state.key);
  return isEnemys ? { ...state, phase: "clue" } : stopAtLimit(state, guessLimit(state), stop);
}

/** @type {(state: State) => Record<Team, number>} */
function agentsLeft(state) {
  return { red: hidden(state, "red").length, blue: hidden(state, "blue").length };
}

/**
 * With one team, the enemy's turn is a cover that must be made.
 * @type {(state: State) => ?Team}
 */
function owedCover(state) {
  return state.options.oneTeam ? state.coverer : null;
}

/** @type {(state: State) => Side[]} */
function givers(state) {
  if (owedCover(state)) return [];
  const isFirst = state.options.oneTeam || !state.turns.length;
  return [isFirst ? startingTeam(state.key) : RIVAL[turnInHand(state).side]];
}

/** @type {(state: State) => Side[]} */
function guessers(state) {
  return [turnInHand(state).side];
}

/** @type {(state: State) => ?number} */
function guessLimit(state) {
  const { number } = turnInHand(state);
  if (number === null || number === UNLIMITED) return null;
  return number || state.options.strictCount ? number + 1 : null;
}

/** @type {(state: State) => void} */
function checkClue(state) {
  const team = owedCover(state);
  if (team) throw new IllegalMoveError("cover-due", { team });
}

/** @type {(state: State, team: Side, cell: number) => [State, Identity]} */
function guess(state, team, cell) {
  const result = identity(state.key, cell);
  state = withCover(withGuess(state, team, cell, result), cell, result);
  if (result === "assassin") {
    const winner = state.options.oneTeam ? null : RIVAL[team];
    return [{ ...state, phase: "lost", ending: "assassin", winner }, result];
  }
  const isAgent = result === "red" || result === "blue";
  if (isAgent && !hidden(state, result).length) return [finish(state, result), result];
  return [result === team ? stopAtLimit(state, guessLimit(state), stop) : stop(state), result];
}

/** @type {(state: State) => State} */
function stop(state) {
  const coverer = state.options.oneTeam ? RIVAL[turnInHand(state).side] : null;
  return { ...state, phase: "clue", coverer };
}

/**
 * With one team, a penalty does nothing but end the turn.
 * @type {(state: State) => boolean}
 */
function takesLatePenalty(state) {
  return !state.options.oneTeam;
}

/** @type {(state: State) => State} */
function penalty(state) {
  const coverer = RIVAL[turnInHand(state).side];
  return { ...withTurn(state, { penalty: true }), phase: "clue", coverer };
}

/** @type {(state: State, team: Team, cell: number) => [State, Identity]} */
function cover(state, team, cell) {
  if (identity(state.key, cell) !== team) throw new IllegalMoveError("wrong-cover", { team });
  state = withEvent(state, "cover", { side: team, cell, result: team });
  state = { ...withCover(state, cell, team), coverer: null };
  return [hidden(state, team).length ? state : finish(state, team), team];
}

/**
 * The end of a game in which all of a team's agents are covered.
 * @type {(state: State, team: Team) => State}
 */
function finish(state, team) {
  if (!state.options.oneTeam) return { ...state, phase: "won", ending: "agents", winner: team };
  if (team !== startingTeam(state.key)) return { ...state, phase: "lost", ending: "enemy-agents" };
  const score = hidden(state, RIVAL[team]).length;
  return { ...state, phase: "won", ending: "agents", winner: team, score };
}

/** @type {Rulebook & {cover: typeof cover}} */
export const classic = {
  SIDES: ["red", "blue"],
  begin,
  amend,
  agentsLeft,
  givers,
  guessers,
  guessLimit,
  checkClue,
  guess,
  stop,
  takesLatePenalty,
  penalty,
  cover,
};
