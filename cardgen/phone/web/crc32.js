// What Python has in zlib, and a browser lacks.

/**
 * The CRC-32 of the text's UTF-8.
 * @type {(text: string) => number}
 */
export function crc32(text) {
  let crc = ~0;
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}
