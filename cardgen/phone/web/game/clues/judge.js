// Whether a clue is allowed.

import { Message } from "../../locales/messages.js";
import { bare, fold, spelledOut } from "../spelling.js";
import { isEnglish, isListed, makeup, tokens } from "./forms.js";
import { shareStem, startAlike } from "./stems.js";

/** @import { Templates, MessageId } from "../../locales/messages.js" */
/** @import { Forms, Pieces } from "./forms.js" */

/**
 * @typedef {"valid" | "doubtful" | "invalid"} Verdict
 * @typedef {keyof Templates["doubtful"] | keyof Templates["invalid"]} Objection
 */

/**
 * @typedef {object} Ruling
 * @property {Verdict} verdict
 * @property {?string} word the board word in the way, if one is
 * @property {?Message} reason for the players, unless the clue is valid
 */

// These languages put spaces between the syllables of one word.
const SPACED_LANGUAGES = ["vi", "vie"];
// x-ray and o'clock are clues for any board, though their second half is a word.
const LETTERED = /^[a-z]['-][a-z]+$/;
// Unicode's punctuation, spaces and signs. An emoji is none of them.
const NO_WORD = /^[\p{P}\p{Z}\p{Sm}\p{Sc}\p{Sk}]*$/u;

/**
 * The gravest objection to the clue. Without `forms`, words are compared by letters alone.
 * @type {(clue: string, uncovered: string[], language: ?string, forms: ?Forms) => Ruling}
 */
export function judgeClue(clue, uncovered, language, forms) {
  const found = [...objections(fold(clue, language), uncovered, language, forms)];
  const certain = found.find(({ verdict }) => verdict === "invalid");
  return certain ?? found[0] ?? { verdict: "valid", word: null, reason: null };
}

/**
 * Whether judging clues for these words takes the English word forms.
 * @type {(language: ?string, words: string[]) => boolean}
 */
export function needsForms(language, words) {
  if (language) return isEnglish(language);
  return words.some((word) => /[a-z]/.test(bare(word)));
}

/** @type {(...judged: Parameters<typeof judgeClue>) => Generator<Ruling>} */
function* objections(clue, uncovered, language, forms) {
  for (const word of uncovered) {
    if (isSame(clue, word, language)) yield ruling(true, "on-board", { word });
  }
  if (NO_WORD.test(clue)) yield ruling(true, "empty");
  if (clue.includes(" ")) yield ruling(!SPACED_LANGUAGES.includes(language ?? ""), "several");

  const needed = needsForms(language, uncovered) ? forms : null;
  const trusted = needed && (language || looksEnglish(uncovered, needed)) ? needed : null;
  if (needed) {
    for (const word of uncovered) yield* englishObjections(clue, word, trusted !== null, needed);
  }
  for (const word of uncovered) {
    /** @param {(text: string) => string} spell */
    const isAlike = (spell) => mayShareStem(spell(clue), spell(word), trusted);
    if ([String, spelledOut].some(isAlike)) yield ruling(false, "stem", { word });
  }
  if (mayBeSeveral(bare(clue), trusted)) yield ruling(false, "joined");
}

/**
 * Other languages have English lookalikes too, but not for two words in three.
 * @type {(words: string[], forms: Forms) => boolean}
 */
function looksEnglish(words, forms) {
  return 3 * words.filter((word) => makeup(word, forms).isKnown).length >= 2 * words.length;
}

/** @type {(clue: string, word: string, language: ?string) => boolean} */
function isSame(clue, word, language) {
  let folded = fold(word, language);
  // Greek drops its accents in capitals.
  if (/[α-ω]/.test(folded) && !/[άέήίόύώΐΰ]/.test(folded)) {
    [clue, folded] = [bare(clue), bare(word)];
  }
  const letters = tokens(clue).join("");
  return clue === folded || (letters !== "" && letters === tokens(folded).join(""));
}

/** @type {(clue: string, word: string, isTrusted: boolean, forms: Forms) => Generator<Ruling>} */
function* englishObjections(clue, word, isTrusted, forms) {
  const [ours, theirs] = [makeup(clue, forms), makeup(word, forms)];
  for (const [, isSure] of shared(ours.stems, theirs.stems, isTrusted)) {
    yield ruling(isSure, "form", { word });
  }
  for (const [, isSure] of shared(ours.stems, theirs.parts, isTrusted)) {
    yield ruling(isSure, "part", { word });
  }
  isTrusted &&= !LETTERED.test(clue);
  for (const [, isSure] of shared(ours.parts, theirs.stems, isTrusted)) {
    yield ruling(isSure, "built-on", { word });
  }
  for (const [part, isSure] of shared(ours.parts, theirs.parts, isTrusted)) {
    yield ruling(isSure, "shared-part", { word, part });
  }
}

/** @type {(ours: Pieces, theirs: Pieces, isTrusted: boolean) => Generator<[string, boolean]>} */
function* shared(ours, theirs, isTrusted) {
  for (const [piece, isSure] of ours) {
    if (theirs.has(piece)) yield [piece, isTrusted && isSure && theirs.get(piece) === true];
  }
}

/**
 * Compare by letters alone: warily if the dictionary knows both words, else freely.
 * @type {(clue: string, word: string, trusted: ?Forms) => boolean}
 */
function mayShareStem(clue, word, trusted) {
  const [ours, theirs] = [tokens(bare(clue)), tokens(bare(word))];
  if (!trusted) return anyPair(shareStem, ours, theirs);
  if (makeup(clue, trusted).isKnown && makeup(word, trusted).isKnown) {
    return anyPair(startAlike, ours, theirs);
  }
  const pieces = [...ours, ...surePieces(clue, trusted)];
  return anyPair(shareStem, pieces, [...theirs, ...surePieces(word, trusted)]);
}

/** @type {(word: string, forms: Forms) => string[]} */
function surePieces(word, forms) {
  const { stems, parts } = makeup(word, forms);
  return [...stems, ...parts].filter(([, isSure]) => isSure).map(([piece]) => piece);
}

/** @type {(test: typeof shareStem, ours: string[], theirs: string[]) => boolean} */
function anyPair(test, ours, theirs) {
  return ours.some((first) => theirs.some((second) => test(first, second)));
}

/**
 * Punctuation may stand in for a space. A hyphen is fine in a word that has one.
 * @type {(clue: string, trusted: ?Forms) => boolean}
 */
function mayBeSeveral(clue, trusted) {
  const words = tokens(clue);
  if (words.length < 2 || words.every((word) => [...word].length === 1)) return false;
  if (!clue.includes(words.join("-"))) return true;
  return trusted !== null && !["-", ""].some((joint) => isListed(words.join(joint), trusted));
}

/** @type {(isSure: boolean, objection: Objection, values?: Record<string, string>) => Ruling} */
function ruling(isSure, objection, values = {}) {
  const verdict = isSure ? "invalid" : "doubtful";
  const id = /** @type {MessageId} */ (`${verdict}.${objection}`);
  return { verdict, word: values.word ?? null, reason: new Message(id, values) };
}
