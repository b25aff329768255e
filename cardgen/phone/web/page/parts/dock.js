// The panel under the board, where the page speaks and the table answers.

import { noun } from "../../game/rules/keys.js";
import { announce, banner, capitalised, chooser, element } from "./dom.js";
import { cellName } from "./tiles.js";

/** @import { Game } from "../../game/rules/board.js" */
/** @import { Identity } from "../../game/rules/keys.js" */
/** @import { Side } from "../../game/rules/variants.js" */
/** @import { Content, Tone } from "./dom.js" */

/**
 * @typedef {object} DockContent
 * @property {Content} headline
 * @property {Content} [choice]
 * @property {Content} [note]
 * @property {Content} [buttons]
 */

/** @type {[Side, string][]} */
const PLAYERS = [
  ["a", "Player A"],
  ["b", "Player B"],
];

/**
 * Under its headline it has room for two rows: a third would hide a small phone's board.
 * @type {(parts: DockContent & {tone?: Tone | Side | null, onEscape: () => void}) => HTMLElement}
 */
export function dock({ headline, tone, choice, note, buttons, onEscape }) {
  return element(
    "section.dock",
    { class: tone, onkeydown: (event) => event.key === "Escape" && onEscape() },
    element("h2", {}, headline),
    choice,
    note && element("div.note", {}, note),
    element("div.buttons", {}, buttons),
  );
}

/** @type {(panel: HTMLElement) => void} */
export function announceDock(panel) {
  announce(panel.querySelector(".note"), panel.querySelector("h2"));
}

/**
 * Asks which of the Duet players did something.
 * @type {(question: string, chosen: ?Side, choose: (side: Side) => void) => Node}
 */
export function playerChooser(question, chosen, choose) {
  return chooser(question, PLAYERS, chosen, choose, "unlabelled");
}

/**
 * The word that waits to be confirmed.
 * @type {(game: Game, cell: number) => Node}
 */
export function selectedCell(game, cell) {
  return element("div.selection", {}, cellName(game, cell));
}

/**
 * What a cell turned out to be. `side` matters in Duet alone.
 * @type {(game: Game, cell: number, identity: Identity, side: Side, sequel?: string) => Node}
 */
export function findingBanner(game, cell, identity, side, sequel = "") {
  const article = identity.startsWith("a") ? "an" : "a";
  const place = game.rules === "duet" ? ` on side ${capitalised(side)}` : "";
  const name = element("strong", {}, cellName(game, cell));
  return banner(identity, name, ` is ${article} ${noun(identity)}${place}.${sequel}`);
}
