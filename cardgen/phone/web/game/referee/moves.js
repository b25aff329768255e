// Moves, and their text: one a line.

import { CardgenError } from "../../errors.js";
import { Message } from "../../locales/messages.js";

/** @import { Arguments, Templates } from "../../locales/messages.js" */
/** @import { Side } from "../rules/variants.js" */

/**
 * @typedef {"clue" | "guess" | "stop" | "penalty" | "cover" | "set"} MoveKind
 * @typedef {number | "unlimited" | null} ClueNumber
 * @typedef {keyof Templates["refusal"]} Refusal
 */

/**
 * @typedef {object} Move
 * @property {MoveKind} kind
 * @property {?Side} [side] who gives the clue, guesses or pays
 * @property {?string} [word] the clue, a board word or a cell number, or the settings that change
 * @property {ClueNumber} [number]
 */

/** @type {MoveKind[]} */
const MOVE_KINDS = ["clue", "guess", "stop", "penalty", "cover", "set"];
export const UNLIMITED = "unlimited";

const MAX_MOVE_LENGTH = 200;
/** @type {Side[]} */
const SIDES = ["a", "b", "red", "blue"];
const UNSAID = "?";
const NUMERIC = /^[-+]?\p{Nd}+([.,]\p{Nd}+)?$/u;
const NOT_TEXT = /[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]/u;

/** `refusal` is a name for programs, and the cause is the reason for players. */
export class IllegalMoveError extends CardgenError {
  /** @param {Refusal} refusal @param {Arguments} [values] */
  constructor(refusal, values) {
    super(new Message(`refusal.${refusal}`, values));
    this.refusal = refusal;
  }
}

/**
 * The move on a line such as `clue a weather 2`, `clue a` or `guess 17`. Throws if it has none.
 * @type {(text: string) => Required<Move>}
 */
export function parseMove(text) {
  if ([...text].length > MAX_MOVE_LENGTH || NOT_TEXT.test(text)) {
    throw new IllegalMoveError("not-text", { limit: MAX_MOVE_LENGTH });
  }
  const [first, ...rest] = text.trim().split(/\s+/);
  const kind = MOVE_KINDS.find((it) => it === first.toLowerCase());
  if (!kind) throw new IllegalMoveError("unknown-move");
  if (kind === "clue") return parseClue(rest);
  if (kind === "guess" || kind === "cover") return parsePick(kind, rest);
  const said = rest.join(" ").toLowerCase();
  if (kind === "set") return { kind, side: null, word: said, number: null };
  const side = (kind === "penalty" && sideNamed(said)) || null;
  if (said && !side) throw new IllegalMoveError("extra-words", { kind });
  return { kind, side, word: null, number: null };
}

/**
 * The line that `parseMove` reads back as this move.
 * @type {(move: Move) => string}
 */
export function formatMove({ kind, side = null, word = null, number = null }) {
  // Without it, a clue such as 007 would be read back as the number.
  const last = kind === "clue" && word && number === null ? UNSAID : number;
  return [kind, side, word, last].filter((part) => part !== null && part !== "").join(" ");
}

/** @type {(parts: string[]) => Required<Move>} */
function parseClue(parts) {
  const side = sideNamed(parts[0]);
  if (!side) throw new IllegalMoveError("no-giver");
  const last = parts[parts.length - 1].toLowerCase();
  const hasNumber = last === UNSAID || last === UNLIMITED || NUMERIC.test(last);
  const word = parts.slice(1, hasNumber ? -1 : undefined).join(" ") || null;
  return { kind: "clue", side, word, number: hasNumber ? parseNumber(last) : null };
}

/** @type {(text: string) => ClueNumber} */
function parseNumber(text) {
  if (text === UNSAID) return null;
  if (text === UNLIMITED) return UNLIMITED;
  if ([...text].length > 1) throw new IllegalMoveError("bad-number");
  // Unicode keeps each script's digits in a run from 0 to 9.
  const point = text.codePointAt(0) ?? 0;
  let zero = point;
  while (NUMERIC.test(String.fromCodePoint(zero - 1))) zero--;
  return (point - zero) % 10;
}

/** @type {(kind: MoveKind, parts: string[]) => Required<Move>} */
function parsePick(kind, parts) {
  if (!parts.length) throw new IllegalMoveError("no-word", { kind });
  const side = sideNamed(parts[0]);
  if (kind === "guess" && parts.length > 1 && side) {
    return { kind, side, word: parts.slice(1).join(" "), number: null };
  }
  return { kind, side: null, word: parts.join(" "), number: null };
}

/** @type {(text?: string) => Side | undefined} */
function sideNamed(text) {
  return SIDES.find((side) => side === text?.toLowerCase());
}
