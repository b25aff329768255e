// The referee's menu, and the small dialogs that it leads to.

import { hasBoard } from "../../game/rules/board.js";
import { go, place } from "../device/history.js";
import { button, checkbox, chooser, element } from "../parts/dom.js";
import { fitWords } from "../parts/fitting.js";
import { gameLog } from "../parts/log.js";
import { called, say } from "../parts/phrases.js";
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

const TURN_MINUTES = [0, 1, 2, 3, 5];

/** @type {(table: TableView) => void} */
export function openTableMenu(table) {
  const { game, match, status } = table;
  const { seat, rotation } = place();
  const why = () =>
    openDialog(say("verdict.title"), validityBanner(game.key), countTables(game.key));
  const settings = () =>
    openSettings(
      match,
      (lines) => table.play(lines),
      (options) => confirmRestart(() => table.restart(options)),
    );
  /** @type {(MenuRow | false)[]} */
  const rows = [
    [say("settings.title"), settings],
    !hasBoard(game) && [say("menu.standing"), () => go(match.code, { seat })],
    match.hasBegun && [say("log.title"), () => openDialog(say("log.title"), gameLog(game, status))],
    game.rules === "duet" && [say("menu.phones"), () => openPhones(table)],
    [say("send.title"), () => openHandover(match)],
    [say("menu.lookup"), () => go(match.code, { screen: "lookup", seat, rotation })],
    [say("menu.verdict"), why],
    match.hasBegun && [say("button.start-again"), () => confirmRestart(() => table.restart())],
  ];
  /** @param {Partial<Preferences>} changes */
  const set = (changes) => {
    prefer(changes);
    table.change({});
  };
  const { liesStill, turnMinutes } = preferences();
  /** @type {[number, string][]} */
  const lengths = TURN_MINUTES.map((count) => [
    count,
    say(count ? "timer.minutes" : "timer.off", { count }),
  ]);
  const hint = say("menu.lies-still-hint");
  openMenu(
    game,
    rows.filter((row) => row !== false),
    [
      chooser(say("timer.label"), lengths, turnMinutes, (count) => set({ turnMinutes: count })),
      checkbox(say("menu.lies-still"), hint, liesStill, (isOn) => set({ liesStill: isOn })),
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
    say("apart.question"),
    element(
      "div.panel",
      {},
      choice(say("apart.together-choice"), null),
      choice(say("apart.apart-choice", { player: "A" }), "a"),
      choice(say("apart.apart-choice", { player: "B" }), "b"),
    ),
  );
}

/** @type {(restart: () => void) => void} */
export function confirmRestart(restart) {
  const detail = say("restart.detail");
  confirmLoss(say("restart.question"), detail, say("restart.clear-button"), restart);
}

/**
 * The whole key, for a game that is over. Both sides are in board order, to be compared.
 * @type {(game: Game, key: Key) => void}
 */
export function openKey(game, key) {
  const sides = key.variant.sides.map((side) => [
    game.rules === "duet" && element("h3", {}, say("name.side", { player: called(side) })),
    faceGrid(game, key, side, true),
  ]);
  openDialog(say("name.key"), sides);
  fitWords();
}
