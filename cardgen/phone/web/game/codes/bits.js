// The fields that versions share, as strings of 0s and 1s.

import { binary } from "../base32.js";
import { isWord } from "../rules/board.js";
import { LETTERS } from "../rules/keys.js";

export const LANGUAGE_LENGTH = 3;

const TAG_LETTERS = " abcdefghijklmnopqrstuvwxyz";

export function keyBits({ rules, key }) {
  return (key.a + (key.b ?? "")).replace(/./g, (it) => binary(LETTERS[rules].indexOf(it), 2));
}

/** A language's or a script's code. */
export function tagBits(tag, length) {
  const letters = (tag ?? "").toLowerCase().padEnd(length);
  return letters.replace(/./g, (letter) => binary(TAG_LETTERS.indexOf(letter), 5));
}

/** The board's own alphabet, then its words in it. */
export function wordBits(words) {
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

/** The value, if it makes sense. */
export function sound(value, isSound = value !== undefined) {
  if (!isSound) throw new RangeError("These bits hold no card.");
  return value;
}

/** Reads those fields back. Nonsense throws a RangeError. */
export class BitReader {
  constructor(bits) {
    this.bits = bits;
    this.position = 0;
  }

  get isFinished() {
    return this.position === this.bits.length;
  }

  take(width) {
    const start = this.position;
    this.position += width;
    return sound(this.bits.slice(start, this.position), this.position <= this.bits.length);
  }

  number(width) {
    return parseInt(this.take(width), 2);
  }

  key(rules, cells) {
    const side = () => this.text(LETTERS[rules], 2, cells);
    return { a: side(), b: rules === "duet" ? side() : null };
  }

  tag(length, form) {
    const tag = this.text(TAG_LETTERS, 5, length).trimEnd();
    return sound(tag, form.test(tag));
  }

  language() {
    return this.tag(LANGUAGE_LENGTH, /^([a-z]{2,3})?$/) || null;
  }

  words(count) {
    const alphabet = [];
    for (let left = this.gamma(), point = 0; left > 0; left--) {
      point += this.gamma();
      alphabet.push(String.fromCodePoint(point));
    }
    const width = bitLength(alphabet.length);
    return Array.from({ length: count }, () => {
      let word = "";
      for (let place; (place = this.number(width)); ) word += sound(alphabet[place - 1]);
      return sound(word, isWord(word));
    });
  }

  gamma() {
    const zeros = this.bits.indexOf("1", this.position) - this.position;
    return this.number(2 * sound(zeros, zeros >= 0) + 1);
  }

  /** `length` letters, each `width` bits that give its place among `letters`. */
  text(letters, width, length) {
    return Array.from({ length }, () => sound(letters[this.number(width)])).join("");
  }
}
