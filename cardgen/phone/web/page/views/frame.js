// What every view has: its place in the page, and the bar along its top.

import { capitalised, element, elementAt, fill } from "../parts/dom.js";
import { fitWords } from "../parts/tiles.js";

/** @import { Game } from "../../game/rules/board.js" */
/** @import { Children, Content } from "../parts/dom.js" */

/**
 * Show a view, and put the focus on the first of the `wanted` controls that it has.
 * @type {(name: string, title: string, children: Children, wanted?: string[]) => void}
 */
export function showView(name, title, children, wanted) {
  const main = elementAt("main");
  document.title = title ? `${title} · cardgen` : "cardgen";
  main.className = name;
  fill(main, children, wanted);
  fitWords();
}

/** @type {(game: Game) => string} */
export function gameName(game) {
  return `${capitalised(game.rules)} ${game.id}`;
}

/** @type {(game: Game, caption: Content, ...buttons: Node[]) => Node} */
export function topBar(game, caption, ...buttons) {
  return element(
    "header",
    {},
    element("img", { src: "icon.svg", alt: "" }),
    element("div", {}, element("h1", {}, gameName(game)), element("p", {}, caption)),
    buttons,
  );
}

export function goHome() {
  location.hash = "";
}
