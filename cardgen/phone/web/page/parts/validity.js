// Whether a key is valid, and the counts that show it. They give away no cell.

import {
  IDENTITIES,
  defects,
  noun,
  occurrences,
  overlap,
  startingTeam,
} from "../../game/rules/keys.js";
import { banner, capitalised, element, icon } from "./dom.js";

/** @import { Key } from "../../game/rules/keys.js" */
/** @import { Message } from "../../locales/messages.js" */

/** @type {(key: Key) => Node} */
export function validityBanner(key) {
  const found = defects(key);
  if (found.length) {
    const list = found
      .sort((one, other) => Number(isCause(other)) - Number(isCause(one)))
      .map((defect) => element("li", {}, isCause(defect) ? element("strong", {}, defect) : defect));
    return banner("bad", element("h2", {}, "This key is not valid"), element("ul", {}, list));
  }
  const detail =
    key.variant.rules === "duet"
      ? `The sides fit together: ${key.variant.duetAgents} agents in all.`
      : `${capitalised(startingTeam(key))} starts.`;
  return banner("good", element("h2", {}, "This key is valid"), detail);
}

/**
 * A misprinted back explains all the other defects, so it comes first.
 * @type {(defect: Message) => boolean}
 */
function isCause(defect) {
  return defect.id === "defect.misprinted-back";
}

/** @type {(key: Key) => Node[]} */
export function countTables({ variant, sides }) {
  if (variant.rules === "classic") return [countTable("Counts", "RB.X", { Cells: sides.a })];
  const pairs = overlap(sides.a, sides.b);
  const overlapRows = [..."G.X"].map((onA) => [
    `${capitalised(IDENTITIES[onA])} on A`,
    pairs.flatMap((pair) => (pair[0] === onA ? pair[1] : [])),
  ]);
  return [
    countTable("On each side", "G.X", { "Side A": sides.a, "Side B": sides.b }),
    countTable("Overlap with B", "G.X", Object.fromEntries(overlapRows)),
  ];
}

/**
 * A column for each letter. A row is its heading, and the cells that it counts.
 * @type {(title: string, letters: string, rows: Record<string, Iterable<string>>) => Node}
 */
function countTable(title, letters, rows) {
  const headings = [...letters].map((letter) => {
    const label = IDENTITIES[letter];
    const name = capitalised(String(noun(label)));
    return element("th", { scope: "col", class: label }, icon(label), name);
  });
  const lines = Object.entries(rows).map(([name, cells]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, name),
      [...letters].map((letter) => element("td", {}, occurrences(cells, letter))),
    ),
  );
  return element(
    "table.panel",
    {},
    element("thead", {}, element("tr", {}, element("th", { scope: "col" }, title), headings)),
    element("tbody", {}, lines),
  );
}
