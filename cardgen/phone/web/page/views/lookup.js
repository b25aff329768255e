// Checking single guesses, for a table that keeps its own turns and tokens. Nothing is saved.

import { identity } from "../../game/rules/keys.js";
import { watchGame } from "../device/watch.js";
import { closeDialog } from "../dialogs/dialog.js";
import { announceDock, dock, findingBanner, playerChooser, selectedCell } from "../parts/dock.js";
import { button, capitalised, iconButton } from "../parts/dom.js";
import { boardGrid } from "../parts/tiles.js";
import { gameName, showView, topBar } from "./frame.js";

/** @import { Game } from "../../game/rules/board.js" */
/** @import { Key } from "../../game/rules/keys.js" */
/** @import { Side } from "../../game/rules/variants.js" */
/** @import { DockContent } from "../parts/dock.js" */
/** @import { Viewpoint } from "../parts/tiles.js" */

/** @typedef {Viewpoint & {side: ?Side}} LookupScreen `side` gave the clue. */

const QUESTION = "Who gave the clue?";

/**
 * `key` is the game's key as it stands on the table.
 * @type {(game: Game, key: Key, leave: () => void) => void}
 */
export function showLookup(game, key, leave) {
  const isDuet = game.rules === "duet";
  /** @type {LookupScreen} */
  let screen = { side: isDuet ? null : "a", seat: "a", selected: null, cursor: null, fresh: null };

  const cancel = () => change({ selected: null }, `cell ${screen.selected}`);
  const reveal = () =>
    change({ selected: null, fresh: screen.selected }, `cell ${screen.selected}`);
  /** @param {Side} side */
  const choose = (side) => change({ side }, "primary");
  /** @param {number} cell */
  const tap = (cell) => change({ selected: cell, cursor: cell }, "primary");
  const turn = () => change({ seat: screen.seat === "a" ? "b" : "a" });

  /** @type {(shown: LookupScreen) => DockContent} */
  function dockContent({ side, selected, fresh }) {
    if (selected && side) {
      return {
        headline: isDuet ? `${capitalised(side)} gave the clue` : "Is this the guess?",
        note: selectedCell(game, selected),
        buttons: [button("Cancel", cancel), button("Reveal", reveal, "primary")],
      };
    }
    const found = fresh && side && findingBanner(game, fresh, identity(key, fresh, side), side);
    return {
      headline: isDuet ? QUESTION : "What was the guess?",
      choice: isDuet && playerChooser(QUESTION, side, choose),
      note: selected
        ? selectedCell(game, selected)
        : (found ?? "Tap the guess. It counts as no move."),
    };
  }

  /** @type {(changes: Partial<LookupScreen>, ...focus: string[]) => void} */
  function change(changes, ...focus) {
    screen = { ...screen, fresh: null, ...changes };
    const cells = key.variant.numbers.map((cell) => ({
      cover: cell === screen.fresh && screen.side ? identity(key, cell, screen.side) : null,
      marks: [],
    }));
    const bar = topBar(
      game,
      "Checking single guesses",
      iconButton("turn", "Turn the board", turn),
      iconButton("close", "Stop checking", leave),
    );
    const panel = dock({ ...dockContent(screen), onEscape: cancel });
    showView("play", gameName(game), [bar, boardGrid(game, cells, screen, tap), panel], focus);
    announceDock(panel);
  }

  closeDialog();
  watchGame(null);
  change({}, "cell 1");
}
