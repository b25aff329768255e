// A game: a key, and the words that it belongs to.

import { checksum } from "../base32.js";
import { bare, fold } from "../spelling.js";

const MAX_WORD_LENGTH = 60;
export const ID_LENGTH = 4;

/** Whether a board can hold this text. */
export function isWord(text) {
  const { length } = [...text];
  return length > 0 && length <= MAX_WORD_LENGTH && !/[\p{Cc}\p{Cs}]/u.test(text);
}

/**
 * `words` is in cell order, or null for a plain key. `id` is shared by a board and its key.
 * `pictures` are the cells that show one. A game whose words are left out has a `boardId`.
 */
export function makeGame(key, details = {}) {
  const { words = null, language = null, script = null, pictures = [], boardId = null } = details;
  const sides = key.b === null ? [key.a] : [key.a, key.b];
  const id = boardId ?? checksum([...sides, ...(words ?? [])].join("\n"), ID_LENGTH);
  const rules = key.b === null ? "classic" : "duet";
  return { rules, id, key, words, language, script, pictures, boardId };
}

/** Whether the key belongs to one board, even if its words are not known here. */
export function hasBoard(game) {
  return Boolean(game.words || game.boardId);
}

/** What every code of a game holds, however short. */
export function withoutWords(game) {
  return game.words ? makeGame(game.key, { boardId: game.id }) : game;
}

/** The cell that a word or a number names, or null. A board word wins over a number. */
export function findCell(game, guess) {
  for (const spell of [String, (word) => fold(word, game.language), bare]) {
    const words = (game.words ?? []).map((word) => spell(word));
    const at = words.indexOf(spell(guess));
    if (at >= 0 && at === words.lastIndexOf(spell(guess))) return at + 1;
  }
  const number = /^[0-9]{1,2}$/.test(guess) ? Number(guess) : 0;
  return number >= 1 && number <= game.key.a.length ? number : null;
}
