// The fields that versions share, as strings of 0s and 1s.

import { binary } from "../base32.js";
import { isWord } from "../rules/board.js";
import { LETTERS, makeKey } from "../rules/keys.js";

/** @import { Key } from "../rules/keys.js" */
/** @import { Variant } from "../rules/variants.js" */

export const LANGUAGE_LENGTH = 3;

const TAG_LETTERS = " abcdefghijklmnopqrstuvwxyz";

/** @type {(key: Key) => string} */
export function keyBits({ variant, sides }) {
  const letters = Object.values(sides).join("");
  return letters.replace(/./g, (letter) => binary(LETTERS[variant.rules].indexOf(letter), 2));
}

/**
 * A language's or a script's code.
 * @type {(tag: ?string, length: number) => string}
 */
export function tagBits(tag, length) {
  const letters = (tag ?? "").toLowerCase().padEnd(length);
  return letters.replace(/./g, (letter) => binary(TAG_LETTERS.indexOf(letter), 5));
}

/**
 * The board's own alphabet, then its words in it.
 * @type {(words: string[]) => string}
 */
export function wordBits(words) {
  /** @param {string} letter */
  const point = (letter) => letter.codePointAt(0) ?? 0;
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

/**
 * Elias's gamma code: a 0 for each binary digit but the first, then the digits.
 * @type {(number: number) => string}
 */
function gammaBits(number) {
  return binary(number, 2 * bitLength(number) - 1);
}

/** @type {(number: number) => number} */
function bitLength(number) {
  return number.toString(2).length;
}

/**
 * The value, if it makes sense.
 * @type {<T>(value: T, isSound?: boolean) => T}
 */
export function checked(value, isSound = value !== undefined) {
  if (!isSound) throw new RangeError("These bits hold no card.");
  return value;
}

/** Reads those fields back. Nonsense throws a RangeError. */
export class BitReader {
  /** @param {string} bits */
  constructor(bits) {
    this.bits = bits;
    this.position = 0;
  }

  get isFinished() {
    return this.position === this.bits.length;
  }

  /** @param {number} width */
  take(width) {
    const start = this.position;
    this.position += width;
    return checked(this.bits.slice(start, this.position), this.position <= this.bits.length);
  }

  /** @param {number} width */
  number(width) {
    return parseInt(this.take(width), 2);
  }

  /** @param {Variant} variant */
  key(variant) {
    return makeKey(variant, () => this.text(LETTERS[variant.rules], 2, variant.cellCount));
  }

  /** @param {number} length @param {RegExp} form */
  tag(length, form) {
    const tag = this.text(TAG_LETTERS, 5, length).trimEnd();
    return checked(tag, form.test(tag));
  }

  language() {
    return this.tag(LANGUAGE_LENGTH, /^([a-z]{2,3})?$/) || null;
  }

  /** @param {number} count */
  words(count) {
    /** @type {string[]} */
    const alphabet = [];
    for (let left = this.gamma(), point = 0; left > 0; left--) {
      point += this.gamma();
      alphabet.push(String.fromCodePoint(point));
    }
    const width = bitLength(alphabet.length);
    return Array.from({ length: count }, () => {
      let word = "";
      for (let place; (place = this.number(width));) word += checked(alphabet[place - 1]);
      return checked(word, isWord(word));
    });
  }

  gamma() {
    const zeros = this.bits.indexOf("1", this.position) - this.position;
    return this.number(2 * checked(zeros, zeros >= 0) + 1);
  }

  /**
   * `length` letters, each `width` bits that give its place among `letters`.
   * @param {string} letters
   * @param {number} width
   * @param {number} length
   */
  text(letters, width, length) {
    return Array.from({ length }, () => checked(letters[this.number(width)])).join("");
  }
}
