// A penalty, on buttons that name who pays: a bad clue is often noticed after its turn has ended.

import { button, element } from "../parts/dom.js";
import { called, say } from "../parts/phrases.js";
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
  /** @type {(side: Side, clue: "this" | "last" | "new", before?: string[]) => Node} */
  const charge = (side, clue, before = []) => {
    const action = closing(() => play([...before, `penalty ${side}`]));
    return button(say(`penalty.${clue}-clue`, { who: called(side) }), action, "row");
  };
  const rules = tokens !== null ? "duet" : oneTeam ? "solo" : "classic";
  openDialog(
    say("penalty.title"),
    element("p", {}, say("penalty.cost", { rules })),
    element(
      "div.panel",
      {},
      payer && charge(payer, phase === "guess" ? "this" : "last"),
      giver && charge(giver, "new", [`clue ${giver}`]),
    ),
  );
}
