// Keys, and what can be wrong with them.

import { Message } from "../../locales/messages.js";
import { sideCounts } from "./variants.js";

/** @import { Counts, KeySide, Side, Team, Variant } from "./variants.js" */

/**
 * @typedef {"table" | "a" | "b" | "spymaster"} Role Whom a face or a code is for.
 * @typedef {"agent" | Team | "bystander" | "assassin"} Identity What a cell is.
 */

/**
 * A key may break the rules, so that it can be judged: see `defects`.
 * @typedef {object} Key
 * @property {Variant} variant
 * @property {Record<string, string>} sides by name: a letter a cell, in board order
 */

/** @type {Record<string, Identity>} */
export const IDENTITIES = { G: "agent", R: "red", B: "blue", ".": "bystander", X: "assassin" };

// A letter's place in these strings is also its two bits in a code.
export const LETTERS = { duet: ".XG", classic: ".XRB" };

/** @type {(variant: Variant, lettersOf: (side: KeySide) => string) => Key} */
export function makeKey(variant, lettersOf) {
  const sides = Object.fromEntries(variant.sides.map((side) => [side, lettersOf(side)]));
  return { variant, sides };
}

/**
 * An identity in a sentence: "red agent", "bystander".
 * @type {(label: Identity) => Message}
 */
export function noun(label) {
  return new Message(`identity.${label}`);
}

/**
 * What a cell is on a side.
 * @type {(key: Key, cell: number, side?: Side) => Identity}
 */
export function identity(key, cell, side = "a") {
  return IDENTITIES[key.sides[side][cell - 1]];
}

/**
 * The classic team with more agents.
 * @type {(key: Key) => Team}
 */
export function startingTeam({ sides }) {
  return occurrences(sides.a, "B") > occurrences(sides.a, "R") ? "blue" : "red";
}

/**
 * A face's cells as its player sees them: B reads from the last, unless `inOrder`.
 * @type {(key: Key, role: Role, inOrder?: boolean) => [number, Identity][]}
 */
export function face(key, role, inOrder = false) {
  const { numbers } = key.variant;
  const order = role === "b" && !inOrder ? [...numbers].reverse() : numbers;
  return order.map((cell) => [cell, identity(key, cell, role === "b" ? "b" : "a")]);
}

/**
 * Every way in which the key breaks the rules; nothing for a valid key.
 * @type {(key: Key) => Message[]}
 */
export function defects(key) {
  const { variant, sides } = key;
  if (variant.rules === "classic") {
    const wanted = sideCounts(variant, startingTeam(key));
    return miscounts(sides.a, wanted).map((each) => new Message("defect.key-count", each));
  }
  return [
    ...variant.sides.flatMap((side) =>
      miscounts(sides[side], sideCounts(variant)).map(
        (each) => new Message("defect.side-count", { side, ...each }),
      ),
    ),
    ...overlapDefects(sides.a, sides.b, variant),
    ...misprintedBack(sides.a, sides.b, variant),
  ];
}

/**
 * How often a letter is on a side, or a pair in an overlap.
 * @type {(items: Iterable<string>, wanted: string) => number}
 */
export function occurrences(items, wanted) {
  return [...items].filter((item) => item === wanted).length;
}

/**
 * Each cell's pair of letters, side A first.
 * @type {(a: string, b: string) => string[]}
 */
export function overlap(a, b) {
  return [...a].map((letter, at) => letter + b[at]);
}

/** @param {string} side @param {Counts} counts */
function miscounts(side, counts) {
  return Object.entries(counts).flatMap(([letter, wanted]) => {
    const found = occurrences(side, letter);
    return found === wanted ? [] : [{ identity: IDENTITIES[letter], found, wanted }];
  });
}

/** @type {(a: string, b: string, variant: Variant) => Generator<Message>} */
function* overlapDefects(a, b, { table, duetAgents }) {
  const pairs = overlap(a, b);
  for (const [pair, wanted] of Object.entries(table)) {
    const found = occurrences(pairs, pair);
    const identities = { on_a: IDENTITIES[pair[0]], on_b: IDENTITIES[pair[1]] };
    if (found !== wanted) yield new Message("defect.overlap", { ...identities, found, wanted });
  }
  const found = pairs.filter((pair) => pair.includes("G")).length;
  if (found !== duetAgents) yield new Message("defect.agents", { found, wanted: duetAgents });
}

/**
 * Name the printing faults that would explain a wrong overlap.
 * @type {(a: string, b: string, variant: Variant) => Generator<Message>}
 */
function* misprintedBack(a, b, variant) {
  /** @param {string} side */
  const fits = (side) => [...overlapDefects(a, side, variant)].length === 0;
  if (fits(b)) return;
  const rows = b.match(new RegExp(`.{${variant.columns}}`, "g")) ?? [];
  /** @type {[Message, string][]} */
  const corrected = [
    [new Message("misprint.turned"), reversed(b)],
    [new Message("misprint.mirrored"), rows.map(reversed).join("")],
    [new Message("misprint.flipped"), reversed(rows)],
  ];
  const misprints = corrected.filter(([, side]) => fits(side)).map(([fault]) => fault);
  if (misprints.length) yield new Message("defect.misprinted-back", { misprints });
}

/** @type {(items: Iterable<string>) => string} */
export function reversed(items) {
  return [...items].reverse().join("");
}
