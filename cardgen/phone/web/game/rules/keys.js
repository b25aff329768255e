// Keys, and what can be wrong with them.
// A key is {a, b}: a letter a cell on each side, both in board order. A classic key's b is null.

import { counted } from "../../errors.js";
import { classicSide, variantOf } from "./variants.js";

/** Each letter's identity. */
export const LABELS = { G: "agent", R: "red", B: "blue", ".": "bystander", X: "assassin" };

// A letter's place in these strings is also its two bits in a code.
export const LETTERS = { duet: ".XG", classic: ".XRB" };

/** An identity in a sentence: "red agent", "bystander". */
export function noun(label) {
  return label === "red" || label === "blue" ? `${label} agent` : label;
}

/** What a cell is on a side: "agent", "red", "blue", "bystander" or "assassin". */
export function identity(key, cell, side = "a") {
  return LABELS[key[side][cell - 1]];
}

/** The classic team with more agents: "red" or "blue". */
export function startingTeam(key) {
  return count(key.a, "B") > count(key.a, "R") ? "blue" : "red";
}

/** The cells in reading order from a seat: B reads from the last. */
export function readingOrder(key, seat = "a") {
  const cells = [...key.a].map((_, at) => at + 1);
  return seat === "b" ? cells.reverse() : cells;
}

/** A face's [cell, identity] pairs as its player sees them. In a book, B's are `inOrder`. */
export function face(key, role, inOrder = false) {
  const side = role === "b" ? "b" : "a";
  return readingOrder(key, inOrder ? "a" : side).map((cell) => [cell, identity(key, cell, side)]);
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
  const variant = variantOf(key);
  if (key.b === null) {
    return countDefects("The key", key.a, classicSide(variant, startingTeam(key)));
  }
  return [
    ...countDefects("Side A", key.a, variant.duetSide),
    ...countDefects("Side B", key.b, variant.duetSide),
    ...overlapDefects(key.a, key.b, variant),
    ...misprintedBack(key.a, key.b, variant),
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

function overlapDefects(a, b, variant) {
  const found = miscounts(overlap(a, b), variant.overlap).map(([pair, cells, number]) => {
    const subject = LABELS[pair[0]].replace(/./, (initial) => initial.toUpperCase());
    return `${subject} on A and ${LABELS[pair[1]]} on B: ${counted(cells, "cell")}, not ${number}.`;
  });
  const agents = differentAgents(a, b);
  if (agents !== variant.duetAgents) {
    found.push(`The sides hold ${counted(agents, "different agent")}, not ${variant.duetAgents}.`);
  }
  return found;
}

/** Name the printing faults that would explain a wrong overlap. */
function misprintedBack(a, b, variant) {
  const fits = (side) => miscounts(overlap(a, side), variant.overlap).length === 0;
  if (fits(b)) return [];
  const reversed = (items) => [...items].reverse().join("");
  const rows = b.match(new RegExp(`.{${variant.columns}}`, "g"));
  const corrected = {
    "upside down": reversed(b),
    "mirrored left to right": rows.map(reversed).join(""),
    "mirrored top to bottom": reversed(rows),
  };
  const faults = Object.keys(corrected).filter((fault) => fits(corrected[fault]));
  return faults.length ? [`Side B is ${faults.join(" or ")}: put right, the key is valid.`] : [];
}
