// What the phone remembers. Where storage is blocked or full, it lasts until the page is closed.

import { CodeError, decode } from "../../game/codes/code.js";

/** @import { Options } from "../../game/referee/state.js" */
/** @import { Game } from "../../game/rules/board.js" */

/**
 * @typedef {{saved: number, options: Options, moves: string[]}} SavedGame
 * @typedef {{code: string, game: Game, saved: number}} ListedGame
 */

const PREFIX = "cardgen:";
const GAME = "game:";
const FORMAT = 1;
const MAX_SAVED_GAMES = 50;

/** @type {Map<string, object>} */
const unsaved = new Map();

/**
 * The record under a name, or null if there is none in a format that this version knows.
 * @type {(name: string) => ?object}
 */
export function loadRecord(name) {
  try {
    const record = unsaved.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "{}");
    return record.format === FORMAT ? record : null;
  } catch {
    return null;
  }
}

/**
 * Whether the record will outlast the page.
 * @type {(name: string, fields: object) => boolean}
 */
export function saveRecord(name, fields) {
  const record = { format: FORMAT, ...fields };
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(record));
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, record);
    return false;
  }
}

/**
 * A game is saved under its table code, since two games may share a short id.
 * @type {(code: string) => ?SavedGame}
 */
export function loadGame(code) {
  return /** @type {?SavedGame} */ (loadRecord(GAME + code));
}

/** @type {(code: string, options: Options, moves: string[]) => boolean} */
export function saveGame(code, options, moves) {
  const others = savedCodes().filter((other) => other.code !== code);
  for (const other of others.slice(MAX_SAVED_GAMES - 1)) forgetGame(other.code);
  return saveRecord(GAME + code, { saved: Date.now(), options, moves });
}

/** @type {(code: string) => void} */
export function forgetGame(code) {
  localStorage.removeItem(PREFIX + GAME + code);
}

/**
 * Each saved game that this version can read, latest first.
 * @type {() => ListedGame[]}
 */
export function savedGames() {
  return savedCodes().flatMap(({ code, saved }) => {
    try {
      return { code, game: decode(code).game, saved };
    } catch (error) {
      if (!(error instanceof CodeError)) throw error;
      return [];
    }
  });
}

/** @type {() => {code: string, saved: number}[]} */
function savedCodes() {
  try {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(PREFIX + GAME))
      .map((name) => name.slice((PREFIX + GAME).length))
      .map((code) => ({ code, saved: loadGame(code)?.saved ?? 0 }))
      .filter(({ saved }) => saved)
      .sort((one, other) => other.saved - one.saved);
  } catch {
    return [];
  }
}
