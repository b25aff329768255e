// A game: a key, and the words that it belongs to. A card: a game, and whom it is for.

import { crc32 } from "../../crc32.js";
import { fromNumber } from "../base32.js";
import { bare, fold } from "../spelling.js";

/** @import { Key, Role } from "./keys.js" */
/** @import { Rules, Variant } from "./variants.js" */

/**
 * @typedef {object} Game
 * @property {Key} key
 * @property {Variant} variant the key's
 * @property {Rules} rules the variant's
 * @property {string} id the short name that a board and its key share
 * @property {?string[]} words in cell order, or null for a plain key
 * @property {?string} language an ISO 639 code
 * @property {?string} script an ISO 15924 code
 * @property {number[]} pictures the cells that show a picture, which their word names
 * @property {?string} boardId if the words are left out, the id that the game has with them
 */

/**
 * @typedef {Omit<Game, "key" | "variant" | "rules" | "id">} Details What its key does not settle.
 * @typedef {{number: number, word: ?string, isPicture: boolean}} Cell A place, and what it holds.
 * @typedef {{game: Game, role: Role, inOrder: boolean}} Card What a code holds.
 */

const MAX_WORD_LENGTH = 60;
export const ID_LENGTH = 4;

/**
 * Whether a board can hold this text.
 * @type {(text: string) => boolean}
 */
export function isWord(text) {
  const { length } = [...text];
  return length > 0 && length <= MAX_WORD_LENGTH && !/[\p{Cc}\p{Cs}]/u.test(text);
}

/** @type {(key: Key, details?: Partial<Details>) => Game} */
export function makeGame(key, details = {}) {
  const { words = null, language = null, script = null, pictures = [], boardId = null } = details;
  const content = [...Object.values(key.sides), ...(words ?? [])].join("\n");
  const id = boardId ?? fromNumber(crc32(content), ID_LENGTH);
  const { variant } = key;
  return { key, variant, rules: variant.rules, id, words, language, script, pictures, boardId };
}

/** @type {(game: Game) => Cell[]} */
export function cellsOf({ variant, words, pictures }) {
  return variant.numbers.map((number) => ({
    number,
    word: words?.[number - 1] ?? null,
    isPicture: pictures.includes(number),
  }));
}

/**
 * Whether the key belongs to one board, even if its words are not known here.
 * @type {(game: Game) => boolean}
 */
export function hasBoard(game) {
  return Boolean(game.words || game.boardId);
}

/**
 * What every code of a game holds, however short.
 * @type {(game: Game) => Game}
 */
export function withoutWords(game) {
  return game.words ? makeGame(game.key, { boardId: game.id }) : game;
}

/**
 * The cell that a word or a number names, or null. A board word wins over a number.
 * @type {(game: Game, guess: string) => ?number}
 */
export function findCell(game, guess) {
  /** @type {((word: string) => string)[]} */
  const spellings = [String, (word) => fold(word, game.language), bare];
  for (const spell of spellings) {
    const words = (game.words ?? []).map((word) => spell(word));
    const at = words.indexOf(spell(guess));
    if (at >= 0 && at === words.lastIndexOf(spell(guess))) return at + 1;
  }
  const number = /^[0-9]{1,2}$/.test(guess) ? Number(guess) : 0;
  return game.variant.numbers.includes(number) ? number : null;
}

/**
 * What a move must call a tapped cell: its number, unless that is another cell's word.
 * @type {(game: Game, cell: number) => string}
 */
export function nameCell(game, cell) {
  return game.words && findCell(game, String(cell)) !== cell ? game.words[cell - 1] : String(cell);
}
