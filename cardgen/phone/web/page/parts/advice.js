// The referee's advice on a typed clue. It never waits for the word forms.

import { parseForms } from "../../game/clues/forms.js";
import { judgeClue, needsForms } from "../../game/clues/judge.js";
import { uncovered } from "../../game/referee/play.js";
import { loadValue } from "../device/script.js";
import { banner, element } from "./dom.js";
import { say, sayWith } from "./phrases.js";

/** @import { Forms } from "../../game/clues/forms.js" */
/** @import { Verdict } from "../../game/clues/judge.js" */
/** @import { State } from "../../game/referee/state.js" */
/** @import { Tone } from "./dom.js" */

/** @type {Record<Verdict, Tone>} */
const TONES = { valid: "good", doubtful: "doubtful", invalid: "bad" };

/** @type {?Forms} */
let forms = null;
/** @type {?Promise<void>} */
let request = null;

/**
 * A banner, which brings itself up to date if the word forms come while it shows.
 * @type {(state: State, clue: string) => Node}
 */
export function clueAdvice(state, clue) {
  const { language, words } = state.game;
  if (forms || !words || !needsForms(language, words)) return verdictBanner(state, clue);
  const early = verdictBanner(state, clue, say("clue.forms-loading"));
  loadForms().then(() => {
    const late = verdictBanner(state, clue, forms ? "" : say("clue.forms-failed"));
    early.parentNode?.replaceChild(late, early);
  });
  return early;
}

/**
 * `lack` is why the clue can be compared with the board by its letters alone.
 * @type {(state: State, clue: string, lack?: string) => Node}
 */
function verdictBanner(state, clue, lack) {
  const { language, boardId } = state.game;
  const { verdict, word, reason } = judgeClue(clue, uncovered(state), language, forms);
  if (lack && verdict !== "invalid") return uncheckedBanner(lack, word);
  if (boardId && verdict === "valid") return uncheckedBanner(say("clue.no-words"), null);
  const detail = verdict === "valid" ? say("clue.meaning") : reason;
  return banner(TONES[verdict], element("strong", {}, say(`clue.${verdict}`)), " ", detail);
}

/** @type {(lack: string, nearest: ?string) => Node} */
function uncheckedBanner(lack, nearest) {
  const advice = nearest
    ? sayWith("clue.compare-with-word", { word: element("bdi", {}, nearest) })
    : say("clue.compare-with-board");
  return banner("info", element("strong", {}, say("clue.unchecked")), ` ${lack} `, advice);
}

/**
 * A failure is tried again.
 * @type {() => Promise<void>}
 */
function loadForms() {
  request ??= loadValue("forms.js", "cardgenForms").then((text) => {
    forms = typeof text === "string" ? parseForms(text) : null;
    request = null;
  });
  return request;
}
