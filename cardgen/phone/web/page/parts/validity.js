// Whether a key is valid, and the counts that show it. They give away no cell.

import { IDENTITIES, defects, occurrences, overlap, startingTeam } from "../../game/rules/keys.js";
import { banner, element, icon } from "./dom.js";
import { called, say } from "./phrases.js";

/** @import { Key } from "../../game/rules/keys.js" */
/** @import { Message } from "../../locales/messages.js" */

/** @type {(key: Key) => Node} */
export function validityBanner(key) {
  const found = defects(key);
  if (found.length) {
    const list = found
      .sort((one, other) => Number(isCause(other)) - Number(isCause(one)))
      .map((defect) => element("li", {}, isCause(defect) ? element("strong", {}, defect) : defect));
    return banner("bad", element("h2", {}, say("verdict.invalid")), element("ul", {}, list));
  }
  const detail =
    key.variant.rules === "duet"
      ? say("verdict.sides-fit", { count: key.variant.duetAgents })
      : say("verdict.team-starts", { team: startingTeam(key) });
  return banner("good", element("h2", {}, say("verdict.valid")), detail);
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
  if (variant.rules === "classic") {
    return [
      countTable(say("verdict.counts-heading"), "RB.X", { [say("verdict.cells-row")]: sides.a }),
    ];
  }
  const pairs = overlap(sides.a, sides.b);
  const overlapRows = [..."G.X"].map((onA) => [
    say("verdict.overlap-row", { identity: IDENTITIES[onA] }),
    pairs.flatMap((pair) => (pair[0] === onA ? pair[1] : [])),
  ]);
  const sideRows = variant.sides.map((side) => [
    say("name.side", { player: called(side) }),
    sides[side],
  ]);
  return [
    countTable(say("verdict.sides-heading"), "G.X", Object.fromEntries(sideRows)),
    countTable(say("verdict.overlap-heading"), "G.X", Object.fromEntries(overlapRows)),
  ];
}

/**
 * A column for each letter. A row is its heading, and the cells that it counts.
 * @type {(title: string, letters: string, rows: Record<string, Iterable<string>>) => Node}
 */
function countTable(title, letters, rows) {
  const headings = [...letters].map((letter) => {
    const label = IDENTITIES[letter];
    const name = say("verdict.column", { identity: label });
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
