// Whether a key is valid, and the counts that show it. They give away no cell.

import { LABELS, count, defects, differentAgents, noun, overlap, startingTeam } from "../../game/rules/keys.js";
import { banner, capitalised, element, icon } from "./dom.js";

export function verdictBanner(key) {
  const found = defects(key);
  if (found.length) {
    // A misprinted back explains all the other defects, so it comes first.
    const isCause = (defect) => defect.startsWith("Side B is");
    const list = found
      .sort((one, other) => isCause(other) - isCause(one))
      .map((defect) => element("li", {}, isCause(defect) ? element("strong", {}, defect) : defect));
    return banner("bad", element("h2", {}, "This key is not valid"), element("ul", {}, list));
  }
  const detail = key.b
    ? `The sides fit together: ${differentAgents(key.a, key.b)} agents in all.`
    : `${capitalised(startingTeam(key))} starts.`;
  return banner("good", element("h2", {}, "This key is valid"), detail);
}

export function countTables(key) {
  const onSide = (side) => (letter) => count(side, letter);
  if (!key.b) return [table("Counts", "RB.X", [["Cells", onSide(key.a)]])];
  const pairs = overlap(key.a, key.b);
  const overlapRow = (onA) => [
    `${capitalised(LABELS[onA])} on A`,
    (onB) => count(pairs, onA + onB),
  ];
  return [
    table("On each side", "G.X", [
      ["Side A", onSide(key.a)],
      ["Side B", onSide(key.b)],
    ]),
    table("Overlap with B", "G.X", [..."G.X"].map(overlapRow)),
  ];
}

/** A column for each letter. A row is its heading, and a function from a letter to its count. */
function table(title, letters, rows) {
  const heading = (label) =>
    element("th", { scope: "col", class: label }, icon(label), capitalised(noun(label)));
  const row = ([name, countOf]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, name),
      [...letters].map((letter) => element("td", {}, countOf(letter))),
    );
  const headings = [...letters].map((letter) => heading(LABELS[letter]));
  return element(
    "table.panel",
    {},
    element("thead", {}, element("tr", {}, element("th", { scope: "col" }, title), headings)),
    element("tbody", {}, rows.map(row)),
  );
}
