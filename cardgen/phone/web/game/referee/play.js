// The referee: whose move it is, and what a move does.
//
//   let state = start(game, { tokens: 11 });
//   const outcome = play(state, "clue a"); // or "clue a weather 2", "guess 17", "stop"...
//   if (outcome.accepted) state = outcome.state;
//   draw(summary(state));
//
// To save a game keep its options and accepted lines; to undo, `replay` all but the last.

import { findCell, hasBoard } from "../rules/board.js";
import { classic } from "./classic.js";
import { duet } from "./duet.js";
import { defects, readingOrder } from "../rules/keys.js";
import { IllegalMoveError, KINDS, formatMove, parseMove } from "./moves.js";
import { DEFAULT_OPTIONS, MAX_TOKENS } from "./state.js";
import { variantOf } from "../rules/variants.js";

/** The rules of a game. Its SIDES give clues, and its ROTATIONS are those of a plain key. */
export function rulebook(game) {
  return game.rules === "duet" ? duet : classic;
}

/** The degrees by which a game's key may be turned. Only a square one can stand on its side. */
export function rotations(game) {
  const { columns, rows } = variantOf(game.key);
  if (hasBoard(game)) return [0];
  return rulebook(game).ROTATIONS.filter((degrees) => columns === rows || degrees % 180 === 0);
}

/** The state before the first clue. Throws a RangeError for an invalid key or options. */
export function start(game, options = {}) {
  options = { tokens: variantOf(game.key).tokens, ...DEFAULT_OPTIONS, ...options };
  checkStart(game, options);
  const turn = (side) => turned(side, variantOf(game.key).columns, options.rotation);
  return rulebook(game).begin({
    game,
    options,
    key: { a: turn(game.key.a), b: game.key.b && turn(game.key.b) },
    phase: "clue",
    turns: [],
    covers: {},
    marks: [],
    tokens: null,
    mistakes: null,
    stops: 0,
    coverer: null,
    ending: null,
    winner: null,
    score: null,
  });
}

/**
 * Play a move, or a line that holds one. A refused move gives back the same state, with the
 * `reason` for players and a `refusal` name for programs. `cell` and `result` are those of a
 * guess or a cover.
 *
 * @returns {{state, accepted: boolean, refusal: ?string, reason: ?string, cell: ?number,
 *   result: ?("agent"|"bystander"|"assassin"|"red"|"blue")}}
 */
export function play(state, move) {
  const outcome = { state, accepted: true, refusal: null, reason: null, cell: null, result: null };
  try {
    return { ...outcome, ...apply(state, parseMove(move.kind ? formatMove(move) : move)) };
  } catch (error) {
    if (!(error instanceof IllegalMoveError)) throw error;
    return { ...outcome, accepted: false, refusal: error.refusal, reason: error.message };
  }
}

/** The state after these lines or moves. */
export function replay(game, options, moves) {
  return moves.reduce((state, move) => play(state, move).state, start(game, options));
}

/** Who may give a clue now. */
export function givers(state) {
  return state.phase === "clue" ? rulebook(state.game).givers(state) : [];
}

/** Who may guess now. In Duet that is a clue giver's partner. */
export function guessers(state) {
  const isGuessing = state.phase === "guess" || state.phase === "sudden-death";
  return isGuessing ? rulebook(state.game).guessers(state) : [];
}

/** The kinds of move that can be played now. */
export function openMoves(state) {
  const turn = state.phase === "guess" ? state.turns.at(-1) : null;
  const isOpen = {
    clue: givers(state).length > 0,
    guess: guessers(state).length > 0,
    stop: turn !== null && turn.guesses.length > 0,
    penalty: turn !== null && !turn.penalty,
    cover: state.coverer !== null,
  };
  return KINDS.filter((kind) => isOpen[kind]);
}

/** The words against which a clue is judged; a clue may name what a picture shows. */
export function uncovered({ game, covers }) {
  const isFree = (cell) => cell in covers || game.pictures.includes(cell);
  return (game.words ?? []).filter((_, at) => !isFree(at + 1));
}

/** What a move must call a tapped cell: its number, unless that is another cell's word. */
export function nameCell(game, cell) {
  return findCell(game, String(cell)) === cell ? String(cell) : game.words[cell - 1];
}

/**
 * All that the whole table may know, and nothing else.
 *
 * `agentsLeft` is a number in Duet and {red, blue} in classic. `guessesLeft` is null without a
 * limit. `coverer` is the team of which an agent may be covered (must be, with one team). `ending`
 * is agents, assassin, sudden-death, mistakes or enemy-agents. `cells` holds {cover, marks} for
 * each cell: an identity or null, and the sides on which the cell was met as a bystander.
 */
export function summary(state) {
  const rules = rulebook(state.game);
  const limit = state.phase === "guess" ? rules.guessLimit(state) : null;
  return {
    phase: state.phase,
    openMoves: openMoves(state),
    givers: givers(state),
    guessers: guessers(state),
    coverer: state.coverer,
    guessesLeft: limit === null ? null : limit - state.turns.at(-1).guesses.length,
    tokens: state.tokens,
    mistakes: state.mistakes,
    agentsLeft: rules.agentsLeft(state),
    ending: state.ending,
    winner: state.winner,
    score: state.score,
    turns: state.turns,
    cells: readingOrder(state.key).map((cell) => ({
      cover: state.covers[cell] ?? null,
      marks: state.marks.filter((mark) => mark.cell === cell).map((mark) => mark.side),
    })),
  };
}

