// A penalty, on buttons that name who pays: a bad clue is often noticed after its turn has ended.

import { button, capitalised, element } from "../parts/dom.js";
import { closing, openDialog } from "./dialog.js";

/** @import { Options } from "../../game/referee/state.js" */
/** @import { Summary } from "../../game/referee/summary.js" */
/** @import { Side } from "../../game/rules/variants.js" */

/**
 * `giver` is about to give a clue, and may just have said it.
 * @param {Summary} status @param {Options} options @param {?Side} giver
 * @param {(lines: string[]) => void} play
 */
export function openPenalty({ payer, phase, tokens }, { oneTeam }, giver, play) {
  /** @type {(side: Side, clue: string, before?: string[]) => Node} */
  const charge = (side, clue, before = []) => {
    const action = closing(() => play([...before, `penalty ${side}`]));
    return button(`${capitalised(side)} pays, for ${clue}`, action, "row");
  };
  const classicCost = `ends its turn${oneTeam ? "" : ", and the other spymaster covers an agent"}`;
  const cost = tokens === null ? classicCost : "costs one of the tokens that you share";
  openDialog(
    "Did a clue break the rules?",
    element("p", {}, `Such a clue ${cost}. Guesses that were made stand.`),
    element(
      "div.panel",
      {},
      payer && charge(payer, phase === "guess" ? "this clue" : "the last turn’s clue"),
      giver && charge(giver, "a new clue, just said", [`clue ${giver}`]),
    ),
  );
}
