// The rules of Duet.

import { identity } from "../rules/keys.js";
import { IllegalMoveError, UNLIMITED } from "./moves.js";
import { hidden, withCover, withGuess, withTurn } from "./state.js";

const PARTNER = { a: "b", b: "a" };
const POINTS_PER_TOKEN = 3;

function begin(state) {
  const { tokens, mistakes } = state.options;
  return { ...state, tokens, mistakes: mistakes ?? tokens };
}

function sidesWithAgents(state) {
  return ["a", "b"].filter((side) => hidden(state, "agent", side).length);
}

/** One count for both sides: two would tell whether a found word was an agent on both. */
function agentsLeft(state) {
  return new Set([...hidden(state, "agent", "a"), ...hidden(state, "agent", "b")]).size;
}

function givers(state) {
  const sides = sidesWithAgents(state);
  const run = state.options.looseTurns ? 2 : 1;
  const latest = state.turns.slice(-run);
  const rested = sides.filter((side) => latest.filter((turn) => turn.side === side).length < run);
  return rested.length ? rested : sides;
}

function guessers(state) {
  const judges = state.phase === "guess" ? [state.turns.at(-1).side] : sidesWithAgents(state);
  return judges.map((side) => PARTNER[side]).sort();
}

function guessLimit(state) {
  const { number } = state.turns.at(-1);
  return state.options.strictCount && number !== null ? Math.max(number, 1) : null;
}

function checkClue(state, side, number) {
  if (number === UNLIMITED) {
    throw new IllegalMoveError("unlimited", "In Duet a clue's number is from 0 to 9.");
  }
  if (!sidesWithAgents(state).includes(side)) {
    throw new IllegalMoveError(
      "side-finished",
      `${side.toUpperCase()} has no agents left, and gives no more clues.`,
    );
  }
}

/** The next state, and what the cell is on the side of the guesser's partner. */
function guess(state, guesser, cell) {
  const side = PARTNER[guesser];
  if (state.marks.some((mark) => mark.cell === cell && mark.side === side)) {
    throw new IllegalMoveError(
      "marked",
      `That is already marked as a bystander on side ${side.toUpperCase()}.`,
    );
  }
  const result = identity(state.key, cell, side);
  if (state.phase === "guess") state = withGuess(state, cell, result);
  if (result === "bystander") return [afterBystander(withMark(state, cell, side)), result];
  state = withCover(state, cell, result);
  return [result === "agent" ? afterAgent(state, side) : lose(state, "assassin"), result];
}

function stop(state) {
  return spend({ ...state, phase: "clue", stops: state.stops + 1 }, 1);
}

function penalty(state) {
  return spend(withTurn(state, { penalty: true }), 1);
}

function withMark(state, cell, side) {
  if (state.marks.some((mark) => mark.cell === cell)) state = withCover(state, cell, "bystander");
  return { ...state, marks: [...state.marks, { cell, side }] };
}

function afterAgent(state, side) {
  if (!agentsLeft(state)) return win(state);
  if (state.phase === "sudden-death") return state;
  const isCounted = state.turns.at(-1).guesses.length === guessLimit(state);
  return isCounted || !sidesWithAgents(state).includes(side) ? stop(state) : state;
}

function afterBystander(state) {
  if (state.phase === "sudden-death") return lose(state, "sudden-death");
  if (state.mistakes) return spend({ ...state, phase: "clue", mistakes: state.mistakes - 1 }, 1);
  if (state.tokens === 1) return lose(spend(state, 1), "mistakes");
  return spend({ ...state, phase: "clue" }, 2);
}

function spend(state, count) {
  const tokens = state.tokens - count;
  const phase = tokens ? state.phase : "sudden-death";
  return { ...state, phase, tokens, mistakes: Math.min(state.mistakes, tokens) };
}

function win(state) {
  const isSuddenDeath = state.phase === "sudden-death";
  if (!isSuddenDeath) state = spend(state, 1);
  const score = POINTS_PER_TOKEN * state.tokens + state.stops - (isSuddenDeath ? 1 : 0);
  return { ...state, phase: "won", ending: "agents", score };
}

function lose(state, ending) {
  return { ...state, phase: "lost", ending };
}

export const duet = {
  SIDES: ["a", "b"],
  ROTATIONS: [0, 180],
  begin,
  agentsLeft,
  givers,
  guessers,
  guessLimit,
  checkClue,
  guess,
  stop,
  penalty,
};
