// The text in a QR code: a whole game, and whom it is for. The twin of cardgen/game/code.py.

import { ALPHABET, binary, checksum, fromBits, tidy, toBits } from "./base32.js";
import { isWord, makeGame } from "./board.js";
import { CardgenError } from "./errors.js";
import { CELLS, LETTERS } from "./keys.js";

const PREFIX = "CG";
const VERSION = "1";
const CHECKSUM_LENGTH = 7;
const MAX_CODE_LENGTH = 8000;

const KINDS = {
  T: ["duet", "table"],
  A: ["duet", "a"],
  B: ["duet", "b"],
  C: ["classic", "table"],
  S: ["classic", "spymaster"],
};
const LANGUAGE_LETTERS = " abcdefghijklmnopqrstuvwxyz";
const LANGUAGE_LENGTH = 3;

/** Text that does not hold a game. */
export class CodeError extends CardgenError {}

export class ForeignCodeError extends CodeError {
  constructor() {
    super(
      "This is not a cardgen code.",
      `A code starts with ${PREFIX}, and follows the # in a QR code's address.`,
    );
  }
}

export class DamagedCodeError extends CodeError {
  constructor() {
    super("This code is damaged or cut off.", "Scan the QR code again, or copy all of the code.");
  }
}

export class NewerCodeError extends CodeError {
  constructor() {
    super("This code comes from a newer version of cardgen.", "Upgrade cardgen to read it.");
  }
}

/** The code for one face of a game, or for its table. */
export function encode(game, role) {
  const kind = Object.keys(KINDS).find((k) => KINDS[k][0] === game.rules && KINDS[k][1] === role);
  if (!kind) throw new CardgenError(`A ${game.rules} game has no code for the role ${role}.`);
  const sides = game.key.a + (game.key.b ?? "");
  let bits = sides.replace(/./g, (letter) => binary(LETTERS[game.rules].indexOf(letter), 2));
  if (game.words) bits += languageBits(game.language) + wordBits(game.words);
  const body = PREFIX + VERSION + kind + fromBits(bits);
  return body + checksum(body, CHECKSUM_LENGTH);
}

/** Read a code, or a URL that ends in one, as {game, role}. An invalid key still decodes. */
export function decode(text) {
  if ([...text].length > MAX_CODE_LENGTH) {
    const limit = MAX_CODE_LENGTH.toLocaleString("en");
    throw new CodeError(
      `This is longer than any code: the limit is ${limit} characters.`,
      "Give one code, or one QR code's address.",
    );
  }
  const code = tidy(unquote(text).split("#").pop());
  if (!code.startsWith(PREFIX)) throw new ForeignCodeError();
  const body = code.slice(0, -CHECKSUM_LENGTH);
  const parts = body.match(`^${PREFIX}([${ALPHABET}])([${ALPHABET}]+)$`);
  if (!parts || code !== body + checksum(body, CHECKSUM_LENGTH)) throw new DamagedCodeError();
  const [, version, content] = parts;
  if (version > VERSION) throw new NewerCodeError();
  const [rules, role] = present(KINDS[content[0]]);
  const game = readGame(new BitReader(toBits(content.slice(1))), rules);
  // A card has one spelling, which rules out stray bits after its end.
  if (encode(game, role) !== code) throw new DamagedCodeError();
  return { game, role };
}

/** Unlike decodeURIComponent, this lets a stray % pass. */
function unquote(text) {
  return text.replace(/(%[0-9a-f]{2})+/gi, (run) => {
    const bytes = Uint8Array.from(run.slice(1).split("%"), (hex) => parseInt(hex, 16));
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  });
}

function languageBits(language) {
  const letters = (language ?? "").padEnd(LANGUAGE_LENGTH);
  return letters.replace(/./g, (letter) => binary(LANGUAGE_LETTERS.indexOf(letter), 5));
}

/** The board's own alphabet, then its words in it. */
function wordBits(words) {
  const point = (letter) => letter.codePointAt(0);
  const alphabet = [...new Set(words.join(""))].map(point).sort((low, high) => low - high);
  const gaps = alphabet.map((high, at) => high - (alphabet[at - 1] ?? 0));
  const width = bitLength(alphabet.length);
  const places = words.flatMap((word) => [
    ...[...word].map((letter) => alphabet.indexOf(point(letter)) + 1),
    0,
  ]);
  const spelled = places.map((place) => binary(place, width));
  return [...[alphabet.length, ...gaps].map(gammaBits), ...spelled].join("");
}

/** Elias's gamma code: a 0 for each binary digit but the first, then the digits. */
function gammaBits(number) {
  return binary(number, 2 * bitLength(number) - 1);
}

function bitLength(number) {
  return number.toString(2).length;
}

class BitReader {
  constructor(bits) {
    this.bits = bits;
    this.position = 0;
  }

  get isFinished() {
    return this.position === this.bits.length;
  }

  number(width) {
    const start = this.position;
    this.position += width;
    if (this.position > this.bits.length) throw new DamagedCodeError();
    return parseInt(this.bits.slice(start, this.position), 2);
  }

  gamma() {
    const zeros = this.bits.indexOf("1", this.position) - this.position;
    if (zeros < 0) throw new DamagedCodeError();
    return this.number(2 * zeros + 1);
  }

  /** `length` letters, each `width` bits that give its place among `letters`. */
  text(letters, width, length) {
    return Array.from({ length }, () => present(letters[this.number(width)])).join("");
  }
}

function present(value) {
  if (value === undefined) throw new DamagedCodeError();
  return value;
}

function readGame(reader, rules) {
  const side = () => reader.text(LETTERS[rules], 2, CELLS);
  const key = { a: side(), b: rules === "duet" ? side() : null };
  if (reader.isFinished) return makeGame(key);
  const language = reader.text(LANGUAGE_LETTERS, 5, LANGUAGE_LENGTH).trimEnd();
  const words = readWords(reader);
  if (!/^([a-z]{2,3})?$/.test(language) || !words.every(isWord)) throw new DamagedCodeError();
  return makeGame(key, words, language || null);
}

function readWords(reader) {
  const alphabet = [];
  for (let left = reader.gamma(), point = 0; left > 0; left--) {
    point += reader.gamma();
    if (point > 0x10ffff) throw new DamagedCodeError();
    alphabet.push(String.fromCodePoint(point));
  }
  const width = bitLength(alphabet.length);
  return Array.from({ length: CELLS }, () => {
    let word = "";
    for (let place; (place = reader.number(width));) word += present(alphabet[place - 1]);
    return word;
  });
}
