// The referee's menu, and the small sheets that it leads to.

import { button, checkbox, closeSheet, element, openSheet } from "../parts/dom.js";
import { openMenu } from "./menu.js";
import { prefer, preferences } from "../saving/preferences.js";
import { faceGrid, fitWords } from "../parts/tiles.js";
import { countTables, verdictBanner } from "../parts/validity.js";

export function openTableMenu(game, { settings, lookup, restart, redraw }) {
  const verdict = () => openSheet("The verdict", verdictBanner(game.key), countTables(game.key));
  const rows = [
    ["Game settings", settings],
    ["Check single guesses", lookup],
    ["Why the key is valid", verdict],
    ["Start again", () => confirmRestart(restart)],
  ];
  const hint = "Turning the board shows its words upside down, for the player opposite.";
  const setLiesStill = (liesStill) => {
    prefer({ liesStill });
    redraw();
  };
  const control = checkbox("The phone lies still", hint, preferences().liesStill, setLiesStill);
  openMenu(game, rows, [control]);
}

export function confirmRestart(restart) {
  const agree = () => {
    closeSheet();
    restart();
  };
  openSheet(
    "Start again?",
    element("p", {}, "This clears every move. The words and the key stay the same."),
    element("div.buttons", {}, button("Keep it", closeSheet), button("Clear it", agree, "primary")),
  );
}

/** The whole key, for a game that is over. Both sides are in board order, to be compared. */
export function openKey(game, key) {
  const side = (name) => [
    key.b && element("h3", {}, `Side ${name.toUpperCase()}`),
    faceGrid(game, { a: key[name] }, "a"),
  ];
  openSheet("The key", side("a"), key.b && side("b"));
  fitWords();
}
