// Entering a clue, with the referee's advice on it as it is typed.

import { parseForms } from "../../game/clues/forms.js";
import { judgeClue, needsForms } from "../../game/clues/judge.js";
import { UNLIMITED } from "../../game/referee/moves.js";
import { uncovered } from "../../game/referee/play.js";
import { banner, capitalised, chooser, element } from "../parts/dom.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @import { Forms } from "../../game/clues/forms.js" */
/** @import { Verdict } from "../../game/clues/judge.js" */
/** @import { ClueNumber, Move } from "../../game/referee/moves.js" */
/** @import { State } from "../../game/referee/state.js" */
/** @import { Side } from "../../game/rules/variants.js" */
/** @import { Content, Tone } from "../parts/dom.js" */

const MAX_CLUE_LENGTH = 60;
const SECONDS_FOR_FORMS = 8;
/** @type {Record<Verdict, [Tone, string]>} */
const VERDICTS = {
  valid: ["good", "Valid."],
  doubtful: ["doubtful", "Doubtful."],
  invalid: ["bad", "Invalid."],
};

/** @type {?Promise<Forms | null>} */
let formsRequest = null;

/**
 * `give(clue, advice)` gets a clue move, and the verdict's banner if a word was typed.
 * @type {(state: State, side: Side, give: (clue: Move, advice: ?Node) => void) => void}
 */
export function openClueForm(state, side, give) {
  /** @type {ClueNumber} */
  let number = null;
  const typed = () => readClue(box.value);
  const note = element("div.note", { role: "status" }, "Type the word, pick a number, or both.");
  const oninput = async () => {
    const { word } = typed();
    const advice = await advise(state, word);
    if (word === typed().word) note.replaceChildren(advice ?? "");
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
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    /** @type {Required<Move>} */
    const clue = { kind: "clue", side, number, ...typed() };
    const advice = await advise(state, clue.word);
    if (!box.isConnected) return;
    closeDialog();
    if (clue.word || clue.number !== null) give(clue, advice);
  };
  /** @type {[ClueNumber, Content][]} */
  const numbers = Array.from({ length: 10 }, (_, digit) => [digit, digit]);
  if (state.game.rules === "classic") numbers.push([UNLIMITED, "∞"]);
  openDialog(
    `${capitalised(side)}’s clue`,
    element(
      "form.stack",
      { onsubmit },
      element("label", { for: "clue" }, "Word"),
      box,
      note,
      chooser("Number", numbers, number, (chosen) => (number = chosen), "numbers"),
      element("button.primary", {}, "Give the clue"),
    ),
  );
  // An iPhone ignores `autofocus`, and opens its keyboard only in answer to a tap.
  box.focus();
}

/**
 * The word in the box, and its number if the clue was typed whole, as in "weather 2".
 * @type {(typed: string) => {word: ?string, number?: number}}
 */
function readClue(typed) {
  const text = typed.replace(/\p{Cc}|\p{Cs}/gu, " ").trim();
  const whole = text.match(/^(.*\S)\s+([0-9])$/);
  return whole ? { word: whole[1], number: Number(whole[2]) } : { word: text || null };
}

/** @type {(state: State, clue: ?string) => Promise<Node | null>} */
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

/**
 * The word forms, or null while they cannot be had. A page opened as a file may not fetch().
 * @type {() => Promise<Forms | null>}
 */
function loadForms() {
  formsRequest ??= new Promise((resolve) => {
    /** @type {Window & {cardgenForms?: string}} */
    const scope = self;
    const onload = () => resolve(parseForms(scope.cardgenForms ?? ""));
    const onerror = () => {
      formsRequest = null;
      resolve(null);
    };
    document.head.append(element("script", { src: "forms.js", onload, onerror }));
  });
  /** @type {Promise<null>} */
  const patience = new Promise((resolve) => setTimeout(resolve, SECONDS_FOR_FORMS * 1000, null));
  return Promise.race([formsRequest, patience]);
}
