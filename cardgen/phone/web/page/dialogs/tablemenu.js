// The referee's menu, and the small dialogs that it leads to.

import { button, checkbox, element } from "../parts/dom.js";
import { faceGrid, fitWords } from "../parts/tiles.js";
import { countTables, validityBanner } from "../parts/validity.js";
import { prefer, preferences } from "../saving/preferences.js";
import { closeDialog, openDialog } from "./dialog.js";
import { openMenu } from "./menu.js";

/** @import { Game } from "../../game/rules/board.js" */
/** @import { Key } from "../../game/rules/keys.js" */
/** @import { MenuRow } from "./menu.js" */

/** @typedef {Record<"settings" | "lookup" | "restart" | "redraw", () => void>} TableActions */

/** @type {(game: Game, actions: TableActions) => void} */
export function openTableMenu(game, { settings, lookup, restart, redraw }) {
  const why = () => openDialog("The verdict", validityBanner(game.key), countTables(game.key));
  /** @type {MenuRow[]} */
  const rows = [
    ["Game settings", settings],
    ["Check single guesses", lookup],
    ["Why the key is valid", why],
    ["Start again", () => confirmRestart(restart)],
  ];
  const hint = "Turning the board shows its words upside down, for the player opposite.";
  /** @param {boolean} liesStill */
  const setLiesStill = (liesStill) => {
    prefer({ liesStill });
    redraw();
  };
  const control = checkbox("The phone lies still", hint, preferences().liesStill, setLiesStill);
  openMenu(game, rows, [control]);
}

/** @type {(restart: () => void) => void} */
export function confirmRestart(restart) {
  const agree = () => {
    closeDialog();
    restart();
  };
  const buttons = [button("Keep it", closeDialog), button("Clear it", agree, "primary")];
  openDialog(
    "Start again?",
    element("p", {}, "This clears every move. The words and the key stay the same."),
    element("div.buttons", {}, buttons),
  );
}

/**
 * The whole key, for a game that is over. Both sides are in board order, to be compared.
 * @type {(game: Game, key: Key) => void}
 */
export function openKey(game, key) {
  const sides = key.variant.sides.map((side) => [
    game.rules === "duet" && element("h3", {}, `Side ${side.toUpperCase()}`),
    faceGrid(game, key, side, true),
  ]);
  openDialog("The key", sides);
  fitWords();
}
