// Entering a clue, with the referee's advice on it as it is typed.

import { judgeClue, needsForms, parseForms } from "../../game/clues/judge.js";
import { UNLIMITED } from "../../game/referee/moves.js";
import { uncovered } from "../../game/referee/play.js";
import { banner, capitalised, chooser, closeSheet, element, openSheet } from "../parts/dom.js";

const MAX_CLUE_LENGTH = 60;
const SECONDS_FOR_FORMS = 8;
const VERDICTS = {
  valid: ["good", "Valid."],
  doubtful: ["doubtful", "Doubtful."],
  invalid: ["bad", "Invalid."],
};

let formsRequest = null;

/** `give(clue, advice)` gets a clue move, and the verdict's banner if a word was typed. */
export function openClueForm(state, side, give) {
  let number = null;
  const typed = () => readClue(box.value);
  const verdict = element("div.note", { role: "status" }, "Type the word, pick a number, or both.");
  const oninput = async () => {
    const { word } = typed();
    const advice = await advise(state, word);
    if (word === typed().word) verdict.replaceChildren(advice ?? "");
  };
  const box = element("input", {
    id: "clue",
    type: "text",
    dir: "auto",
    lang: state.game.language,
    maxlength: MAX_CLUE_LENGTH,
    autocomplete: "off",
    autocapitalize: "none",
    oninput,
  });
  const onsubmit = async (event) => {
    event.preventDefault();
    const clue = { kind: "clue", side, number, ...typed() };
    const advice = await advise(state, clue.word);
    if (!box.isConnected) return;
    closeSheet();
    if (clue.word || clue.number !== null) give(clue, advice);
  };
  const numbers = Array.from({ length: 10 }, (_, digit) => [digit, digit]);
  if (state.game.rules === "classic") numbers.push([UNLIMITED, "∞"]);
  openSheet(
    `${capitalised(side)}’s clue`,
    element(
      "form.stack",
      { onsubmit },
      element("label", { for: "clue" }, "Word"),
      box,
      verdict,
      chooser("Number", numbers, number, (chosen) => (number = chosen), "numbers"),
      element("button.primary", {}, "Give the clue"),
    ),
  );
  // An iPhone ignores `autofocus`, and opens its keyboard only in answer to a tap.
  box.focus();
}

/** The word in the box, and its number if the clue was typed whole, as in "weather 2". */
function readClue(typed) {
  const text = typed.replace(/\p{Cc}|\p{Cs}/gu, " ").trim();
  const whole = text.match(/^(.*\S)\s+([0-9])$/);
  return whole ? { word: whole[1], number: Number(whole[2]) } : { word: text || null };
}

async function advise(state, clue) {
  if (!clue) return null;
  const { language, words } = state.game;
  const isNeeded = words !== null && needsForms(language, words);
  const forms = isNeeded ? await loadForms() : null;
  const { verdict, reason } = judgeClue(clue, uncovered(state), language, forms);
  if (verdict === "valid" && isNeeded && !forms) {
    return banner("doubtful", "The word forms did not load, so only the letters were compared.");
  }
  if (verdict === "valid" && state.game.boardId) {
    return banner("doubtful", "This code has no words, so compare the clue with the board.");
  }
  const [tone, title] = VERDICTS[verdict];
  const detail = verdict === "valid" ? "Its meaning is for the table to judge." : reason;
  return banner(tone, element("strong", {}, title), ` ${detail}`);
}

/** The word forms, or null while they cannot be had. A page opened as a file may not fetch(). */
function loadForms() {
  formsRequest ??= new Promise((resolve) => {
    const onload = () => resolve(parseForms(self.cardgenForms));
    const onerror = () => {
      formsRequest = null;
      resolve(null);
    };
    document.head.append(element("script", { src: "forms.js", onload, onerror }));
  });
  const patience = new Promise((resolve) => setTimeout(resolve, SECONDS_FOR_FORMS * 1000, null));
  return Promise.race([formsRequest, patience]);
}
