// Checking single guesses, for a table that keeps its own turns and tokens. Nothing is saved.

import { identity, readingOrder } from "../../game/rules/keys.js";
import { announceDock, dock, finding, playerChooser, selection } from "../parts/dock.js";
import { button, capitalised, closeSheet, iconButton } from "../parts/dom.js";
import { gameName, showView, topBar } from "./frame.js";
import { boardGrid } from "../parts/tiles.js";
import { watchGame } from "../device/watch.js";

const QUESTION = "Who gave the clue?";

/** `key` is the game's key as it stands on the table. */
export function showLookup(game, key, leave) {
  const isDuet = game.rules === "duet";
  let screen = { side: isDuet ? null : "a", seat: "a", selected: null, fresh: null };

  const cancel = () => change({ selected: null }, `cell ${screen.selected}`);
  const reveal = () =>
    change({ selected: null, fresh: screen.selected }, `cell ${screen.selected}`);
  const choose = (side) => change({ side }, "primary");
  const tap = (cell) => change({ selected: cell, cursor: cell }, "primary");
  const turn = () => change({ seat: screen.seat === "a" ? "b" : "a" });

  function dockContent({ side, selected, fresh }) {
    if (selected && side) {
      return {
        headline: isDuet ? `${capitalised(side)} gave the clue` : "Is this the guess?",
        note: selection(game, selected),
        buttons: [button("Cancel", cancel), button("Reveal", reveal, "primary")],
      };
    }
    const found = fresh && finding(game, fresh, identity(key, fresh, side), side);
    return {
      headline: isDuet ? QUESTION : "What was the guess?",
      choice: isDuet && playerChooser(QUESTION, side, choose),
      note: selected
        ? selection(game, selected)
        : (found ?? "Tap the guess. It counts as no move."),
    };
  }

  function change(changes, ...focus) {
    screen = { ...screen, fresh: null, ...changes };
    const cells = readingOrder(key).map((cell) => ({
      cover: cell === screen.fresh ? identity(key, cell, screen.side) : null,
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

  closeSheet();
  watchGame(null);
  change({}, "cell 1");
}
