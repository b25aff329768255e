// The panel under the board, where the page speaks and the table answers.

import { noun } from "../../game/rules/keys.js";
import { announce, banner, button, capitalised, chooser, element } from "./dom.js";
import { cellName } from "./tiles.js";

/** @import { Game } from "../../game/rules/board.js" */
/** @import { Identity } from "../../game/rules/keys.js" */
/** @import { Side } from "../../game/rules/variants.js" */
/** @import { Content, Tone } from "./dom.js" */

/**
 * The foot is held to the bottom of the screen, and has either the news or the buttons that
 * confirm a tap. So a second tap on one of those lands on the news, and does nothing.
 * @typedef {object} DockContent
 * @property {Content} headline whose turn it is
 * @property {Content} hint what to do next
 * @property {Content} actions
 * @property {Content} foot
 */

/** @param {DockContent & {tone?: Tone | Side | null, onEscape?: () => void}} parts */
export function dock({ headline, hint, actions, foot, tone, onEscape }) {
  return element(
    "section.dock",
    { class: tone, onkeydown: (event) => event.key === "Escape" && onEscape?.() },
    element("h2", {}, headline),
    element("p.hint", {}, hint),
    element("div.buttons.actions", {}, actions),
    element("div.buttons.foot", {}, foot),
  );
}

/** @type {(panel: HTMLElement) => void} */
export function announceDock(panel) {
  const parts = [".selection", ".banner", "h2", ".hint"];
  announce(...parts.map((part) => /** @type {?HTMLElement} */ (panel.querySelector(part))));
}

/**
 * Asks which of the Duet players does something. It is short if it has buttons beside it.
 * @type {(chosen: ?Side, choose: (side: Side) => void, isShort?: boolean, me?: ?Side) => Node}
 */
export function playerChooser(chosen, choose, isShort = false, me = null) {
  /** @type {(side: Side) => [Side, Content]} */
  const choice = (side) => [
    side,
    side === me
      ? "Me"
      : element(
          "b",
          {},
          element("b", { class: isShort && "unseen" }, "Player "),
          capitalised(side),
        ),
  ];
  const style = isShort ? "unlabelled.short" : "unlabelled";
  return chooser("Which player", [choice("a"), choice("b")], chosen, choose, style);
}

/**
 * The word that waits to be confirmed.
 * @type {(game: Game, cell: number) => Node}
 */
export function selectedCell(game, cell) {
  return element("div.selection", {}, cellName(game, cell));
}

/** @type {(label: string, confirm: () => void, cancel: () => void) => Node[]} */
export function confirmButtons(label, confirm, cancel) {
  return [button("Cancel", cancel), button(label, confirm, "primary")];
}

/**
 * What a cell turned out to be. `side` matters in Duet alone.
 * @type {(game: Game, cell: number, identity: Identity, side: Side, sequel?: Content) => Node}
 */
export function findingBanner(game, cell, identity, side, sequel) {
  const article = identity.startsWith("a") ? "an" : "a";
  const place = game.rules === "duet" ? ` on side ${capitalised(side)}` : "";
  const name = element("strong", {}, cellName(game, cell));
  return banner(identity, name, ` is ${article} ${noun(identity)}${place}. `, sequel);
}