function checkStart(game, { tokens, mistakes, rotation }) {
  const isWithin = (number, low, high) =>
    Number.isInteger(number) && low <= number && number <= high;
  if (defects(game.key).length) throw new RangeError("This key breaks the rules.");
  if (!isWithin(tokens, 1, MAX_TOKENS)) throw new RangeError(`Cannot play with ${tokens} tokens.`);
  if (mistakes !== null && !isWithin(mistakes, 0, tokens)) {
    throw new RangeError(`Cannot allow ${mistakes} mistakes.`);
  }
  if (!rotations(game).includes(rotation)) {
    throw new RangeError(`This key cannot be turned by ${rotation} degrees.`);
  }
}

/** A side as it reads once the card is turned clockwise. */
function turned(side, columns, rotation) {
  if (!rotation) return side;
  const rows = side.length / columns;
  const source = (at) => side.length - columns * (1 + (at % rows)) + Math.floor(at / rows);
  return turned([...side].map((_, at) => side[source(at)]).join(""), rows, rotation - 90);
}

function apply(state, move) {
  const rules = rulebook(state.game);
  if (state.ending) throw new IllegalMoveError("game-over", "The game is over.");
  if (move.kind === "clue") return { state: clue(state, move) };
  if (move.kind === "cover") return cover(state, move);
  if (state.phase === "clue") throw new IllegalMoveError("no-clue", "A clue comes first.");
  if (move.kind === "guess") return guess(state, move);
  checkTurn(state, move);
  return { state: move.kind === "stop" ? rules.stop(state) : rules.penalty(state) };
}

function clue(state, { side, word, number }) {
  checkSide(state, side);
  if (state.phase === "sudden-death") {
    throw new IllegalMoveError("no-more-clues", "There are no clues in sudden death.");
  }
  if (state.phase === "guess") {
    throw new IllegalMoveError("turn-not-over", "The turn is not over: guess, or stop.");
  }
  rulebook(state.game).checkClue(state, side, number);
  if (!givers(state).includes(side)) {
    throw new IllegalMoveError("wrong-giver", `${named(givers(state)[0])} gives the next clue.`);
  }
  const turn = { side, word, number, guesses: [], penalty: false };
  return { ...state, phase: "guess", turns: [...state.turns, turn], coverer: null };
}

function guess(state, move) {
  const [side, word] = guesserAndWord(state, move);
  if (side !== null) checkSide(state, side);
  if (side === null && state.phase === "sudden-death") {
    throw new IllegalMoveError("no-guesser", "In sudden death, say who guesses: guess b 17.");
  }
  const [guesser] = guessers(state);
  if (side !== null && !guessers(state).includes(side)) {
    throw new IllegalMoveError("wrong-guesser", `Only ${named(guesser)} may guess now.`);
  }
  const cell = openCell(state, word);
  const [next, result] = rulebook(state.game).guess(state, side ?? guesser, cell);
  return { state: next, cell, result };
}

/** In `guess blue whale`, is blue the guesser or a part of the board's word? */
function guesserAndWord(state, { side, word }) {
  const isCell = (text) => findCell(state.game, text) !== null;
  if (side === null || (state.phase === "sudden-death" && isCell(word))) return [side, word];
  return isCell(`${side} ${word}`) ? [null, `${side} ${word}`] : [side, word];
}

function cover(state, { word }) {
  if (state.coverer === null) {
    throw new IllegalMoveError("no-cover", "Nobody may cover an agent now.");
  }
  const cell = openCell(state, word);
  const [next, result] = classic.cover(state, cell);
  return { state: next, cell, result };
}

function checkTurn(state, { kind }) {
  if (state.phase === "sudden-death") {
    throw new IllegalMoveError("only-guesses", "Sudden death has only guesses.");
  }
  if (openMoves(state).includes(kind)) return;
  if (kind === "stop") throw new IllegalMoveError("no-guess", "Guess at least once, then stop.");
  throw new IllegalMoveError("second-penalty", "This clue has had its penalty.");
}

function checkSide(state, side) {
  const { SIDES } = rulebook(state.game);
  if (!SIDES.includes(side)) {
    throw new IllegalMoveError("wrong-side", `The sides of this game are ${SIDES.join(" and ")}.`);
  }
}

function openCell(state, word) {
  const cell = findCell(state.game, word);
  if (cell === null) {
    const wanted = state.game.words ? "a word on the board or a cell" : "a cell";
    const last = state.key.a.length;
    throw new IllegalMoveError("no-such-cell", `${word} is not ${wanted} from 1 to ${last}.`);
  }
  if (cell in state.covers) throw new IllegalMoveError("covered", "That is already covered.");
  return cell;
}

function named(side) {
  return side[0].toUpperCase() + side.slice(1);
}
