// A game: a key, and the words that it belongs to. The twin of cardgen/game/board.py.

import { checksum } from "./base32.js";
import { CELLS } from "./keys.js";
import { bare, fold } from "./spelling.js";

const MAX_WORD_LENGTH = 60;
const ID_LENGTH = 4;

/** Whether a board can hold this text. */
export function isWord(text) {
  const { length } = [...text];
  return length > 0 && length <= MAX_WORD_LENGTH && !/[\p{Cc}\p{Cs}]/u.test(text);
}

/** `words` is in cell order, or null for a plain key. `id` is shared by a board and its key. */
export function makeGame(key, words = null, language = null) {
  const sides = key.b === null ? [key.a] : [key.a, key.b];
  const id = checksum([...sides, ...(words ?? [])].join("\n"), ID_LENGTH);
  return { rules: key.b === null ? "classic" : "duet", id, key, words, language };
}

/** The cell, 1 to 25, that a word or a number names, or null. A board word wins over a number. */
export function findCell(game, guess) {
  for (const spell of [String, (word) => fold(word, game.language), bare]) {
    const words = (game.words ?? []).map((word) => spell(word));
    const at = words.indexOf(spell(guess));
    if (at >= 0 && at === words.lastIndexOf(spell(guess))) return at + 1;
  }
  const number = /^[0-9]{1,2}$/.test(guess) ? Number(guess) : 0;
  return number >= 1 && number <= CELLS ? number : null;
}
