// What a link with moves opens: that game, after a question if this phone has other moves.

import { go } from "../device/history.js";
import { button, element } from "../parts/dom.js";
import { say } from "../parts/phrases.js";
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
  const size = (lines) => lines.filter((line) => /^(guess|cover)/.test(line)).length;
  return showView("question", gameName(match.game), [
    topBar(gameName(match.game), say("received.caption")),
    element(
      "section.stack.panel",
      {},
      element("h2", {}, say("received.title")),
      element("p", {}, say("received.detail", { own: size(own), linked: size(handed) })),
      button(say("received.take-button"), take, "primary"),
      button(say("received.keep-button"), keep),
    ),
  ]);
}
