// Checking single guesses, for a table that keeps its own turns and tokens. No move is saved.

import { encode } from "../../game/codes/code.js";
import { standingKey } from "../../game/referee/settings.js";
import { identity } from "../../game/rules/keys.js";
import { go, place, remember } from "../device/history.js";
import { watchGame } from "../device/watch.js";
import {
  announceDock,
  confirmButtons,
  dock,
  findingBanner,
  playerChooser,
  selectedCell,
} from "../parts/dock.js";
import { banner, element, iconButton } from "../parts/dom.js";
import { called, say } from "../parts/phrases.js";
import { boardGrid, laid } from "../parts/tiles.js";
import { gameName, seat, showView, tagRow, topBar, viewButtons, viewLabels } from "./frame.js";

/** @import { Game } from "../../game/rules/board.js" */
/** @import { Side } from "../../game/rules/variants.js" */
/** @import { DockContent } from "../parts/dock.js" */
/** @import { Viewpoint } from "../parts/tiles.js" */

/** @type {(plain: Game, rotation: number) => void} */
export function showLookup(plain, rotation) {
  const [game, key] = [laid(plain, rotation), standingKey(plain, rotation)];
  const isDuet = game.rules === "duet";
  /** @type {Omit<Viewpoint, "seat">} */
  let screen = { selected: null, cursor: null, fresh: null };

  const giver = () => (isDuet ? (place().side ?? null) : "a");
  const leave = () => go(encode(game, "table"), { seat: seat(), rotation });
  const cancel = () => change({ selected: null }, `cell ${screen.selected}`);
  const reveal = () =>
    change({ selected: null, fresh: screen.selected }, `cell ${screen.selected}`);
  /** @param {Side} side */
  const choose = (side) => {
    remember({ side });
    change({}, "primary");
  };
  /** @param {number} cell */
  const tap = (cell) => change({ selected: cell, cursor: cell }, "primary");

  /** @type {(side: ?Side) => DockContent} */
  function dockContent(side) {
    const { selected, fresh } = screen;
    const headline = !side
      ? say("lookup.who-headline")
      : say(`lookup.${game.rules}-headline`, { player: called(side) });
    if (selected && side) {
      const foot = confirmButtons(say("button.reveal"), reveal, cancel);
      return {
        headline,
        hint: say("lookup.confirm-hint"),
        actions: selectedCell(game, selected),
        foot,
      };
    }
    const found = fresh && side && findingBanner(game, fresh, identity(key, fresh, side), side);
    return {
      headline,
      hint: side ? say("lookup.tap-hint") : say("lookup.choose-hint"),
      actions: isDuet && playerChooser(side, choose),
      foot: selected
        ? selectedCell(game, selected)
        : (found ?? banner("info", say("lookup.no-move"))),
    };
  }

  /** @type {(changes: Partial<Viewpoint>, ...focus: string[]) => void} */
  function change(changes, ...focus) {
    screen = { ...screen, fresh: null, ...changes };
    const side = giver();
    const cells = key.variant.numbers.map((cell) => ({
      cover: cell === screen.fresh && side ? identity(key, cell, side) : null,
      marks: [],
    }));
    const bar = topBar(
      gameName(game),
      say("lookup.caption"),
      viewButtons(() => change({})),
      iconButton("close", say("lookup.stop-label"), leave),
    );
    const board = boardGrid(game, cells, { ...screen, seat: seat() }, tap);
    const panel = dock({ ...dockContent(side), tone: "doubtful", onEscape: cancel });
    const frame = element("div.frame", {}, bar, tagRow(...viewLabels(game)), board, panel);
    showView("play lookup", gameName(game), [frame], focus);
    announceDock(panel);
  }

  watchGame(() => {});
  change({});
}
