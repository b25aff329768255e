// The rules in short, and how the page is used.

import { sideCounts } from "../../game/rules/variants.js";
import { element, icon } from "../parts/dom.js";
import { openDialog } from "./dialog.js";

/** @import { Variant } from "../../game/rules/variants.js" */

/** @typedef {[shape: string, text: string][]} Points */

const CLUES =
  "A clue is one word, and how many of your agents it fits. " +
  "It may not be a word that is still in play, or a form or part of one.";

/** @type {Points} */
const ON_THE_PHONE = [
  ["next", "Say clues aloud. Tap each guess, then Reveal. End turn stops while you are ahead."],
  ["info", "Enter clue is optional. It checks the word, and counts guesses against the number."],
  ["undo", "Undo takes back any step, and Redo puts it back."],
  ["turn", "Turn the board shows it as the player opposite sees it."],
];

/** @type {(variant: Variant) => Record<string, Points>} */
function duetPoints(variant) {
  const [all, own] = [variant.duetAgents, sideCounts(variant).G];
  return {
    "The game": [
      [
        "tick",
        `Find all ${all} agents together. Your side of the key shows ${own}; keep it hidden.`,
      ],
      ["next", `Either player starts, then you take turns. ${CLUES}`],
      ["agent", "Only the clue giver’s side counts. An agent: guess again, or stop."],
      ["bystander", "A bystander: the turn ends."],
      ["assassin", "An assassin: you both lose."],
      ["info", "Each turn costs a token. A clue that breaks the rules costs one more: a penalty."],
      [
        "warning",
        "No tokens left: sudden death. Guess without clues; anything but an agent loses.",
      ],
    ],
    Marks: [
      [
        "bystander",
        "A word marked A was a bystander on A’s side. It may still be an agent on B’s, " +
          "so it can be guessed on B’s clues. With both marks it is covered.",
      ],
    ],
    Score: [
      [
        "plus",
        "A win scores 3 for each token left, and 1 for each earlier turn with no bystander. " +
          "A win in sudden death scores 1 less.",
      ],
    ],
    Missions: [
      [
        "menu",
        "Game settings makes it easier, with more tokens, or harder, with fewer mistakes. " +
          "A mistake is a bystander. Once none is left, each costs two tokens, " +
          "and you lose if you cannot pay.",
      ],
    ],
  };
}

/** @type {Record<string, Points>} */
const CLASSIC_POINTS = {
  "The game": [
    ["tick", "Each team has a spymaster, who sees the key. Find all your team’s agents first."],
    ["next", `Teams take turns. ${CLUES}`],
    ["agent", "Your own agent: go on, up to the number plus one. After 0 or ∞ there is no limit."],
    ["bystander", "A bystander, or the other team’s agent: the turn ends."],
    ["assassin", "The assassin: your team loses."],
    ["warning", "A clue that breaks the rules ends the turn, and the rival may cover an agent."],
  ],
  "One team": [
    [
      "menu",
      "For two or three players, in Game settings. After each turn the spymaster covers an " +
        "enemy agent. A win scores the enemy agents that are left.",
    ],
  ],
};

/** @type {(variant: Variant) => void} */
export function openHelp(variant) {
  const isDuet = variant.rules === "duet";
  const sections = {
    ...(isDuet ? duetPoints(variant) : CLASSIC_POINTS),
    "This page": ON_THE_PHONE,
  };
  openDialog(
    isDuet ? "How to play Duet" : "How to play",
    Object.entries(sections).map(([title, points]) => [
      element("h3", {}, title),
      pointList(points),
    ]),
  );
}

/** @type {(points: Points) => Node} */
export function pointList(points) {
  const items = points.map(([shape, text]) => element("li", {}, icon(shape), text));
  return element("ul.rules", {}, items);
}
