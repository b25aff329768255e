// What the phone remembers. Where storage is blocked or full, it lasts until the page is closed.

import { CodeError, decode } from "../../game/codes/code.js";

const PREFIX = "cardgen:";
const GAME = "game:";
const FORMAT = 1;
const MAX_SAVED_GAMES = 50;

const unsaved = new Map();

/** The record under a name, or null if there is none in a format that this version knows. */
export function load(name) {
  try {
    const record = unsaved.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name));
    return record.format === FORMAT ? record : null;
  } catch {
    return null;
  }
}

/** Whether the record will outlast the page. */
export function save(name, fields) {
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

/** A game is saved under its table code, since two games may share a short id. */
export function loadGame(code) {
  return load(GAME + code);
}

export function saveGame(code, options, moves) {
  const others = savedCodes().filter((other) => other !== code);
  others.slice(MAX_SAVED_GAMES - 1).forEach(forgetGame);
  return save(GAME + code, { saved: Date.now(), options, moves });
}

export function forgetGame(code) {
  localStorage.removeItem(PREFIX + GAME + code);
}

/** {code, game, saved} for each saved game that this version can read, latest first. */
export function savedGames() {
  return savedCodes().flatMap((code) => {
    try {
      return { code, game: decode(code).game, saved: loadGame(code).saved };
    } catch (error) {
      if (!(error instanceof CodeError)) throw error;
      return [];
    }
  });
}

function savedCodes() {
  try {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(PREFIX + GAME))
      .map((name) => name.slice((PREFIX + GAME).length))
      .map((code) => ({ code, saved: loadGame(code)?.saved }))
      .filter(({ saved }) => saved)
      .sort((one, other) => other.saved - one.saved)
      .map(({ code }) => code);
  } catch {
    return [];
  }
}
