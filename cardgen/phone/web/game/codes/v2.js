// Version 2: any grid, pictures, a script, a game without its words, and a book's face B.

import { BITS, binary, fromBits, toBits } from "../base32.js";
import { ID_LENGTH, makeGame } from "../rules/board.js";
import { readingOrder } from "../rules/keys.js";
import { VARIANTS, variantOf } from "../rules/variants.js";
import { LANGUAGE_LENGTH, keyBits, sound, tagBits, wordBits } from "./bits.js";

const SCRIPT_LENGTH = 4;
// What follows the key.
const [NOTHING, ID, WORDS, PICTURES] = [0, 1, 2, 3];

function write({ game, inOrder }) {
  const [sequel, rest] = sequelOf(game);
  const grid = binary(VARIANTS.indexOf(variantOf(game.key)), 2);
  return grid + Number(inOrder) + binary(sequel, 2) + keyBits(game) + rest;
}

function sequelOf(game) {
  if (game.boardId) return [ID, toBits(game.boardId)];
  if (!game.words) return [NOTHING, ""];
  const script = game.script ? `1${tagBits(game.script, SCRIPT_LENGTH)}` : "0";
  const words = tagBits(game.language, LANGUAGE_LENGTH) + script + wordBits(game.words);
  if (!game.pictures.length) return [WORDS, words];
  const flags = readingOrder(game.key).map((cell) => Number(game.pictures.includes(cell)));
  return [PICTURES, words + flags.join("")];
}

function read(reader, rules, role) {
  const { cells } = sound(VARIANTS[reader.number(2)]);
  const inOrder = Boolean(reader.number(1));
  const sequel = reader.number(2);
  const game = readGame(reader, reader.key(rules, cells), sequel);
  return sound({ game, role, inOrder }, !inOrder || role === "b");
}

function readGame(reader, key, sequel) {
  if (sequel === NOTHING) return makeGame(key);
  if (sequel === ID) return makeGame(key, { boardId: fromBits(reader.take(ID_LENGTH * BITS)) });
  const language = reader.language();
  const script = reader.number(1)
    ? reader.tag(SCRIPT_LENGTH, /^[a-z]{4}$/).replace(/./, (initial) => initial.toUpperCase())
    : null;
  const words = reader.words(key.a.length);
  const pictures = readingOrder(key).filter(() => sequel === PICTURES && reader.number(1));
  return makeGame(key, { words, language, script, pictures });
}

export const v2 = { write, read };
