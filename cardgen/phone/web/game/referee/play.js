// The referee: whose move it is, and what a move does.
//
//   let state = start(game, { strictCount: true });
//   const outcome = play(state, "clue a"); // or "clue a weather 2", "guess 17", "stop"...
//   if (outcome.accepted) state = outcome.state;
//   draw(summary(state));

import { cellsOf, findCell } from "../rules/board.js";
import { defects } from "../rules/keys.js";
import { classic } from "./classic.js";
import { duet } from "./duet.js";
import { IllegalMoveError, formatMove, parseMove } from "./moves.js";
import { allowsOptions, standingKey, withSettings } from "./settings.js";
import { turnInHand, usualOptions, withEvent } from "./state.js";

/** @import { Message } from "../../locales/messages.js" */
/** @import { Game } from "../rules/board.js" */
/** @import { Identity } from "../rules/keys.js" */
/** @import { Side, Team } from "../rules/variants.js" */
/** @import { ClueNumber, Move, MoveKind, Refusal } from "./moves.js" */
/** @import { Options, State } from "./state.js" */

/**
 * What `duet` and `classic` both answer.
 * @typedef {object} Rulebook
 * @property {Side[]} SIDES
 * @property {(state: State) => State} begin
 * @property {(state: State, options: Options) => State} amend
 * @property {(state: State) => number | Record<Team, number>} agentsLeft
 * @property {(state: State) => Side[]} givers
 * @property {(state: State) => Side[]} guessers
 * @property {(state: State) => ?number} guessLimit
 * @property {(state: State, side: Side, number: ClueNumber) => void} checkClue
 * @property {(state: State, guesser: Side, cell: number) => [State, Identity]} guess
 * @property {(state: State) => State} stop
 * @property {(state: State) => boolean} takesLatePenalty
 * @property {(state: State) => State} penalty
 */

/**
 * It has no ruling on a clue: the page asks `judgeClue` itself, once the word forms have loaded.
 * @typedef {object} Outcome
 * @property {State} state the same one, if the move is refused
 * @property {boolean} accepted
 * @property {?number} cell that of a guess or a cover
 * @property {?Identity} result what that cell is
 * @property {?Refusal} refusal for programs
 * @property {?Message} reason for players
 */

/** @type {(game: Game) => Rulebook} */
export function rulebook(game) {
  return game.rules === "duet" ? duet : classic;
}

/**
 * The state before the first clue. Throws a RangeError for an invalid key or options.
 * @type {(game: Game, chosen?: Partial<Options>) => State}
 */
export function start(game, chosen = {}) {
  const options = { ...usualOptions(game), ...chosen };
  if (defects(game.key).length) throw new RangeError("This key breaks the rules.");
  if (!allowsOptions(game, options)) throw new RangeError("The rules do not allow these options.");
  return rulebook(game).begin({
    game,
    options,
    key: standingKey(game, options.rotation),
    phase: "clue",
    turns: [],
    covers: {},
    marks: [],
    tokens: 0,
    mistakes: 0,
    stops: 0,
    coverer: null,
    ending: null,
    winner: null,
    score: null,
    log: [],
  });
}

/**
 * Play a move, or a line that holds one.
 * @type {(state: State, move: Move | string) => Outcome}
 */
export function play(state, move) {
  try {
    return apply(state, parseMove(typeof move === "string" ? move : formatMove(move)));
  } catch (error) {
    if (!(error instanceof IllegalMoveError)) throw error;
    return { ...makeOutcome(state), accepted: false, refusal: error.refusal, reason: error.cause };
  }
}

/** @type {(state: State, cell?: number | null, result?: Identity | null) => Outcome} */
function makeOutcome(state, cell = null, result = null) {
  return { state, accepted: true, cell, result, refusal: null, reason: null };
}

/**
 * Who may give a clue now.
 * @type {(state: State) => Side[]}
 */
export function givers(state) {
  return state.phase === "clue" ? rulebook(state.game).givers(state) : [];
}

/**
 * Who may guess now. In Duet that is a clue giver's partner.
 * @type {(state: State) => Side[]}
 */
export function guessers(state) {
  const isGuessing = state.phase === "guess" || state.phase === "sudden-death";
  return isGuessing ? rulebook(state.game).guessers(state) : [];
}

/**
 * Who may be given a penalty: the latest clue's giver, even just after that turn.
 * @type {(state: State) => ?Side}
 */
export function payer(state) {
  const isLate = state.phase === "clue" && rulebook(state.game).takesLatePenalty(state);
  const isOpen = state.turns.length > 0 && (state.phase === "guess" || isLate);
  return isOpen && !turnInHand(state).penalty ? turnInHand(state).side : null;
}

/**
 * The kinds of move that carry the game on now.
 * @type {(state: State) => MoveKind[]}
 */
export function openMoves(state) {
  const turn = state.phase === "guess" ? turnInHand(state) : null;
  /** @type {[MoveKind, unknown][]} */
  const isOpen = [
    ["clue", givers(state).length],
    ["guess", guessers(state).length],
    ["stop", turn?.guesses.length],
    ["penalty", turn && !turn.penalty],
    ["cover", state.coverer],
  ];
  return isOpen.filter(([, may]) => may).map(([kind]) => kind);
}

