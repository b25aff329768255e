// Version 1: a 5 by 5 key, alone or with its words.

import { makeGame } from "../rules/board.js";
import { variantOf } from "../rules/variants.js";
import { LANGUAGE_LENGTH, keyBits, tagBits, wordBits } from "./bits.js";

/** @import { Card } from "../rules/board.js" */
/** @import { Codec } from "./code.js" */

const GRID = "5x5";

/** @type {(card: Card) => boolean} */
function holds({ game, inOrder }) {
  const needsMore = inOrder || game.boardId || game.script || game.pictures.length;
  return game.variant.grid === GRID && !needsMore;
}

/** @type {Codec["write"]} */
function write({ game }) {
  if (!game.words) return keyBits(game.key);
  return keyBits(game.key) + tagBits(game.language, LANGUAGE_LENGTH) + wordBits(game.words);
}

/** @type {Codec["read"]} */
function read(reader, rules, role) {
  const key = reader.key(variantOf(rules, GRID));
  const rest = reader.isFinished
    ? {}
    : { language: reader.language(), words: reader.words(key.variant.cellCount) };
  return { game: makeGame(key, rest), role, inOrder: false };
}

export const v1 = { holds, write, read };
