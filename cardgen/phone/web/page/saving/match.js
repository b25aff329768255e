// One game on this phone: a log of steps, which is replayed as it happened and saved as it grows.

import { encode } from "../../game/codes/code.js";
import { play, start } from "../../game/referee/play.js";
import { settingLines } from "../../game/referee/settings.js";
import { usualOptions } from "../../game/referee/state.js";
import { asSteps, hasRecord, loadGame, saveGame } from "./games.js";

/** @import { Outcome } from "../../game/referee/play.js" */
/** @import { Options, State } from "../../game/referee/state.js" */
/** @import { Game } from "../../game/rules/board.js" */
/** @import { SavedGame } from "./games.js" */

// The one line that is no move: it begins a new game with the same key.
const RESTART = "restart";

export class Match {
  /** @type {SavedGame} */
  record = { saved: 0, steps: [], done: 0, me: null };

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.code = encode(game, "table");
    this.state = start(game);
    this.restore();
  }

  get hasBegun() {
    return this.state.turns.length > 0;
  }

  get canUndo() {
    return this.record.done > 0;
  }

  get canRedo() {
    return this.record.done < this.record.steps.length;
  }

  /** The steps that stand. */
  get steps() {
    return this.record.steps.slice(0, this.record.done);
  }

  /** The moves of the game on the table, without those of an earlier one. */
  get moves() {
    const lines = this.steps.flat();
    return lines.slice(lines.lastIndexOf(RESTART) + 1);
  }

  /** Take up what is saved, if it is sound, and say whether that changed the game. */
  restore() {
    const saved = loadGame(this.game);
    /** @param {SavedGame} record */
    const position = ({ steps, done, me }) => JSON.stringify([steps, done, me]);
    if (!saved) return false;
    const isNew = position(saved) !== position(this.record);
    try {
      const { steps, done } = saved;
      const standing = playAll(start(this.game), steps.slice(0, done).flat());
      if (!standing.accepted || !playAll(standing.state, steps.slice(done).flat()).accepted) {
        return false;
      }
      [this.record, this.state] = [saved, standing.state];
      return isNew;
    } catch {
      return false;
    }
  }

  /** Put the game on this phone's list, without touching a record that cannot be read. */
  enlist() {
    if (!hasRecord(this.game)) this.save({});
  }

  /**
   * The outcome that these lines would have.
   * @param {string[]} lines
   */
  foresee(lines) {
    return playAll(this.state, lines);
  }

  /**
   * Play all of the lines as one step, or none of them.
   * @param {string[]} lines
   */
  play(lines) {
    const outcome = this.foresee(lines);
    if (outcome.accepted && lines.length) this.continueWith([...this.steps, lines]);
    return outcome;
  }

  /** Take back one step, and give its lines. */
  undo() {
    this.save({ done: this.record.done - 1 });
    return this.record.steps[this.record.done];
  }

  redo() {
    this.save({ done: this.record.done + 1 });
  }

  /** @param {Options} options */
  restart(options = this.state.options) {
    const settings = settingLines(usualOptions(this.game), options);
    this.continueWith([...this.latestGame(), [RESTART, ...settings]]);
  }

  /**
   * Whether another phone's moves make a game.
   * @param {string[]} moves
   */
  allows(moves) {
    return this.foresee([RESTART, ...moves]).accepted;
  }

  /**
   * Go on with another phone's moves in place of this one's.
   * @param {string[]} moves
   */
  takeOver(moves) {
    const earlier = this.canUndo ? [...this.latestGame(), [RESTART]] : [];
    this.continueWith([...earlier, ...asSteps(moves)]);
  }

  /** What is kept of the log at a new start, so that a key may be used for years. */
  latestGame() {
    const beginning = this.steps.map(([line]) => line).lastIndexOf(RESTART);
    return this.hasBegun ? this.steps.slice(Math.max(beginning, 0)) : this.steps;
  }

  /** @param {string[][]} steps */
  continueWith(steps) {
    this.save({ steps, done: steps.length });
  }

  /** @param {Partial<SavedGame>} changes */
  save(changes) {
    this.record = { ...this.record, ...changes, saved: Date.now() };
    this.state = playAll(start(this.game), this.steps.flat()).state;
    saveGame(this.game, this.record);
  }
}

/**
 * The state after the lines, and the reason if one of them is refused.
 * @type {(state: State, lines: string[]) => Pick<Outcome, "state" | "accepted" | "reason">}
 */
function playAll(state, lines) {
  for (const line of lines) {
    const outcome = line === RESTART ? null : play(state, line);
    if (outcome && !outcome.accepted) return outcome;
    state = outcome?.state ?? start(state.game);
  }
  return { state, accepted: true, reason: null };
}
