// How English words are built. forms.py describes the data.

import { bare } from "../spelling.js";

/**
 * @typedef {Map<string, string>} Forms Each word of the data file, with the rest of its line.
 * @typedef {Map<string, boolean>} Pieces Words, each with whether it is certain.
 * @typedef {{base: string, isPart: boolean, isSure: boolean}} Link
 * @typedef {{stems: Pieces, parts: Pieces, isKnown: boolean}} Makeup
 */

// What a regular inflection ends in, and what its base ends in instead.
const ENDINGS = [
  ["'s", ""],
  ["s", ""],
  ["es", ""],
  ["ies", "y"],
  ["ied", "y"],
  ["ier", "y"],
  ["iest", "y"],
  ["men", "man"],
  ...["ed", "ing", "er", "est"].flatMap((ending) => ["", "e"].map((base) => [ending, base])),
];
const SHORTEST_PART = 3;
// No dictionary word is longer, so longer text is not searched for words.
const LONGEST_GUESS = 40;
const DOUBLED = /^(.*([b-df-hj-np-tv-z]))\2(?:ed|ing|er|est)$/;
// Letters and digits of any script, with apostrophes inside, and the tail of C++ or C#.
const LETTERS = /[^ -/:-@[-`{-~¡¿«»\u2010-\u2027、。！？]+/.source;
const TOKEN = new RegExp(`${LETTERS}(?:'${LETTERS})*(?:[+#]{1,2}$)?`, "g");
// Two phrases that share only one of these have little in common.
const FILLERS = /^(.|an|and|anti|at|by|co|de|ex|for|in|non|of|on|or|re|the|to)$/u;

/** @type {(text: string) => Forms} */
export function parseForms(text) {
  return new Map(Array.from(text.matchAll(/^([a-z]\S*)(.*)/gm), (line) => [line[1], line[2]]));
}

/** @type {(language: ?string) => boolean} */
export function isEnglish(language) {
  return language === "en" || language === "eng";
}

/**
 * The runs of letters between spaces, hyphens and other punctuation.
 * @type {(text: string) => string[]}
 */
export function tokens(text) {
  return text.match(TOKEN) ?? [];
}

/**
 * Whether the dictionary has this bare word, or the word that it inflects.
 * @type {(word: string, forms: Forms) => boolean}
 */
export function isListed(word, forms) {
  return links(word, forms) !== null;
}

/** @type {(word: string) => string[]} */
function uninflected(word) {
  const bases = ENDINGS.filter(([ending]) => word.endsWith(ending)).map(
    ([ending, base]) => word.slice(0, -ending.length) + base,
  );
  const doubled = DOUBLED.exec(word);
  if (doubled) bases.push(doubled[1]);
  return bases.filter((base) => base.length >= SHORTEST_PART);
}

/**
 * What a word or a phrase is built from. A phrase is a compound of its words.
 * @type {(text: string, forms: Forms) => Makeup}
 */
export function makeup(text, forms) {
  const words = tokens(bare(text));
  /** @type {Pieces} */
  let stems = new Map();
  /** @type {Pieces} */
  const parts = new Map();
  if (words.length) trace(words[words.length - 1], true, stems, parts, forms);
  if (words.length > 1) {
    const opening = words.slice(0, -1).join("");
    stems = new Map([...stems].map(([stem, isSure]) => [opening + stem, isSure]));
    for (const word of words) trace(word, !FILLERS.test(word), parts, parts, forms);
  }
  const isKnown = words.every((word) => isListed(word, forms) || FILLERS.test(word));
  return { stems, parts, isKnown };
}

/**
 * Add the word and all that it comes from. One guess is never built on another.
 * @type {(word: string, isSure: boolean, found: Pieces, parts: Pieces, forms: Forms) => void}
 */
function trace(word, isSure, found, parts, forms) {
  if (found.has(word) && (found.get(word) || !isSure)) return;
  found.set(word, isSure);
  for (const link of links(word, forms) ?? guessedParts(word, forms)) {
    if (isSure || link.isSure) {
      trace(link.base, isSure && link.isSure, link.isPart ? parts : found, parts, forms);
    }
  }
}

/** @type {(word: string, forms: Forms) => ?Link[]} */
function links(word, forms) {
  const entry = forms.get(word);
  if (entry !== undefined) {
    return (entry.match(/\S+/g) ?? []).map((link) => ({
      base: link.replace(/^[?=+]+/, ""),
      isPart: link.includes("+"),
      isSure: !link.includes("?"),
    }));
  }
  const bases = uninflected(word).filter((base) => forms.has(base));
  if (!bases.length) return null;
  return bases.map((base) => ({ base, isPart: false, isSure: bases.length === 1 }));
}

/**
 * Both halves of each way to cut an unknown word into two known ones.
 * @type {(word: string, forms: Forms) => Link[]}
 */
function guessedParts(word, forms) {
  if (word.length > LONGEST_GUESS) return [];
  /** @type {string[]} */
  const found = [];
  for (let cut = SHORTEST_PART; cut <= word.length - SHORTEST_PART; cut++) {
    const halves = [word.slice(0, cut), word.slice(cut)];
    if (halves.every((half) => isListed(half, forms))) found.push(...halves);
  }
  return found.map((base) => ({ base, isPart: true, isSure: false }));
}
