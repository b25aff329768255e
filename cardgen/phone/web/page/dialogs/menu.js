// The menu behind the top bar's last button.

import { variantOf } from "../../game/rules/variants.js";
import { button, chooser, element, openSheet } from "../parts/dom.js";
import { goHome } from "../views/frame.js";
import { openRules } from "./help.js";
import { prefer, preferences } from "../saving/preferences.js";

const THEMES = [
  ["auto", "Automatic"],
  ["light", "Light"],
  ["dark", "Dark"],
];

/** `rows` holds the view's own [label, action] pairs, and `controls` its own preferences. */
export function openMenu(game, rows = [], controls = []) {
  const help = () => openRules(game.rules, variantOf(game.key));
  const all = [...rows, ["How to play", help], ["Open another code", goHome]];
  openSheet(
    "Menu",
    element(
      "div.panel",
      {},
      all.map(([label, action]) => button(label, action, "row")),
    ),
    chooser("Theme", THEMES, preferences().theme, (theme) => prefer({ theme })),
    controls,
  );
}
