// Keys, and what can be wrong with them. The twin of cardgen/game/keys.py.
// A key is {a, b}: 25 letters a side, both in board order. A classic key's b is null.

import { counted } from "./errors.js";

export const COLUMNS = 5;
export const CELLS = COLUMNS * COLUMNS;

/** Each letter's identity. */
export const LABELS = { G: "agent", R: "red", B: "blue", ".": "bystander", X: "assassin" };

// A letter's place in these strings is also its two bits in a code.
export const LETTERS = { duet: ".XG", classic: ".XRB" };

export const DUET_SIDE = { G: 9, ".": 13, X: 3 };
export const DUET_AGENTS = 15;
// How many cells hold each pair of letters, side A first.
const DUET_OVERLAP = { GG: 3, "G.": 5, GX: 1, ".G": 5, "..": 7, ".X": 1, XG: 1, "X.": 1, XX: 1 };
const CLASSIC_COUNTS = {
  red: { R: 9, B: 8, ".": 7, X: 1 },
  blue: { R: 8, B: 9, ".": 7, X: 1 },
};

/** An identity in a sentence: "red agent", "bystander". */
export function noun(label) {
  return label === "red" || label === "blue" ? `${label} agent` : label;
}

/** What cell 1 to 25 is on a side: "agent", "red", "blue", "bystander" or "assassin". */
export function identity(key, cell, side = "a") {
  return LABELS[key[side][cell - 1]];
}

/** The classic team with more agents: "red" or "blue". */
export function startingTeam(key) {
  return count(key.a, "B") > count(key.a, "R") ? "blue" : "red";
}

/** The cells in reading order from a seat: B reads 25 to 1. */
export function readingOrder(role) {
  return Array.from({ length: CELLS }, (_, at) => (role === "b" ? CELLS - at : at + 1));
}

/** A face's [cell, identity] pairs in reading order, as its player sees it. */
export function face(key, role) {
  return readingOrder(role).map((cell) => [cell, identity(key, cell, role === "b" ? "b" : "a")]);
}

/** How often a letter is on a side, or a pair in an overlap. */
export function count(items, wanted) {
  return [...items].filter((item) => item === wanted).length;
}

/** Each cell's pair of letters, side A first. */
export function overlap(a, b) {
  return [...a].map((letter, at) => letter + b[at]);
}

export function differentAgents(a, b) {
  return overlap(a, b).filter((pair) => pair.includes("G")).length;
}

/** Every way in which the key breaks the rules; nothing for a valid key. */
export function defects(key) {
  if (key.b === null) return countDefects("The key", key.a, CLASSIC_COUNTS[startingTeam(key)]);
  return [
    ...countDefects("Side A", key.a, DUET_SIDE),
    ...countDefects("Side B", key.b, DUET_SIDE),
    ...overlapDefects(key.a, key.b),
    ...misprintedBack(key.a, key.b),
  ];
}

/** [item, found, wanted] for each item that is there too often or too seldom. */
function miscounts(items, wanted) {
  return Object.entries(wanted)
    .map(([item, number]) => [item, count(items, item), number])
    .filter(([, found, number]) => found !== number);
}

function countDefects(subject, side, wanted) {
  return miscounts(side, wanted).map(
    ([letter, found, number]) =>
      `${subject} has ${counted(found, noun(LABELS[letter]))}, not ${number}.`,
  );
}

function overlapDefects(a, b) {
  const found = miscounts(overlap(a, b), DUET_OVERLAP).map(([pair, cells, number]) => {
    const subject = LABELS[pair[0]].replace(/./, (initial) => initial.toUpperCase());
    return `${subject} on A and ${LABELS[pair[1]]} on B: ${counted(cells, "cell")}, not ${number}.`;
  });
  const agents = differentAgents(a, b);
  if (agents !== DUET_AGENTS) {
    found.push(`The sides hold ${counted(agents, "different agent")}, not ${DUET_AGENTS}.`);
  }
  return found;
}

/** Name the printing faults that would explain a wrong overlap. */
function misprintedBack(a, b) {
  const fits = (side) => miscounts(overlap(a, side), DUET_OVERLAP).length === 0;
  if (fits(b)) return [];
  const reversed = (items) => [...items].reverse().join("");
  const rows = b.match(/.{5}/g);
  const corrected = {
    "upside down": reversed(b),
    "mirrored left to right": rows.map(reversed).join(""),
    "mirrored top to bottom": reversed(rows),
  };
  const faults = Object.keys(corrected).filter((fault) => fits(corrected[fault]));
  return faults.length ? [`Side B is ${faults.join(" or ")}: put right, the key is valid.`] : [];
}
