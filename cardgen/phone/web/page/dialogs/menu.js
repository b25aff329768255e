// The menu behind the top bar's last button.

import { go } from "../device/history.js";
import { button, chooser, element } from "../parts/dom.js";
import { prefer, preferences } from "../saving/preferences.js";
import { openDialog } from "./dialog.js";
import { openHelp } from "./help.js";

/** @import { Game } from "../../game/rules/board.js" */
/** @import { Children } from "../parts/dom.js" */
/** @import { Preferences } from "../saving/preferences.js" */

/** @typedef {[label: string, action: () => void]} MenuRow */

/** @type {[Preferences["theme"], string][]} */
const THEMES = [
  ["auto", "Automatic"],
  ["light", "Light"],
  ["dark", "Dark"],
];

/**
 * `rows` are the view's own, and `controls` its own preferences.
 * @type {(game: Game, rows?: MenuRow[], controls?: Children) => void}
 */
export function openMenu(game, rows = [], controls = []) {
  const help = () => openHelp(game.variant);
  /** @type {MenuRow[]} */
  const all = [...rows, ["How to play", help], ["All games", () => go("")]];
  openDialog(
    "Menu",
    element(
      "div.panel",
      {},
      all.map(([label, action]) => button(label, action, "row")),
    ),
    controls,
    chooser("Theme", THEMES, preferences().theme, (theme) => prefer({ theme })),
  );
}
