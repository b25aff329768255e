// The text in a QR code: a whole game, and whom it is for.

import { ALPHABET, checksum, fromBits, asPrinted, toBits } from "../base32.js";
import { BitReader, sound } from "./bits.js";
import { v1 } from "./v1.js";
import { v2 } from "./v2.js";
import { CardgenError } from "../../errors.js";

const PREFIX = "CG";
const CHECKSUM_LENGTH = 7;
const MAX_CODE_LENGTH = 8000;

const CODECS = { 1: v1, 2: v2 };
const KINDS = {
  T: ["duet", "table"],
  A: ["duet", "a"],
  B: ["duet", "b"],
  C: ["classic", "table"],
  S: ["classic", "spymaster"],
};

/** Text that does not hold a game. */
export class CodeError extends CardgenError {}

export class ForeignCodeError extends CodeError {
  constructor() {
    super(
      "This is not a cardgen code.",
      `A code starts with ${PREFIX}, and follows the # in a QR code's address.`,
    );
  }
}

export class DamagedCodeError extends CodeError {
  constructor() {
    super("This code is damaged or cut off.", "Scan the QR code again, or copy all of the code.");
  }
}

export class NewerCodeError extends CodeError {
  constructor() {
    super("This code comes from a newer version of cardgen.", "Upgrade cardgen to read it.");
  }
}

/** The code for one face of a game, or for its table, in the oldest version that holds it. */
export function encode(game, role, inOrder = false) {
  const card = { game, role, inOrder: inOrder && role === "b" };
  return spell(card, v1.holds(card) ? "1" : "2");
}

/** Read a code, or a URL that ends in one, as {game, role, inOrder}. An invalid key decodes. */
export function decode(text) {
  if ([...text].length > MAX_CODE_LENGTH) {
    const limit = MAX_CODE_LENGTH.toLocaleString("en");
    throw new CodeError(
      `This is longer than any code: the limit is ${limit} characters.`,
      "Give one code, or one QR code's address.",
    );
  }
  const code = asPrinted(unquote(text).split("#").pop());
  if (!code.startsWith(PREFIX)) throw new ForeignCodeError();
  const body = code.slice(0, -CHECKSUM_LENGTH);
  const parts = body.match(`^${PREFIX}([${ALPHABET}])([${ALPHABET}]+)$`);
  if (!parts || code !== body + checksum(body, CHECKSUM_LENGTH)) throw new DamagedCodeError();
  const [, version, content] = parts;
  if (Object.keys(CODECS).every((known) => version > known)) throw new NewerCodeError();
  try {
    const reader = new BitReader(toBits(content.slice(1)));
    const card = sound(CODECS[version]).read(reader, ...sound(KINDS[content[0]]));
    // A card has one spelling in each version, which rules out stray bits after its end.
    return sound(card, spell(card, version) === code);
  } catch (error) {
    throw error instanceof RangeError ? new DamagedCodeError() : error;
  }
}

function spell(card, version) {
  const { game, role } = card;
  const kind = Object.keys(KINDS).find((k) => KINDS[k][0] === game.rules && KINDS[k][1] === role);
  if (!kind) throw new CardgenError(`A ${game.rules} game has no code for the role ${role}.`);
  const body = PREFIX + version + kind + fromBits(CODECS[version].write(card));
  return body + checksum(body, CHECKSUM_LENGTH);
}

/** Unlike decodeURIComponent, this lets a stray % pass. */
function unquote(text) {
  return text.replace(/(%[0-9a-f]{2})+/gi, (run) => {
    const bytes = Uint8Array.from(run.slice(1).split("%"), (hex) => parseInt(hex, 16));
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  });
}
