// All that has happened in a game, a row for each turn.

import { noun } from "../../game/rules/keys.js";
import { capitalised, element, icon } from "./dom.js";
import { clueText } from "./progress.js";
import { cellName } from "./tiles.js";

/** @import { Event } from "../../game/referee/state.js" */
/** @import { Summary } from "../../game/referee/summary.js" */
/** @import { Game } from "../../game/rules/board.js" */
/** @import { Content } from "./dom.js" */

/**
 * The latest turn is first.
 * @type {(game: Game, status: Summary) => Node}
 */
export function gameLog(game, { log }) {
  /** @type {Event[][]} */
  const rows = [];
  for (const event of log) {
    if (["clue", "cover", "sudden-death"].includes(event.kind)) rows.unshift([]);
    rows[0]?.push(event);
  }
  /** @param {Event[]} events */
  const row = (events) => {
    const { side } = events[0];
    const chips = events.map((event) => chip(game, event, !side));
    const giver = side && element(`span.giver.by-${side}`, {}, capitalised(side));
    return element("li", {}, giver, element("div", {}, chips));
  };
  return element("ol.turns", { reversed: true }, rows.map(row));
}

/**
 * What a `set` move changed: "strict count on, tokens 10 in all".
 * @type {(event: Event) => string}
 */
export function settingsText({ word }) {
  const settings = (word?.match(/\S+ \S+/g) ?? []).join(", ");
  return settings.replaceAll("-", " ").replace(/(tokens|mistakes) \d+/g, "$& in all");
}

/** @type {(game: Game, event: Event, namesGuesser: boolean) => Content} */
function chip(game, event, namesGuesser) {
  const { kind, cell, result } = event;
  const side = event.side && capitalised(event.side);
  if (kind === "clue") return clueText(event).length > 0 && element("strong", {}, clueText(event));
  if (cell && result) {
    const prefix = kind === "cover" ? "Covered: " : namesGuesser && `${side}: `;
    const name = element("span", {}, prefix, cellName(game, cell));
    const unseen = element("span.unseen", {}, `, ${noun(result)}.`);
    return element(`span.chip.${result}`, {}, icon(result), name, unseen);
  }
  /** @type {Record<string, string>} */
  const labels = {
    stop: "Stopped",
    penalty: "Penalty",
    limit: "Limit reached",
    finished: `${side}’s agents all found`,
    "double-cost": "Cost two tokens",
    "sudden-death": "Sudden death",
  };
  const isBad = ["penalty", "double-cost", "sudden-death"].includes(kind);
  const label = labels[kind] ?? `Set: ${settingsText(event)}`;
  return element(isBad ? "span.chip.bad" : "span.chip.info", {}, label);
}
