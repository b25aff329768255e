// Whether a clue is allowed. The twin of game/clues.py.

import { fold } from "./spelling.js";

export function judgeClue(clue, uncovered, language, forms) {
  const word = uncovered.find((word) => fold(word, language) === fold(clue, language));
  if (word) return { verdict: "invalid", word, reason: `${word} is on the board.` };
  return { verdict: "valid", word: null, reason: "" };
}

export function needsForms(language, words) {
  return language === "en" || (!language && words.some((word) => /[a-z]/i.test(word)));
}

export function parseForms(text) {
  return text.split("\n");
}
