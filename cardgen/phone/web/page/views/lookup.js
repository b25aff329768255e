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
import { banner, capitalised, element, iconButton } from "../parts/dom.js";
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
      ? "Who gave the clue?"
      : `Checking a guess${isDuet ? ` on ${capitalised(side)}’s clue` : ""}`;
    if (selected && side) {
      const foot = confirmButtons("Reveal", reveal, cancel);
      return { headline, hint: "Is this the guess?", actions: selectedCell(game, selected), foot };
    }
    const found = fresh && side && findingBanner(game, fresh, identity(key, fresh, side), side);
    return {
      headline,
      hint: side ? "Tap the guess." : "Choose a player, then tap the guess.",
      actions: isDuet && playerChooser(side, choose),
      foot: selected
        ? selectedCell(game, selected)
        : (found ?? banner("info", "This counts as no move. You keep the turns.")),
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
      "Checking single guesses",
      viewButtons(() => change({})),
      iconButton("close", "Stop checking", leave),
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
