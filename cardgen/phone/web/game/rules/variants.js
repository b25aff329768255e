// The ways to play: a set of rules on a grid. variants.json has their figures.

import figures from "../../../../game/rules/variants.json" with { type: "json" };

/**
 * @typedef {"duet" | "classic"} Rules
 * @typedef {"red" | "blue"} Team
 * @typedef {"a" | "b"} KeySide
 * @typedef {KeySide | Team} Side Who gives a clue.
 * @typedef {Record<string, number>} Counts How many cells hold each letter, or each pair.
 */

/**
 * @typedef {object} Variant
 * @property {Rules} rules
 * @property {number} columns
 * @property {number} rows
 * @property {number} tokens which only Duet uses
 * @property {Counts} table in Duet of pairs, side A first; in classic of a game that red starts
 * @property {string} grid "5x4" is five across
 * @property {number} cellCount
 * @property {number[]} numbers those of the cells
 * @property {KeySide[]} sides the names of its key's sides
 * @property {number} duetAgents the cells that are an agent on either side
 */

/** @type {Record<string, Record<"columns" | "rows" | "tokens", number> & Record<Rules, Counts>>} */
const GRIDS = figures.grids;
export const GRID_NAMES = Object.keys(GRIDS);

// An easier game of Duet has up to this many more than its variant's, and none has over the most.
export const SPARE_TOKENS = figures.spare_tokens;
export const MOST_TOKENS = figures.most_tokens;

/** @type {(rules: Rules, grid?: string) => Variant} */
export function variantOf(rules, grid = figures.usual_grid) {
  const { columns, rows, tokens, [rules]: table } = GRIDS[grid];
  const cellCount = columns * rows;
  return {
    rules,
    columns,
    rows,
    tokens,
    table,
    grid,
    cellCount,
    numbers: Array.from({ length: cellCount }, (_, at) => at + 1),
    sides: rules === "duet" ? ["a", "b"] : ["a"],
    duetAgents: total(table, (pair) => pair.includes("G")),
  };
}

/**
 * How many cells of one side hold each letter.
 * @type {(variant: Variant, startingTeam?: Team) => Counts}
 */
export function sideCounts({ rules, table }, startingTeam) {
  if (rules === "duet") {
    const letters = Object.keys(table).map((pair) => pair[0]);
    return Object.fromEntries(letters.map((it) => [it, total(table, (pair) => pair[0] === it)]));
  }
  return startingTeam === "blue" ? { ...table, R: table.B, B: table.R } : table;
}

/** @type {(table: Counts, isCounted: (pair: string) => boolean) => number} */
function total(table, isCounted) {
  const pairs = Object.keys(table).filter(isCounted);
  return pairs.reduce((sum, pair) => sum + table[pair], 0);
}
