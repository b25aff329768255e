// Crockford's base 32: it survives typing, and fits a QR code's compact alphanumeric mode.

export const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
export const BITS = 5;

/**
 * Undo what typing does: small letters, spaces, hyphens, O for 0, and I or L for 1.
 * @type {(typed: string) => string}
 */
export function asPrinted(typed) {
  const code = typed.replace(/[\p{White_Space}\x1c-\x1f-]/gu, "").toUpperCase();
  return code.replace(/O/g, "0").replace(/[IL]/g, "1");
}

/**
 * A number as `width` 0s and 1s.
 * @type {(number: number, width: number) => string}
 */
export function binary(number, width) {
  return number.toString(2).padStart(width, "0");
}

/**
 * Characters for a string of 0s and 1s, padded with 0s at its end.
 * @type {(bits: string) => string}
 */
export function fromBits(bits) {
  return bits.replace(/.{1,5}/g, (group) => ALPHABET[parseInt(group.padEnd(BITS, "0"), 2)]);
}

/** @type {(text: string) => string} */
export function toBits(text) {
  return text.replace(/./g, (character) => binary(ALPHABET.indexOf(character), BITS));
}

/**
 * The number's last `length` digits.
 * @type {(number: number, length: number) => string}
 */
export function fromNumber(number, length) {
  return fromBits(binary(number % 32 ** length, length * BITS));
}
