// Crockford's base 32, and checksums written in it.

export const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
export const BITS = 5;

/** Undo what typing does: small letters, spaces, hyphens, O for 0, and I or L for 1. */
export function asPrinted(typed) {
  const code = typed.replace(/[\p{White_Space}\x1c-\x1f-]/gu, "").toUpperCase();
  return code.replace(/O/g, "0").replace(/[IL]/g, "1");
}

/** A number as `width` 0s and 1s. */
export function binary(number, width) {
  return number.toString(2).padStart(width, "0");
}

/** Characters for a string of 0s and 1s, padded with 0s at its end. */
export function fromBits(bits) {
  return bits.replace(/.{1,5}/g, (group) => ALPHABET[parseInt(group.padEnd(BITS, "0"), 2)]);
}

export function toBits(text) {
  return text.replace(/./g, (character) => binary(ALPHABET.indexOf(character), BITS));
}

/** The last `length` digits of the text's CRC-32. */
export function checksum(text, length) {
  let crc = ~0;
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return fromBits(binary((~crc >>> 0) % 32 ** length, length * BITS));
}
