// How English words are built. forms.py describes the data.

import { bare } from "../spelling.js";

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

export function isEnglish(language) {
  return language === "en" || language === "eng";
}

/** The runs of letters between spaces, hyphens and other punctuation. */
export function tokens(text) {
  return text.match(TOKEN) ?? [];
}

/** Whether the dictionary has this bare word, or the word that it inflects. */
export function isListed(word, forms) {
  return links(word, forms) !== null;
}

function uninflected(word) {
  const bases = ENDINGS.filter(([ending]) => word.endsWith(ending)).map(
    ([ending, base]) => word.slice(0, -ending.length) + base,
  );
  const doubled = DOUBLED.exec(word);
  if (doubled) bases.push(doubled[1]);
  return bases.filter((base) => base.length >= SHORTEST_PART);
}

/** What a word or a phrase is built from: `stems` and `parts` map to whether that is certain. */
export function makeup(text, forms) {
  const words = tokens(bare(text));
  let stems = new Map();
  const parts = new Map();
  if (words.length) trace(words.at(-1), true, stems, parts, forms);
  if (words.length > 1) {
    const opening = words.slice(0, -1).join("");
    stems = new Map([...stems].map(([stem, isSure]) => [opening + stem, isSure]));
    for (const word of words) trace(word, !FILLERS.test(word), parts, parts, forms);
  }
  const isKnown = words.every((word) => isListed(word, forms) || FILLERS.test(word));
  return { stems, parts, isKnown };
}

/** Add the word and all that it comes from. One guess is never built on another. */
function trace(word, isSure, found, parts, forms) {
  if (found.has(word) && (found.get(word) || !isSure)) return;
  found.set(word, isSure);
  for (const link of links(word, forms) ?? guessedParts(word, forms)) {
    if (isSure || link.isSure) {
      trace(link.base, isSure && link.isSure, link.isPart ? parts : found, parts, forms);
    }
  }
}

function links(word, forms) {
  if (forms.has(word)) {
    return (forms.get(word).match(/\S+/g) ?? []).map((link) => ({
      base: link.replace(/^[?=+]+/, ""),
      isPart: link.includes("+"),
      isSure: !link.includes("?"),
    }));
  }
  const bases = uninflected(word).filter((base) => forms.has(base));
  if (!bases.length) return null;
  return bases.map((base) => ({ base, isPart: false, isSure: bases.length === 1 }));
}

/** Both halves of each way to cut an unknown word into two known ones. */
function guessedParts(word, forms) {
  if (word.length > LONGEST_GUESS) return [];
  const found = [];
  for (let cut = SHORTEST_PART; cut <= word.length - SHORTEST_PART; cut++) {
    const halves = [word.slice(0, cut), word.slice(cut)];
    if (halves.every((half) => isListed(half, forms))) found.push(...halves);
  }
  return found.map((base) => ({ base, isPart: true, isSure: false }));
}
