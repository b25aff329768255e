// What every view has: its place in the page, and the bar along its top.

import { capitalised, element, fill } from "../parts/dom.js";
import { fitWords } from "../parts/tiles.js";

/** Show a view, and put the focus on the first of the `wanted` controls that it has. */
export function showView(name, title, children, wanted) {
  const main = document.querySelector("main");
  document.title = title ? `${title} · cardgen` : "cardgen";
  main.className = name;
  fill(main, children, wanted);
  fitWords();
}

export function gameName(game) {
  return `${capitalised(game.rules)} ${game.id}`;
}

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
