// Moves, and their text: one a line.

/**
 * @typedef {object} Move
 * @property {"clue"|"guess"|"stop"|"penalty"|"cover"} kind
 * @property {?string} [side] who gives the clue or guesses: a, b, red or blue
 * @property {?string} [word] the clue, or the word or cell number that is guessed or covered
 * @property {?(number|"unlimited")} [number] the clue's number
 */

export const KINDS = ["clue", "guess", "stop", "penalty", "cover"];
export const UNLIMITED = "unlimited";
export const MAX_MOVE_LENGTH = 200;

const SIDES = ["a", "b", "red", "blue"];
const UNSAID = "?";
const NUMERIC = /^[-+]?[0-9]+([.,][0-9]+)?$/;
const NOT_TEXT = /[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]/u;

/** `refusal` is a name for programs, and the message is the reason for players. */
export class IllegalMoveError extends Error {
  constructor(refusal, reason) {
    super(reason);
    this.refusal = refusal;
  }
}

/** The move on a line such as `clue a weather 2`, `clue a` or `guess 17`. Throws if it has none. */
export function parseMove(text) {
  if ([...text].length > MAX_MOVE_LENGTH || NOT_TEXT.test(text)) {
    throw new IllegalMoveError(
      "not-text",
      `A move is up to ${MAX_MOVE_LENGTH} characters of plain text.`,
    );
  }
  const [first, ...rest] = text.trim().split(/\s+/);
  const kind = first.toLowerCase();
  if (!KINDS.includes(kind)) {
    throw new IllegalMoveError(
      "unknown-move",
      "A move starts with clue, guess, stop, penalty or cover.",
    );
  }
  if (kind === "clue") return parseClue(rest);
  if (kind === "guess" || kind === "cover") return parsePick(kind, rest);
  if (rest.length) throw new IllegalMoveError("extra-words", `Nothing may follow ${kind}.`);
  return { kind, side: null, word: null, number: null };
}

/** The line that `parseMove` reads back as this move. */
export function formatMove({ kind, side = null, word = null, number = null }) {
  // Without it, a clue such as 007 would be read back as the number.
  const last = kind === "clue" && word && number === null ? UNSAID : number;
  return [kind, side, word, last].filter((part) => part !== null && part !== "").join(" ");
}

function parseClue(parts) {
  const side = parts[0]?.toLowerCase();
  if (!SIDES.includes(side)) {
    throw new IllegalMoveError(
      "no-giver",
      "Say who gives the clue: clue a weather 2, or clue red weather 2.",
    );
  }
  const last = parts.at(-1).toLowerCase();
  const hasNumber = last === UNSAID || last === UNLIMITED || NUMERIC.test(last);
  const word = parts.slice(1, hasNumber ? -1 : undefined).join(" ") || null;
  return { kind: "clue", side, word, number: hasNumber ? parseNumber(last) : null };
}

function parseNumber(text) {
  if (text === UNSAID) return null;
  if (text === UNLIMITED) return UNLIMITED;
  if (text.length > 1) throw new IllegalMoveError("bad-number", "A clue's number is from 0 to 9.");
  return Number(text);
}

function parsePick(kind, parts) {
  if (!parts.length) {
    throw new IllegalMoveError("no-word", `Name a word or a cell: ${kind} 17.`);
  }
  const side = parts[0].toLowerCase();
  if (kind === "guess" && parts.length > 1 && SIDES.includes(side)) {
    return { kind, side, word: parts.slice(1).join(" "), number: null };
  }
  return { kind, side: null, word: parts.join(" "), number: null };
}
