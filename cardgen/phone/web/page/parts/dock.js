// The panel under the board, where the page speaks and the table answers.

import { announce, banner, button, chooser, element } from "./dom.js";
import { called, say, sayWith } from "./phrases.js";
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
  const choice = (side) => {
    const name = say("name.player", { player: called(side) });
    if (side === me) return [side, say("name.me")];
    const letter = element("b", { "aria-hidden": "true" }, called(side));
    return [side, isShort ? [element("b.unseen", {}, name), letter] : name];
  };
  const style = isShort ? "unlabelled.short" : "unlabelled";
  return chooser(say("hint.which-player"), [choice("a"), choice("b")], chosen, choose, style);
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
  return [button(say("button.cancel"), cancel), button(label, confirm, "primary")];
}

/**
 * What a cell turned out to be. `side` matters in Duet alone.
 * @type {(game: Game, cell: number, identity: Identity, side: Side, sequel?: Content) => Node}
 */
export function findingBanner(game, cell, identity, side, sequel) {
  const word = element("strong", {}, cellName(game, cell));
  const found = sayWith(`news.found-${game.rules}`, { word, identity, player: called(side) });
  return banner(identity, found, " ", sequel);
}
