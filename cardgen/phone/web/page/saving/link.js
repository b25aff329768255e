// A game in progress as a link: its table code, a slash, and its moves. docs/formats.md has more.

import { crc32 } from "../../crc32.js";
import { CardgenError } from "../../errors.js";
import { asPrinted, binary, fromBits, fromNumber, toBits } from "../../game/base32.js";
import { Message } from "../../locales/messages.js";
import { withWords } from "./recall.js";

/** @import { Game } from "../../game/rules/board.js" */
/** @import { Match } from "./match.js" */

const VERSION = "1";
const CHECKSUM_LENGTH = 4;
const AFTER_CODE = /(?:^|#|%23)[^0-9a-z]*CG\w+(?:\/|%2F)([0-9a-z]+)/i;

export class DamagedLinkError extends CardgenError {
  constructor() {
    super(new Message("code.damaged-link"), new Message("code.damaged-link-fix"));
  }
}

/** @type {(match: Match) => string} */
export function linkTo({ code, moves }) {
  const page = location.href.split("#")[0];
  const played = moves.length ? `/${spell(moves.join("\n"))}` : "";
  return `${page}#${code}${played}`;
}

/**
 * What follows the code in a link, with its slash, or "".
 * @type {(text: string) => string}
 */
export function movesPart(text) {
  const found = text.match(AFTER_CODE);
  return found ? `/${asPrinted(found[1])}` : "";
}

/**
 * The moves in a link, or null if it has none. `known` is its game as this phone knows it.
 * @type {(text: string, linked: Game, known: Game) => ?string[]}
 */
export function linkedMoves(text, linked, known) {
  const part = movesPart(text).slice(1);
  if (!part) return null;
  const bytes = toBits(part.slice(1, -CHECKSUM_LENGTH)).match(/.{8}/g) ?? [];
  const moves = new TextDecoder().decode(Uint8Array.from(bytes, (bits) => parseInt(bits, 2)));
  if (spell(moves) !== part) throw new DamagedLinkError();
  return moves.split("\n").map((line) => (linked.words ? line : withWords(known, line)));
}

/** @type {(moves: string) => string} */
function spell(moves) {
  const bits = Array.from(new TextEncoder().encode(moves), (byte) => binary(byte, 8));
  return VERSION + fromBits(bits.join("")) + fromNumber(crc32(moves), CHECKSUM_LENGTH);
}
