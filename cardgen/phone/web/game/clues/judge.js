// Whether a clue is allowed.

import { isEnglish, isListed, makeup, tokens } from "./forms.js";
import { bare, fold } from "../spelling.js";
import { shareStem, startAlike } from "./stems.js";

// These languages put spaces between the syllables of one word.
const SPACED_LANGUAGES = ["vi", "vie"];
// x-ray and o'clock are clues for any board, though their second half is a word.
const LETTERED = /^[a-z]['-][a-z]+$/;

/** The gravest objection to the clue. Without `forms`, words are compared by letters alone. */
export function judgeClue(clue, uncovered, language, forms) {
  const found = [...objections(fold(clue, language), uncovered, language, forms)];
  const certain = found.find(({ verdict }) => verdict === "invalid");
  return certain ?? found[0] ?? { verdict: "valid", word: null, reason: "" };
}

/** Whether judging clues for these words takes the English word forms. */
export function needsForms(language, words) {
  if (language) return isEnglish(language);
  return (words ?? []).some((word) => /[a-z]/.test(bare(word)));
}

/** Each word of the data file, with the rest of its line. */
export function parseForms(text) {
  return new Map(Array.from(text.matchAll(/^([a-z]\S*)(.*)/gm), (line) => [line[1], line[2]]));
}

function* objections(clue, uncovered, language, forms) {
  for (const word of uncovered) {
    if (isSame(clue, word, language)) yield ruling(true, word, `${word} is on the board.`);
  }
  if (!clue) yield ruling(true, null, "A clue needs a word.");
  if (clue.includes(" ")) {
    yield ruling(!SPACED_LANGUAGES.includes(language), null, "A clue is one word.");
  }

  const hasForms = Boolean(forms) && needsForms(language, uncovered);
  const isTrusted = hasForms && (Boolean(language) || looksEnglish(uncovered, forms));
  if (hasForms) {
    for (const word of uncovered) yield* englishObjections(clue, word, isTrusted, forms);
  }
  for (const word of uncovered) {
    if (mayShareStem(clue, word, isTrusted, forms)) {
      yield ruling(false, word, `The clue and ${word} may share a stem.`);
    }
  }
  if (mayBeSeveral(bare(clue), isTrusted, forms)) {
    yield ruling(false, null, "The clue may be several words joined together.");
  }
}

/** Other languages have English lookalikes too, but not for two words in three. */
function looksEnglish(words, forms) {
  return 3 * words.filter((word) => makeup(word, forms).isKnown).length >= 2 * words.length;
}

function isSame(clue, word, language) {
  let folded = fold(word, language);
  // Greek drops its accents in capitals.
  if (/[α-ω]/.test(folded) && !/[άέήίόύώΐΰ]/.test(folded)) {
    [clue, folded] = [bare(clue), bare(word)];
  }
  const letters = tokens(clue).join("");
  return clue === folded || (letters !== "" && letters === tokens(folded).join(""));
}

function* englishObjections(clue, word, isTrusted, forms) {
  const [ours, theirs] = [makeup(clue, forms), makeup(word, forms)];
  for (const [, isSure] of shared(ours.stems, theirs.stems, isTrusted)) {
    const verb = isSure ? "are" : "may be";
    yield ruling(isSure, word, `The clue and ${word} ${verb} forms of one word.`);
  }
  for (const [, isSure] of shared(ours.stems, theirs.parts, isTrusted)) {
    yield ruling(isSure, word, `The clue ${isSure ? "is" : "may be"} part of ${word}.`);
  }
  isTrusted &&= !LETTERED.test(clue);
  for (const [, isSure] of shared(ours.parts, theirs.stems, isTrusted)) {
    yield ruling(isSure, word, `The clue ${isSure ? "is" : "may be"} built on ${word}.`);
  }
  for (const [part, isSure] of shared(ours.parts, theirs.parts, isTrusted)) {
    const verb = isSure ? "share" : "may share";
    yield ruling(isSure, word, `The clue and ${word} ${verb} the part "${part}".`);
  }
}

function* shared(ours, theirs, isTrusted) {
  for (const [piece, isSure] of ours) {
    if (theirs.has(piece)) yield [piece, isTrusted && isSure && theirs.get(piece)];
  }
}

/** Compare by letters alone: warily if the dictionary knows both words, else freely. */
function mayShareStem(clue, word, isTrusted, forms) {
  const [ours, theirs] = [tokens(bare(clue)), tokens(bare(word))];
  if (!isTrusted) return anyPair(shareStem, ours, theirs);
  if (makeup(clue, forms).isKnown && makeup(word, forms).isKnown) {
    return anyPair(startAlike, ours, theirs);
  }
  const pieces = [...ours, ...surePieces(clue, forms)];
  return anyPair(shareStem, pieces, [...theirs, ...surePieces(word, forms)]);
}

function surePieces(word, forms) {
  const { stems, parts } = makeup(word, forms);
  return [...stems, ...parts].filter(([, isSure]) => isSure).map(([piece]) => piece);
}

function anyPair(test, ours, theirs) {
  return ours.some((first) => theirs.some((second) => test(first, second)));
}

/** Punctuation may stand in for a space. A hyphen is fine in a word that has one. */
function mayBeSeveral(clue, isTrusted, forms) {
  const words = tokens(clue);
  if (words.length < 2 || words.every((word) => [...word].length === 1)) return false;
  if (!clue.includes(words.join("-"))) return true;
  return isTrusted && !(isListed(words.join("-"), forms) || isListed(words.join(""), forms));
}

function ruling(isSure, word, reason) {
  return { verdict: isSure ? "invalid" : "doubtful", word, reason };
}
