// All that has happened in a game, a row for each turn.

import { noun } from "../../game/rules/keys.js";
import { element, icon } from "./dom.js";
import { called, listed, say, sayWith } from "./phrases.js";
import { clueText } from "./progress.js";
import { cellName } from "./tiles.js";

/** @import { Event } from "../../game/referee/state.js" */
/** @import { Summary } from "../../game/referee/summary.js" */
/** @import { Game } from "../../game/rules/board.js" */
/** @import { Side } from "../../game/rules/variants.js" */
/** @import { Content } from "./dom.js" */
/** @import { PhraseId } from "./phrases.js" */

/** @typedef {"strict-count" | "loose-turns" | "one-team"} Switch */
/** @typedef {"tokens" | "mistakes" | "rotation" | Switch} Setting */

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
    const giver = side && element(`span.giver.by-${side}`, {}, sideName(side));
    return element("li", {}, giver, element("div", {}, chips));
  };
  return element("ol.turns", { reversed: true }, rows.map(row));
}

/**
 * What a `set` move changed: "strict count on, 10 tokens in all".
 * @type {(event: Event) => string}
 */
export function settingsText({ word }) {
  const changes = (word?.match(/\S+ \S+/g) ?? []).map((setting) => {
    const [name, value] = /** @type {[Setting, string]} */ (setting.split(" "));
    return say(value === "any" ? "change.any-mistakes" : `change.${name}`, { value });
  });
  return listed(changes, { style: "narrow" });
}

/** @type {(side: Side) => string} */
function sideName(side) {
  return side === "a" || side === "b" ? called(side) : say("name.team", { team: side });
}

/** @type {(game: Game, event: Event, namesGuesser: boolean) => Content} */
function chip(game, event, namesGuesser) {
  const { kind, cell, result } = event;
  const player = event.side && called(event.side);
  if (kind === "clue") return clueText(event).length > 0 && element("strong", {}, clueText(event));
  if (cell && result) {
    const word = cellName(game, cell);
    const guess = namesGuesser ? sayWith("log.guess-by", { player, word }) : word;
    const name = element("span", {}, kind === "cover" ? sayWith("log.cover", { word }) : guess);
    const unseen = element("span.unseen", {}, `, ${noun(result)}.`);
    return element(`span.chip.${result}`, {}, icon(result), name, unseen);
  }
  const isBad = ["penalty", "double-cost", "sudden-death"].includes(kind);
  const label = say(/** @type {PhraseId} */ (`log.${kind}`), {
    player,
    changes: settingsText(event),
  });
  return element(isBad ? "span.chip.bad" : "span.chip.info", {}, label);
}
