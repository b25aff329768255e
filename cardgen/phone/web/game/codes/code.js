// The text in a QR code: a whole game, and whom it is for.

import { crc32 } from "../../crc32.js";
import { CardgenError } from "../../errors.js";
import { Message } from "../../locales/messages.js";
import { ALPHABET, asPrinted, fromBits, fromNumber, toBits } from "../base32.js";
import { BitReader, checked } from "./bits.js";
import { v1 } from "./v1.js";
import { v2 } from "./v2.js";

/** @import { Card, Game } from "../rules/board.js" */
/** @import { Role } from "../rules/keys.js" */
/** @import { Rules } from "../rules/variants.js" */

/**
 * @typedef {object} Codec
 * @property {(card: Card) => string} write
 * @property {(reader: BitReader, rules: Rules, role: Role) => Card} read
 */

const PREFIX = "CG";
const CHECKSUM_LENGTH = 7;
const MAX_CODE_LENGTH = 8000;
// Quotes, brackets or a full stop round a code, and the moves that follow it in a game's link.
const WRAPPING = /^[^0-9A-Z]+|[^0-9A-Z]+$|\/.*/g;

/** @type {Record<string, Codec>} */
const CODECS = { 1: v1, 2: v2 };
/** @type {Record<string, [Rules, Role]>} */
const KINDS = {
  T: ["duet", "table"],
  A: ["duet", "a"],
  B: ["duet", "b"],
  C: ["classic", "table"],
  S: ["classic", "spymaster"],
};

/** Text that does not hold a game. */
export class CodeError extends CardgenError {}

class ForeignCodeError extends CodeError {
  constructor() {
    super(new Message("code.foreign"), new Message("code.foreign-fix", { prefix: PREFIX }));
  }
}

class DamagedCodeError extends CodeError {
  constructor() {
    super(new Message("code.damaged"), new Message("code.damaged-fix"));
  }
}

class NewerCodeError extends CodeError {
  constructor() {
    super(new Message("code.newer"), new Message("code.newer-fix"));
  }
}

/**
 * The code for one face of a game, or for its table, in the oldest version that holds it.
 * @type {(game: Game, role: Role, inOrder?: boolean) => string}
 */
export function encode(game, role, inOrder = false) {
  const card = { game, role, inOrder: inOrder && role === "b" };
  return spell(card, v1.holds(card) ? "1" : "2");
}

/**
 * Read a code, or a URL that ends in one. A key that breaks the rules still decodes.
 * @type {(text: string) => Card}
 */
export function decode(text) {
  if ([...text].length > MAX_CODE_LENGTH) {
    const cause = new Message("code.too-long", { limit: MAX_CODE_LENGTH });
    throw new CodeError(cause, new Message("code.too-long-fix"));
  }
  const code = asPrinted(unquote(text).split("#").pop() ?? "").replace(WRAPPING, "");
  if (!code.startsWith(PREFIX)) throw new ForeignCodeError();
  const body = code.slice(0, -CHECKSUM_LENGTH);
  const parts = body.match(`^${PREFIX}([${ALPHABET}])([${ALPHABET}]+)$`);
  if (!parts || code !== body + checksum(body)) throw new DamagedCodeError();
  const [, version, content] = parts;
  if (Object.keys(CODECS).every((known) => version > known)) throw new NewerCodeError();
  try {
    const reader = new BitReader(toBits(content.slice(1)));
    const card = checked(CODECS[version]).read(reader, ...checked(KINDS[content[0]]));
    // A card has one spelling in each version, which rules out stray bits after its end.
    return checked(card, spell(card, version) === code);
  } catch (error) {
    throw error instanceof RangeError ? new DamagedCodeError() : error;
  }
}

/** @type {(card: Card, version: string) => string} */
function spell(card, version) {
  const { role } = card;
  const { rules } = card.game;
  const kind = Object.keys(KINDS).find((k) => KINDS[k][0] === rules && KINDS[k][1] === role);
  if (!kind) throw new CardgenError(new Message("code.no-such-role", { rules, role }));
  const body = PREFIX + version + kind + fromBits(CODECS[version].write(card));
  return body + checksum(body);
}

/** @type {(body: string) => string} */
function checksum(body) {
  return fromNumber(crc32(body), CHECKSUM_LENGTH);
}

/**
 * Unlike decodeURIComponent, this lets a stray % pass.
 * @type {(text: string) => string}
 */
function unquote(text) {
  return text.replace(/(%[0-9a-f]{2})+/gi, (run) => {
    const bytes = Uint8Array.from(run.slice(1).split("%"), (hex) => parseInt(hex, 16));
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  });
}
