// What a face's code opens: the verdict, and that face alone. Also an invalid table code's verdict.

import { encode } from "../../game/codes/code.js";
import { defects } from "../../game/rules/keys.js";
import { openMenu } from "../dialogs/menu.js";
import { button, element, iconButton } from "../parts/dom.js";
import { faceGrid } from "../parts/tiles.js";
import { countTables, validityBanner } from "../parts/validity.js";
import { gameName, showView, topBar } from "./frame.js";
import { showLookup } from "./lookup.js";

/** @import { Game } from "../../game/rules/board.js" */
/** @import { Role } from "../../game/rules/keys.js" */

const CAPTIONS = {
  a: "Side A · keep it hidden from B",
  b: "Side B · keep it hidden from A",
  spymaster: "For the spymasters’ eyes only",
  table: "The table’s code",
};

/** @type {(game: Game, role: Role, inOrder: boolean) => void} */
export function showFace(game, role, inOrder) {
  const back = () => showFace(game, role, inOrder);
  const next = defects(game.key).length
    ? button("Check guesses anyway", () => showLookup(game, game.key, back))
    : // Replaced, so that the Back button of a shared phone cannot bring the key back.
      button("Referee this game", () => location.replace(`#${encode(game, "table")}`), "primary");
  showView(role === "table" ? "verdict" : "face", gameName(game), [
    topBar(
      game,
      CAPTIONS[role],
      iconButton("menu", "Menu", () => openMenu(game)),
    ),
    validityBanner(game.key),
    role !== "table" && faceGrid(game, game.key, role, inOrder),
    element("div.stack", {}, next, countTables(game.key)),
  ]);
}
