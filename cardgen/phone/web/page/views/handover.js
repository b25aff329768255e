// What a link with moves opens: that game, after a question if this phone has other moves.

import { counted } from "../../locales/wording.js";
import { go } from "../device/history.js";
import { button, element } from "../parts/dom.js";
import { DamagedLinkError } from "../saving/link.js";
import { gameName, showView, topBar } from "./frame.js";

/** @import { Match } from "../saving/match.js" */

/** @type {(match: Match, handed: string[]) => void} */
export function showHandover(match, handed) {
  if (!match.allows(handed)) throw new DamagedLinkError();
  const own = match.moves;
  const isBehind = own.every((line, at) => line === handed[at]);
  // In the link's place, so that a reload does not bring its moves back.
  const keep = () => go(match.code, {}, true);
  const take = () => {
    match.takeOver(handed);
    keep();
  };
  if (isBehind && own.length === handed.length) return keep();
  if (isBehind || !match.hasBegun) return take();
  /** @param {string[]} lines */
  const size = (lines) =>
    counted(lines.filter((line) => /^(guess|cover)/.test(line)).length, "card");
  return showView("question", gameName(match.game), [
    topBar(gameName(match.game), "A game from a link"),
    element(
      "section.stack.panel",
      {},
      element("h2", {}, "This phone has other moves"),
      element("p", {}, `It has turned ${size(own)}, and the link ${size(handed)}.`),
      button("Go on from the link", take, "primary"),
      button("Keep this phone’s moves", keep),
    ),
  ]);
}
