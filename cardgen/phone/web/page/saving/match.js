// One game in play: its options and moves, saved after every change.

import { encode } from "../../game/codes/code.js";
import { formatMove, parseMove } from "../../game/referee/moves.js";
import { makeOutcome, play, start } from "../../game/referee/play.js";
import { loadGame, saveGame } from "./storage.js";

/** @import { Move } from "../../game/referee/moves.js" */
/** @import { Outcome } from "../../game/referee/play.js" */
/** @import { Options, State } from "../../game/referee/state.js" */
/** @import { Game } from "../../game/rules/board.js" */

export class Match {
  isSaved = true;
  /** @type {string[]} */
  moves = [];

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.code = encode(game, "table");
    this.latest = makeOutcome(start(game));
  }

  get state() {
    return this.latest.state;
  }

  /** Take up what is saved, if it is sound, and say whether that changed the game. */
  restore() {
    const position = () => JSON.stringify([this.state.options, this.moves]);
    const before = position();
    const saved = loadGame(this.code);
    if (saved && this.allows(saved.options, saved.moves)) this.takeUp(saved.options, saved.moves);
    return position() !== before;
  }

  /**
   * Whether a game with these options would accept every one of the moves.
   * @param {Options} options
   * @param {string[]} moves
   */
  allows(options, moves) {
    try {
      return playAll(start(this.game, options), moves).accepted;
    } catch {
      return false;
    }
  }

  /**
   * The outcome that these moves would have.
   * @param {Move[]} moves
   */
  foresee(moves) {
    return playAll(this.state, moves.map(formatMove));
  }

  /**
   * Play all of the moves or none.
   * @param {Move[]} moves
   */
  play(moves) {
    const outcome = this.foresee(moves);
    if (outcome.accepted) this.reset(this.state.options, [...this.moves, ...moves.map(formatMove)]);
    return outcome;
  }

  /** Take back one tap. A spoken clue goes too: it was played by the same tap. */
  undo() {
    const moves = this.moves.slice(0, -1);
    const { kind, word, number } = moves.length ? parseMove(moves[moves.length - 1]) : {};
    if (kind === "clue" && word === null && number === null) moves.pop();
    this.reset(this.state.options, moves);
  }

  /** @param {Options} options @param {string[]} [moves] */
  reset(options, moves = []) {
    this.takeUp(options, moves);
    this.isSaved = saveGame(this.code, this.state.options, moves);
  }

  /** @param {Options} options @param {string[]} moves */
  takeUp(options, moves) {
    this.latest = playAll(start(this.game, options), moves);
    this.moves = moves;
  }
}

/**
 * The outcome of the last line, or of the first that is refused.
 * @type {(state: State, lines: string[]) => Outcome}
 */
function playAll(state, lines) {
  /** @param {Outcome} outcome @param {string} line */
  const next = (outcome, line) => (outcome.accepted ? play(outcome.state, line) : outcome);
  return lines.reduce(next, makeOutcome(state));
}
