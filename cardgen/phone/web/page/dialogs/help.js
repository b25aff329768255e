// The rules in short.

import { sideCounts } from "../../game/rules/variants.js";
import { element, icon } from "../parts/dom.js";
import { openDialog } from "./dialog.js";

/** @import { Variant } from "../../game/rules/variants.js" */

const CLUES =
  "A clue is one word and a number. It may not be an uncovered word, or a form or part of one.";

const POINTS = {
  duet: [
    [
      "tick",
      "Find all {all} agents together. Each side of the key shows {own}; keep yours hidden.",
    ],
    ["next", `Either player starts, then you take turns. ${CLUES}`],
    ["agent", "Agent on the clue giver’s side: guess again, whatever the number was, or stop."],
    ["bystander", "Bystander: the turn ends. The word may still be an agent on the other side."],
    ["assassin", "Assassin: you both lose."],
    ["turn", "Each turn costs a token, and a penalty for a barred clue costs one more."],
    ["warning", "No tokens left: sudden death. Guess without clues; anything but an agent loses."],
  ],
  classic: [
    ["tick", "The first team to have all its agents covered wins. Only spymasters see the key."],
    ["next", `Teams take turns. ${CLUES}`],
    ["agent", "Your own agent: go on, up to the number plus one. After 0 or ∞ there is no limit."],
    ["bystander", "A bystander, or the other team’s agent: the turn ends."],
    ["assassin", "The assassin: your team loses."],
    ["warning", "A barred clue ends the turn, and the other spymaster may cover an agent."],
    ["turn", "With one team, the spymaster covers an enemy agent after each turn."],
  ],
};

/** @type {(variant: Variant) => void} */
export function openHelp(variant) {
  const { rules, duetAgents } = variant;
  const own = sideCounts(variant).G;
  const points = POINTS[rules].map(([shape, text]) => {
    const filled = text.replace("{all}", String(duetAgents)).replace("{own}", String(own));
    return element("li", {}, icon(shape), filled);
  });
  const title = rules === "duet" ? "How to play Duet" : "How to play";
  openDialog(title, element("ul.rules", {}, points));
}