/**
 * The words against which a clue is judged; a clue may name what a picture shows.
 * @type {(state: State) => string[]}
 */
export function uncovered({ game, covers }) {
  const showing = cellsOf(game).filter(({ number }) => !(number in covers));
  return showing.flatMap(({ word, isPicture }) => (word && !isPicture ? [word] : []));
}

/** @type {(state: State, move: Required<Move>) => Outcome} */
function apply(state, { kind, side, word, number }) {
  if (state.ending) throw new IllegalMoveError("game-over");
  if (kind === "set") return set(state, word ?? "");
  if (kind === "clue" && side) return clue(state, side, word, number);
  if (kind === "cover") return cover(state, word ?? "");
  if (kind === "penalty" && side) return penalty(state, side);
  if (state.phase === "clue") throw new IllegalMoveError("no-clue");
  if (kind === "guess") return guess(state, ...guesserAndWord(state, side, word ?? ""));
  checkTurn(state, kind);
  if (kind === "penalty") return penalty(state, turnInHand(state).side);
  return makeOutcome(rulebook(state.game).stop(withEvent(state, "stop")));
}

/** @type {(state: State, settings: string) => Outcome} */
function set(state, settings) {
  const options = withSettings(state.game, state.options, settings);
  const isRevealed = state.log.some((event) => event.cell);
  if (options.rotation !== state.options.rotation && isRevealed) {
    throw new IllegalMoveError("key-in-play");
  }
  state = { ...state, key: standingKey(state.game, options.rotation) };
  state = withEvent(state, "set", { word: settings });
  return makeOutcome(rulebook(state.game).amend(state, options));
}

/** @type {(state: State, side: Side) => Outcome} */
function penalty(state, side) {
  checkSide(state, side);
  if (side !== payer(state)) throw new IllegalMoveError("wrong-payer", { side });
  return makeOutcome(rulebook(state.game).penalty(withEvent(state, "penalty", { side })));
}

/** @type {(state: State, side: Side, word: ?string, number: ClueNumber) => Outcome} */
function clue(state, side, word, number) {
  checkSide(state, side);
  if (state.phase === "sudden-death") throw new IllegalMoveError("no-more-clues");
  if (state.phase === "guess") throw new IllegalMoveError("turn-not-over");
  rulebook(state.game).checkClue(state, side, number);
  if (!givers(state).includes(side)) {
    throw new IllegalMoveError("wrong-giver", { side: givers(state)[0] });
  }
  const turn = { side, word, number, guesses: [], penalty: false };
  state = withEvent(state, "clue", { side, word, number });
  return makeOutcome({ ...state, phase: "guess", turns: [...state.turns, turn], coverer: null });
}

/** @type {(state: State, side: ?Side, word: string) => Outcome} */
function guess(state, side, word) {
  if (side !== null) checkSide(state, side);
  if (side === null && state.phase === "sudden-death") throw new IllegalMoveError("no-guesser");
  const [guesser] = guessers(state);
  if (side !== null && !guessers(state).includes(side)) {
    throw new IllegalMoveError("wrong-guesser", { side: guesser });
  }
  const cell = openCell(state, word);
  const [next, result] = rulebook(state.game).guess(state, side ?? guesser, cell);
  return makeOutcome(next, cell, result);
}

/**
 * In `guess blue whale`, is blue the guesser or a part of the board's word?
 * @type {(state: State, side: ?Side, word: string) => [?Side, string]}
 */
function guesserAndWord({ game, phase }, side, word) {
  if (side === null || (phase === "sudden-death" && findCell(game, word))) return [side, word];
  return findCell(game, `${side} ${word}`) ? [null, `${side} ${word}`] : [side, word];
}

/** @type {(state: State, word: string) => Outcome} */
function cover(state, word) {
  if (state.coverer === null) throw new IllegalMoveError("no-cover");
  const cell = openCell(state, word);
  const [next, result] = classic.cover(state, state.coverer, cell);
  return makeOutcome(next, cell, result);
}

/** @type {(state: State, kind: MoveKind) => void} */
function checkTurn(state, kind) {
  if (state.phase === "sudden-death") throw new IllegalMoveError("only-guesses");
  if (openMoves(state).includes(kind)) return;
  if (kind === "stop") throw new IllegalMoveError("no-guess");
  throw new IllegalMoveError("second-penalty");
}

/** @type {(state: State, side: Side) => void} */
function checkSide(state, side) {
  const { SIDES } = rulebook(state.game);
  if (!SIDES.includes(side)) throw new IllegalMoveError("wrong-side", { sides: SIDES });
}

/** @type {(state: State, word: string) => number} */
function openCell(state, word) {
  const cell = findCell(state.game, word);
  if (cell === null) {
    const wanted = state.game.words ? "word" : "cell";
    const last = state.game.variant.cellCount;
    throw new IllegalMoveError("no-such-cell", { word, wanted, last });
  }
  if (cell in state.covers) throw new IllegalMoveError("covered");
  return cell;
}
