// Whether two words look related, in any language.

// One Chinese character is a word, or the stem of one, by itself.
const IDEOGRAPH = /[\u3400-\u9fff]/g;
const SHORTEST_STEM = 3;
// A stem this long counts however the two words go on.
const LONG_STEM = 5;
const SHORTEST_SUFFIX = 2;

/**
 * For bare words: one is in the other, or they differ only in their endings.
 * @type {(first: string, second: string) => boolean}
 */
export function shareStem(first, second) {
  if (first.match(IDEOGRAPH)?.some((character) => second.includes(character))) return true;
  const [short, long] = [first, second].sort((a, b) => [...a].length - [...b].length);
  const [letters, longLetters] = [[...short], [...long]];
  if (letters.length < SHORTEST_STEM) {
    return long.startsWith(short) && longLetters.length <= 2 * letters.length;
  }
  if (long.endsWith(short) || (letters.length > SHORTEST_STEM && long.includes(short))) return true;
  const start = Math.min(Math.max(SHORTEST_STEM, letters.length - 2), LONG_STEM);
  return long.startsWith(letters.slice(0, start).join(""));
}

/**
 * A stricter test, for relatives that a dictionary missed: tyrant, tyranny; Turk, Turkey.
 * @type {(first: string, second: string) => boolean}
 */
export function startAlike(first, second) {
  const [short, long] = [first, second].sort((a, b) => a.length - b.length);
  if (short.length > LONG_STEM) {
    return long.startsWith(short.slice(0, Math.min(short.length - 1, LONG_STEM + 1)));
  }
  const stem = short.slice(0, LONG_STEM - 1);
  const hasSuffix = long.length >= short.length + SHORTEST_SUFFIX;
  return stem.length === LONG_STEM - 1 && hasSuffix && long.startsWith(stem);
}
