// Version 1: a 5 by 5 key, alone or with its words.

import { makeGame } from "../rules/board.js";
import { STANDARD, variantOf } from "../rules/variants.js";
import { LANGUAGE_LENGTH, keyBits, tagBits, wordBits } from "./bits.js";

function holds({ game, inOrder }) {
  const needsMore = inOrder || game.boardId || game.script || game.pictures.length;
  return variantOf(game.key) === STANDARD && !needsMore;
}

function write({ game }) {
  if (!game.words) return keyBits(game);
  return keyBits(game) + tagBits(game.language, LANGUAGE_LENGTH) + wordBits(game.words);
}

function read(reader, rules, role) {
  const key = reader.key(rules, STANDARD.cells);
  const rest = reader.isFinished
    ? {}
    : { language: reader.language(), words: reader.words(STANDARD.cells) };
  return { game: makeGame(key, rest), role, inOrder: false };
}

export const v1 = { holds, write, read };
