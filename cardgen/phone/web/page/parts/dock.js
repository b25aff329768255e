// The panel under the board, where the page speaks and the table answers.

import { noun } from "../../game/rules/keys.js";
import { announce, banner, capitalised, chooser, element } from "./dom.js";
import { cellName } from "./tiles.js";

/** Under its headline it has room for two rows: a third would hide a small phone's board. */
export function dock({ headline, tone, choice, note, buttons, onEscape }) {
  return element(
    "section.dock",
    { class: tone, onkeydown: (event) => event.key === "Escape" && onEscape() },
    element("h2", {}, headline),
    choice,
    note && element("div.note", {}, note),
    element("div.buttons", {}, buttons),
  );
}

export function announceDock(panel) {
  announce(panel.querySelector(".note"), panel.querySelector("h2"));
}

/** Asks which of the Duet players did something. */
export function playerChooser(question, chosen, choose) {
  const players = ["a", "b"].map((side) => [side, `Player ${capitalised(side)}`]);
  return chooser(question, players, chosen, choose, "unlabelled");
}

/** The word that waits to be confirmed. */
export function selection(game, cell) {
  return element("div.selection", {}, cellName(game, cell));
}

/** What a cell turned out to be. `side` matters in Duet alone. */
export function finding(game, cell, identity, side, sequel = "") {
  const article = identity.startsWith("a") ? "an" : "a";
  const place = game.rules === "duet" ? ` on side ${capitalised(side)}` : "";
  const name = element("strong", {}, cellName(game, cell));
  return banner(identity, name, ` is ${article} ${noun(identity)}${place}.${sequel}`);
}
