// The menu behind the top bar's last button.

import { go } from "../device/history.js";
import { button, chooser, element } from "../parts/dom.js";
import { languageChooser } from "../parts/languages.js";
import { say } from "../parts/phrases.js";
import { prefer, preferences } from "../saving/preferences.js";
import { openDialog } from "./dialog.js";
import { openHelp } from "./help.js";

/** @import { Game } from "../../game/rules/board.js" */
/** @import { Children } from "../parts/dom.js" */

/** @typedef {[label: string, action: () => void]} MenuRow */

const THEMES = /** @type {const} */ (["auto", "light", "dark"]);

/**
 * `rows` are the view's own, and `controls` its own preferences.
 * @type {(game: Game, rows?: MenuRow[], controls?: Children) => void}
 */
export function openMenu(game, rows = [], controls = []) {
  const help = () => openHelp(game.variant, game.pictures.length > 0);
  /** @type {[(typeof THEMES)[number], string][]} */
  const themes = THEMES.map((theme) => [theme, say(`menu.theme-${theme}`)]);
  /** @type {MenuRow[]} */
  const all = [...rows, [say("menu.help"), help], [say("button.all-games"), () => go("")]];
  openDialog(
    say("button.menu"),
    element(
      "div.panel",
      {},
      all.map(([label, action]) => button(label, action, "row")),
    ),
    controls,
    chooser(say("menu.theme"), themes, preferences().theme, (theme) => prefer({ theme })),
    languageChooser(),
  );
}
