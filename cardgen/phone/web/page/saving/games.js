// Saved games, in every format. docs/formats.md describes them.

import { CodeError, decode, encode } from "../../game/codes/code.js";
import { settingLines } from "../../game/referee/settings.js";
import { usualOptions } from "../../game/referee/state.js";
import { forgetRecord, isKept, loadRecord, recordNames, saveRecord } from "./storage.js";

/** @import { Options } from "../../game/referee/state.js" */
/** @import { Game } from "../../game/rules/board.js" */
/** @import { KeySide } from "../../game/rules/variants.js" */

/**
 * @typedef {object} SavedGame
 * @property {number} saved when, in milliseconds
 * @property {string[][]} steps the lines that each tap played
 * @property {number} done how many of the steps stand; the others have been undone
 * @property {?KeySide} me who holds this phone, if the players are apart
 */

/** @typedef {{format: 1, saved: number, options: Options, moves: string[]}} FormatOne */

const GAME = "game:";
const FORMAT = 2;

/**
 * A game is saved under its table code, since two games may share a short id.
 * @type {(game: Game) => string}
 */
function nameOf(game) {
  return GAME + encode(game, "table");
}

/**
 * What is saved of a game, or null if there is nothing in a format that this version knows.
 * @type {(game: Game) => ?SavedGame}
 */
export function loadGame(game) {
  const record = /** @type {?(FormatOne | (SavedGame & {format: 2}))} */ (loadRecord(nameOf(game)));
  if (record?.format === FORMAT) return record;
  if (record?.format !== 1 || !Array.isArray(record.moves)) return null;
  const usual = usualOptions(game);
  const steps = asSteps([...settingLines(usual, { ...usual, ...record.options }), ...record.moves]);
  return { saved: record.saved, steps, done: steps.length, me: null };
}

/** @type {(game: Game, record: SavedGame) => void} */
export function saveGame(game, record) {
  saveRecord(nameOf(game), { ...record, format: FORMAT });
}

/**
 * Whether anything is saved for the game, even what this version cannot read.
 * @type {(game: Game) => boolean}
 */
export function hasRecord(game) {
  return recordNames().includes(nameOf(game));
}

/** @type {(game: Game) => boolean} */
export function outlastsPage(game) {
  return isKept(nameOf(game));
}

/** @type {(game: Game) => void} */
export function forgetGame(game) {
  forgetRecord(nameOf(game));
}

/**
 * Each game that has a record, and a code that this version can read.
 * @type {() => Game[]}
 */
export function savedGames() {
  return recordNames().flatMap((name) => {
    try {
      return name.startsWith(GAME) ? decode(name.slice(GAME.length)).game : [];
    } catch (error) {
      if (!(error instanceof CodeError)) throw error;
      return [];
    }
  });
}

/**
 * Lines, grouped by the taps that played them: a clue that was only spoken goes with the next.
 * @type {(lines: string[]) => string[][]}
 */
export function asSteps(lines) {
  /** @type {string[][]} */
  const steps = [];
  for (const [at, line] of lines.entries()) {
    if (at && /^clue \w+$/.test(lines[at - 1])) steps[steps.length - 1].push(line);
    else steps.push([line]);
  }
  return steps;
}
