// Version 2: any grid, pictures, a script, a game without its words, and a book's face B.

import { BITS, binary, fromBits, toBits } from "../base32.js";
import { ID_LENGTH, cellsOf, makeGame } from "../rules/board.js";
import { variantOf } from "../rules/variants.js";
import { LANGUAGE_LENGTH, checked, keyBits, tagBits, wordBits } from "./bits.js";

/** @import { Game } from "../rules/board.js" */
/** @import { Key } from "../rules/keys.js" */
/** @import { BitReader } from "./bits.js" */
/** @import { Codec } from "./code.js" */

const GRIDS = ["5x5", "5x4", "4x4"];
const SCRIPT_LENGTH = 4;
// What follows the key.
const [NOTHING, ID, WORDS, PICTURES] = [0, 1, 2, 3];

/** @type {Codec["write"]} */
function write({ game, inOrder }) {
  const [sequel, rest] = sequelOf(game);
  const grid = binary(GRIDS.indexOf(game.variant.grid), 2);
  return grid + Number(inOrder) + binary(sequel, 2) + keyBits(game.key) + rest;
}

/** @type {(game: Game) => [number, string]} */
function sequelOf(game) {
  if (game.boardId) return [ID, toBits(game.boardId)];
  if (!game.words) return [NOTHING, ""];
  const script = game.script ? `1${tagBits(game.script, SCRIPT_LENGTH)}` : "0";
  const words = tagBits(game.language, LANGUAGE_LENGTH) + script + wordBits(game.words);
  if (!game.pictures.length) return [WORDS, words];
  const flags = cellsOf(game).map((cell) => Number(cell.isPicture));
  return [PICTURES, words + flags.join("")];
}

/** @type {Codec["read"]} */
function read(reader, rules, role) {
  const variant = variantOf(rules, checked(GRIDS[reader.number(2)]));
  const inOrder = Boolean(reader.number(1));
  const sequel = reader.number(2);
  const game = readGame(reader, reader.key(variant), sequel);
  return checked({ game, role, inOrder }, !inOrder || role === "b");
}

/** @type {(reader: BitReader, key: Key, sequel: number) => Game} */
function readGame(reader, key, sequel) {
  if (sequel === NOTHING) return makeGame(key);
  if (sequel === ID) return makeGame(key, { boardId: fromBits(reader.take(ID_LENGTH * BITS)) });
  const language = reader.language();
  const script = reader.number(1)
    ? reader.tag(SCRIPT_LENGTH, /^[a-z]{4}$/).replace(/./, (initial) => initial.toUpperCase())
    : null;
  const words = reader.words(key.variant.cellCount);
  const pictures = key.variant.numbers.filter(() => sequel === PICTURES && reader.number(1));
  return makeGame(key, { words, language, script, pictures });
}

export const v2 = { write, read };
