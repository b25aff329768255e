// The referee's menu, and the small dialogs that it leads to.

import { hasBoard } from "../../game/rules/board.js";
import { go, place } from "../device/history.js";
import { button, checkbox, chooser, element } from "../parts/dom.js";
import { fitWords } from "../parts/fitting.js";
import { gameLog } from "../parts/log.js";
import { faceGrid } from "../parts/tiles.js";
import { countTables, validityBanner } from "../parts/validity.js";
import { prefer, preferences } from "../saving/preferences.js";
import { openApartHelp } from "./apart.js";
import { closing, confirmLoss, openDialog } from "./dialog.js";
import { openHandover } from "./handover.js";
import { openMenu } from "./menu.js";
import { openSettings } from "./settings.js";

/** @import { Game } from "../../game/rules/board.js" */
/** @import { Key } from "../../game/rules/keys.js" */
/** @import { KeySide } from "../../game/rules/variants.js" */
/** @import { Preferences } from "../saving/preferences.js" */
/** @import { TableView } from "../views/table.js" */
/** @import { MenuRow } from "./menu.js" */

/** @type {[number, string][]} */
const TURN_MINUTES = [0, 1, 2, 3, 5].map((count) => [count, count ? `${count} min` : "Off"]);

/** @type {(table: TableView) => void} */
export function openTableMenu(table) {
  const { game, match, status } = table;
  const { seat, rotation } = place();
  const why = () => openDialog("The verdict", validityBanner(game.key), countTables(game.key));
  const settings = () =>
    openSettings(
      match,
      (lines) => table.play(lines),
      (options) => confirmRestart(() => table.restart(options)),
    );
  /** @type {(MenuRow | false)[]} */
  const rows = [
    ["Game settings", settings],
    !hasBoard(game) && ["How the key stands", () => go(match.code, { seat })],
    match.hasBegun && [
      "The game so far",
      () => openDialog("The game so far", gameLog(game, status)),
    ],
    game.rules === "duet" && ["One phone, or apart", () => openPhones(table)],
    ["Send this game", () => openHandover(match)],
    ["Check single guesses", () => go(match.code, { screen: "lookup", seat, rotation })],
    ["Why the key is valid", why],
    match.hasBegun && ["Start again", () => confirmRestart(() => table.restart())],
  ];
  /** @param {Partial<Preferences>} changes */
  const set = (changes) => {
    prefer(changes);
    table.change({});
  };
  const { liesStill, turnMinutes } = preferences();
  const hint = "Turning the board turns the whole page, for the player opposite.";
  openMenu(
    game,
    rows.filter((row) => row !== false),
    [
      chooser("Turn timer", TURN_MINUTES, turnMinutes, (count) => set({ turnMinutes: count })),
      checkbox("The phone lies still", hint, liesStill, (isOn) => set({ liesStill: isOn })),
    ],
  );
}

/** @type {(table: TableView) => void} */
function openPhones(table) {
  /** @type {(label: string, me: ?KeySide) => Node} */
  const choice = (label, me) => {
    const choose = () => {
      table.match.save({ me });
      table.change({});
      if (me) openApartHelp(table.game.id, me);
    };
    return button(label, closing(choose), "row");
  };
  openDialog(
    "One phone, or apart?",
    element(
      "div.panel",
      {},
      choice("We share this phone", null),
      choice("We are apart, and I am A", "a"),
      choice("We are apart, and I am B", "b"),
    ),
  );
}

/** @type {(restart: () => void) => void} */
export function confirmRestart(restart) {
  const detail = "This clears the board. The key stays the same, and Undo brings the game back.";
  confirmLoss("Start again?", detail, "Clear it", restart);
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
