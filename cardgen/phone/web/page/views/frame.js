// What every view has: its place in the page, and the bar along its top.

import { hasBoard } from "../../game/rules/board.js";
import { place, remember } from "../device/history.js";
import { element, elementAt, fill, iconButton } from "../parts/dom.js";
import { fitWords } from "../parts/fitting.js";
import { say } from "../parts/phrases.js";
import { pictureCredit } from "../parts/pictures.js";
import { printedNumber } from "../parts/tiles.js";
import { preferences } from "../saving/preferences.js";
import { addressOf } from "../site.js";

/** @import { Game } from "../../game/rules/board.js" */
/** @import { Children, Content } from "../parts/dom.js" */
/** @import { LaidGame } from "../parts/tiles.js" */

/**
 * Show a view, and put the focus on the first of the `wanted` controls that it has.
 * @type {(name: string, title: string, children: Children, wanted?: string[]) => void}
 */
export function showView(name, title, children, wanted) {
  const main = elementAt("main");
  document.title = title ? `${title} · cardgen` : "cardgen";
  document.body.classList.toggle("inverted", seat() === "b" && preferences().liesStill);
  main.className = name;
  fill(main, children, wanted);
  if (main.querySelector(".picture img")) main.append(pictureCredit());
  fitWords();
}

/** @type {(game: Game) => string} */
export function gameName(game) {
  return say("name.game", { rules: game.rules, id: game.id });
}

/** @type {(title: string, caption: Content, ...buttons: Children) => Node} */
export function topBar(title, caption, ...buttons) {
  return element(
    "header",
    {},
    element("img", { src: addressOf("icon.svg"), alt: "" }),
    element("div", {}, element("h1", {}, title), element("p", {}, caption)),
    buttons,
  );
}

export function seat() {
  return place().seat ?? "a";
}

/**
 * The top bar's buttons for how a board is seen.
 * @type {(redraw: () => void) => Children}
 */
export function viewButtons(redraw) {
  const turn = () => {
    remember({ seat: seat() === "a" ? "b" : "a" });
    redraw();
  };
  const toggle = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen().catch(() => {});
  return [
    iconButton("turn", say("button.turn-board"), turn),
    document.fullscreenEnabled &&
      element("span.roomy", {}, iconButton("screen", say("button.full-screen"), toggle)),
  ];
}

/**
 * From where the board is seen, and how a plain key stands.
 * @type {(game: LaidGame) => string[]}
 */
export function viewLabels(game) {
  const far = say(game.rules === "duet" ? "tag.from-b" : "tag.from-far-side");
  const corner = say("tag.corner", { rules: game.rules, number: printedNumber(game, 1) });
  return [...(seat() === "b" ? [far] : []), ...(hasBoard(game) ? [] : [corner])];
}

/**
 * Each text becomes a tag.
 * @type {(...items: Children) => Node}
 */
export function tagRow(...items) {
  const tags = items.map((item) =>
    typeof item === "string" ? element("span.tag", {}, item) : item,
  );
  return element("div.tags", {}, tags);
}
