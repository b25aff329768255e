// What a face's code opens: the verdict, and that face alone. Also an invalid table code's verdict.

import { encode } from "../../game/codes/code.js";
import { defects } from "../../game/rules/keys.js";
import { go } from "../device/history.js";
import { openApartHelp } from "../dialogs/apart.js";
import { openMenu } from "../dialogs/menu.js";
import { button, element, iconButton } from "../parts/dom.js";
import { say } from "../parts/phrases.js";
import { hiddenFace } from "../parts/secret.js";
import { faceGrid } from "../parts/tiles.js";
import { countTables, validityBanner } from "../parts/validity.js";
import { Match } from "../saving/match.js";
import { gameName, showView, topBar } from "./frame.js";

/** @import { Card } from "../../game/rules/board.js" */
/** @import { KeySide } from "../../game/rules/variants.js" */
/** @import { Children } from "../parts/dom.js" */

/** @type {(card: Card, isHidden: boolean) => void} */
export function showFace(card, isHidden) {
  const { game, role, inOrder } = card;
  const menu = iconButton("menu", say("button.menu"), () => openMenu(game));
  const face = () =>
    isHidden
      ? hiddenFace(role, () => showFace(card, false))
      : faceGrid(game, game.key, role, inOrder);
  showView(role === "table" ? "verdict" : "face", gameName(game), [
    topBar(gameName(game), say("face.caption", { role }), menu),
    validityBanner(game.key),
    role !== "table" && face(),
    element("div.stack", {}, waysOn(card), countTables(game.key)),
  ]);
}

/** @type {(card: Card) => Children} */
function waysOn({ game, role }) {
  const code = encode(game, "table");
  if (defects(game.key).length) {
    return [button(say("face.check-anyway-button"), () => go(code, { screen: "lookup" }, true))];
  }
  /** @param {?KeySide} me */
  const begin = (me) => {
    const match = new Match(game);
    if (match.record.me !== me) match.save({ me });
    go(code, {}, true);
    if (me) openApartHelp(game.id, me);
  };
  const referee = button(say("button.referee"), () => begin(null), "primary");
  if (role !== "a" && role !== "b") return [referee];
  return [
    element(
      "div.buttons.ways",
      {},
      element("div", {}, referee, element("small", {}, say("face.referee-caption"))),
      element(
        "div",
        {},
        button(say("face.apart-button"), () => begin(role)),
        element("small", {}, say("face.apart-caption")),
      ),
    ),
  ];
}
