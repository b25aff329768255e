// The rules in short, and how the page is used.

import { sideCounts } from "../../game/rules/variants.js";
import { element, icon } from "../parts/dom.js";
import { say, sentences } from "../parts/phrases.js";
import { openDialog } from "./dialog.js";

/** @import { Variant } from "../../game/rules/variants.js" */
/** @import { PhraseId } from "../parts/phrases.js" */

/** @typedef {[shape: string, text: string][]} Points */
/** @typedef {[title: PhraseId, points: Points]} Section */

/** @type {(variant: Variant, clues: string) => Section[]} */
function duetSections(variant, clues) {
  /** @type {Points} */
  const game = [
    ["tick", say("help.duet-goal", { all: variant.duetAgents, own: sideCounts(variant).G })],
    ["next", sentences(say("help.duet-turns"), clues)],
    ["agent", say("help.duet-agent")],
    ["bystander", say("help.duet-bystander")],
    ["assassin", say("help.duet-assassin")],
    ["info", say("help.duet-tokens")],
    ["warning", say("help.duet-sudden-death")],
  ];
  return [
    ["help.game-heading", game],
    ["help.marks-heading", [["bystander", say("help.marks")]]],
    ["help.score-heading", [["plus", say("help.score")]]],
    ["help.missions-heading", [["menu", say("help.missions")]]],
  ];
}

/** @type {(variant: Variant, clues: string) => Section[]} */
function classicSections(variant, clues) {
  /** @type {Points} */
  const game = [
    ["tick", say("help.classic-goal")],
    ["next", sentences(say("help.classic-turns"), clues)],
    ["agent", say("help.classic-agent")],
    ["bystander", say("help.classic-bystander")],
    ["assassin", say("help.classic-assassin")],
    ["warning", say("help.classic-penalty")],
  ];
  return [
    ["help.game-heading", game.filter(([shape]) => shape !== "assassin" || variant.table.X)],
    ["settings.one-team", [["menu", say("help.one-team")]]],
  ];
}

/** @type {(variant: Variant, hasPictures?: boolean) => void} */
export function openHelp(variant, hasPictures = false) {
  const isDuet = variant.rules === "duet";
  const clues = sentences(say("help.clues"), hasPictures && say("help.picture-clues"));
  const sections = (isDuet ? duetSections : classicSections)(variant, clues);
  sections.push([
    "help.page-heading",
    [
      ["next", say("help.page-guesses")],
      ["info", say("help.page-clues")],
      ["undo", say("help.page-undo")],
      ["turn", say("help.page-turn")],
    ],
  ]);
  openDialog(
    say(isDuet ? "home.duet-help" : "menu.help"),
    sections.map(([title, points]) => [element("h3", {}, say(title)), pointList(points)]),
  );
}

/** @type {(points: Points) => Node} */
export function pointList(points) {
  const items = points.map(([shape, text]) => element("li", {}, icon(shape), text));
  return element("ul.rules", {}, items);
}
