// Asking how a plain key stands, each time that it is taken out: any of its edges may be on top.

import { rotations } from "../../game/referee/settings.js";
import { hasBoard } from "../../game/rules/board.js";
import { go, place } from "../device/history.js";
import { openMenu } from "../dialogs/menu.js";
import { confirmRestart } from "../dialogs/tablemenu.js";
import { banner, button, element, iconButton } from "../parts/dom.js";
import { say } from "../parts/phrases.js";
import { laid, printedNumber } from "../parts/tiles.js";
import { gameName, showView, topBar } from "./frame.js";

/** @import { Match } from "../saving/match.js" */

/**
 * Whether the table has said that the key stands as the game has it.
 * @type {(match: Match) => boolean}
 */
export function isStanding({ game, state }) {
  return hasBoard(game) || place().rotation === state.options.rotation;
}

/** @type {(match: Match) => void} */
export function showStanding(match) {
  const { game, state } = match;
  /** @param {number} rotation */
  const corner = (rotation) => String(printedNumber(laid(game, rotation), 1));
  /** @param {number} rotation */
  const choose = (rotation) => {
    const goOn = () => go(match.code, { ...place(), isSpare: false, rotation }, true);
    const turn = () => {
      match.restart({ ...state.options, rotation });
      goOn();
    };
    if (rotation === state.options.rotation) goOn();
    else if (match.hasBegun) confirmRestart(turn);
    else turn();
  };
  const saved = corner(state.options.rotation);
  showView("question", gameName(game), [
    topBar(
      gameName(game),
      say("standing.caption"),
      iconButton("menu", say("button.menu"), () => openMenu(game)),
    ),
    element(
      "section.stack.panel",
      {},
      element("h2", {}, say("standing.title")),
      element("p", {}, say("standing.question", { rules: game.rules })),
      element(
        "div.buttons",
        {},
        rotations(game).map((rotation) => button(corner(rotation), () => choose(rotation))),
      ),
      match.hasBegun && banner("info", say("standing.saved", { number: saved })),
      element("small", {}, say("standing.no-numbers")),
    ),
  ]);
}
