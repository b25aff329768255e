// Entering a clue, with the referee's advice on it as it is typed.

import { UNLIMITED, formatMove, parseMove } from "../../game/referee/moves.js";
import { play } from "../../game/referee/play.js";
import { clueAdvice } from "../parts/advice.js";
import { banner, chooser, element } from "../parts/dom.js";
import { called, say } from "../parts/phrases.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @import { ClueNumber } from "../../game/referee/moves.js" */
/** @import { State } from "../../game/referee/state.js" */
/** @import { Side } from "../../game/rules/variants.js" */
/** @import { Content } from "../parts/dom.js" */

const MAX_CLUE_LENGTH = 60;
// A number that ends a clue: after a space or a comma, or straight after Chinese or Japanese.
const NUMBERED =
  /^(|.*[\s,:、，]|.*[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー])(\p{Nd}|unlimited|∞)$/iu;

/**
 * `give` gets the clue as a move's line.
 * @type {(state: State, side: Side, give: (line: string) => void) => void}
 */
export function openClueForm(state, side, give) {
  /** @type {?string} */
  let word = null;
  /** @type {ClueNumber} */
  let number = null;
  /** @type {ClueNumber} */
  let typedNumber = null;
  /** @type {[ClueNumber, Content][]} */
  const numbers = Array.from({ length: 10 }, (_, digit) => [digit, digit]);
  if (state.game.rules === "classic") numbers.push([UNLIMITED, "∞"]);
  const line = () => formatMove({ kind: "clue", side, word, number });
  const note = element("div.note", { role: "status" }, say("clue.how"));
  const advise = () => {
    const { reason } = play(state, line());
    note.replaceChildren(
      reason ? banner("bad", reason) : word ? clueAdvice(state, word) : say("clue.how"),
    );
  };
  /** @param {ClueNumber} chosen */
  const choose = (chosen) => {
    number = chosen;
    for (const [at, radio] of picker.querySelectorAll("input").entries()) {
      radio.checked = numbers[at][0] === number;
    }
    advise();
  };
  const picker = chooser(say("clue.number-label"), numbers, number, choose, "numbers");
  // The number is the last that was typed or picked.
  const oninput = () => {
    const before = typedNumber;
    [word, typedNumber] = readClue(box.value);
    const isRetyped = typedNumber !== before && (typedNumber !== null || number === before);
    choose(isRetyped ? typedNumber : number);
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
  const onsubmit = (event) => {
    event.preventDefault();
    if (!play(state, line()).accepted) return;
    closeDialog();
    if (word || number !== null) give(line());
  };
  openDialog(
    say("score.last-clue", { who: called(side) }),
    element(
      "form.stack",
      { onsubmit },
      element("label", { for: "clue" }, say("clue.word-label")),
      box,
      note,
      picker,
      element("button.primary", {}, say("clue.give-button")),
    ),
  );
  // An iPhone ignores `autofocus`, and opens its keyboard only in answer to a tap.
  box.focus();
}

/**
 * The word in the box, and its number if the clue was typed whole, as in "weather 2".
 * @type {(typed: string) => [?string, ClueNumber]}
 */
function readClue(typed) {
  const text = typed.replace(/\p{Cc}|\p{Cs}/gu, " ").trim();
  const [, word, number] = text.match(NUMBERED) ?? [null, text];
  if (!number) return [word || null, null];
  const move = parseMove(`clue a ${number.replace("∞", UNLIMITED)}`);
  return [word.replace(/[\s,:、，]+$/, "") || null, move.number];
}
