// The rules of the classic game.

import { identity, startingTeam } from "../rules/keys.js";
import { IllegalMoveError, UNLIMITED } from "./moves.js";
import { hidden, withCover, withGuess, withTurn } from "./state.js";

const RIVAL = { red: "blue", blue: "red" };

function begin(state) {
  return state;
}

function agentsLeft(state) {
  return { red: hidden(state, "red").length, blue: hidden(state, "blue").length };
}

/** With one team, the enemy's turn is a cover that must be made. */
function owesCover(state) {
  return state.options.oneTeam && state.coverer !== null;
}

function givers(state) {
  if (owesCover(state)) return [];
  const isFirst = state.options.oneTeam || !state.turns.length;
  return [isFirst ? startingTeam(state.key) : RIVAL[state.turns.at(-1).side]];
}

function guessers(state) {
  return [state.turns.at(-1).side];
}

function guessLimit(state) {
  const { number } = state.turns.at(-1);
  if (number === null || number === UNLIMITED) return null;
  return number || state.options.strictCount ? number + 1 : null;
}

function checkClue(state) {
  if (owesCover(state)) {
    throw new IllegalMoveError(
      "cover-due",
      `First cover a ${state.coverer} agent, in place of the enemy's turn.`,
    );
  }
}

function guess(state, team, cell) {
  const result = identity(state.key, cell);
  state = withCover(withGuess(state, cell, result), cell, result);
  if (result === "assassin") {
    const winner = state.options.oneTeam ? null : RIVAL[team];
    return [{ ...state, phase: "lost", ending: "assassin", winner }, result];
  }
  if (result in RIVAL && !hidden(state, result).length) return [finish(state, result), result];
  const goesOn = result === team && state.turns.at(-1).guesses.length !== guessLimit(state);
  return [goesOn ? state : stop(state), result];
}

function stop(state) {
  const coverer = state.options.oneTeam ? RIVAL[state.turns.at(-1).side] : null;
  return { ...state, phase: "clue", coverer };
}

function penalty(state) {
  const coverer = RIVAL[state.turns.at(-1).side];
  return { ...withTurn(state, { penalty: true }), phase: "clue", coverer };
}

function cover(state, cell) {
  const team = state.coverer;
  if (identity(state.key, cell) !== team) {
    throw new IllegalMoveError("wrong-cover", `Only a ${team} agent may be covered.`);
  }
  state = { ...withCover(state, cell, team), coverer: null };
  return [hidden(state, team).length ? state : finish(state, team), team];
}

/** The end of a game in which all of a team's agents are covered. */
function finish(state, team) {
  if (!state.options.oneTeam) return { ...state, phase: "won", ending: "agents", winner: team };
  if (team !== startingTeam(state.key)) return { ...state, phase: "lost", ending: "enemy-agents" };
  const score = hidden(state, RIVAL[team]).length;
  return { ...state, phase: "won", ending: "agents", winner: team, score };
}

export const classic = {
  SIDES: ["red", "blue"],
  ROTATIONS: [0, 90, 180, 270],
  begin,
  agentsLeft,
  givers,
  guessers,
  guessLimit,
  checkClue,
  guess,
  stop,
  penalty,
  cover,
};
