// Each word as large as its tile allows: shrunk, broken at its spaces, and only then hyphenated.

import { element } from "./dom.js";

/** @typedef {{width: number, height: number}} Room In pixels. */
/** @typedef {(text: string, size: number) => number} Ruler A text's width, in pixels. */

// In pixels. A word that would be smaller is hyphenated.
const LEGIBLE = 8.5;
const HYPHENATED = 12;
const SMALLEST = 4;
// Of a room's width and height, so that short words are all of one size.
const LARGEST = { width: 0.24, height: 0.55 };
const LINE_HEIGHT = 1.1;
const SHRINK = 0.96;

// A line may end after a space or a hyphen, and anywhere in Chinese and Japanese.
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}";
const UNBROKEN = new RegExp(`(?:[${UNSPACED}][\\p{M}ー]*|[^ \\-${UNSPACED}]*)[ \\-]*`, "gu");
const ENDS_IN_BREAK = new RegExp(`[ \\-ー${UNSPACED}]$`, "u");
// A syllable mostly begins with the consonants that could begin a word.
const VOWEL = "[aeiouyà-æè-ïò-öø-ýαεηιουωάέήίόύώаеёиоуыэюяіїє]";
const ONSET = `(?:sch|[cpst]h|[bcfgp][lr]|[dt]r|s[pt]r?|(?!${VOWEL})\\p{L})`;
const SYLLABLE = new RegExp(`.*?${VOWEL}.*?(?=${ONSET}${VOWEL}.)|.+`, "giu");
const LETTER = /\P{M}\p{M}*|\p{M}+/gu;

/** @type {?Promise<void>} */
let fontRequest = null;

/** Fetch the cards' typeface, and fit the words again when it comes: Safari sends no event. */
export function wantFont() {
  // Without the font, the words are already fitted.
  fontRequest ??= document.fonts.load("600 1em Words").then(fitWords, () => {});
}

export function fitWords() {
  const words = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".word"))];
  const canvas = words.length > 0 && element("canvas").getContext("2d");
  if (!canvas) return;
  const { fontWeight, fontFamily } = getComputedStyle(words[0]);
  /** @type {Ruler} */
  const measure = (text, size) => {
    // At its own size, since hinting widens small letters.
    canvas.font = `${fontWeight} ${size}px ${fontFamily}`;
    return canvas.measureText(text).width;
  };
  const rooms = words.map(({ parentElement }) => ({
    width: parentElement?.clientWidth ?? 0,
    height: parentElement?.clientHeight ?? 0,
  }));
  for (const [at, word] of words.entries()) {
    const { size, lines } = arrange(word.textContent, rooms[at], measure);
    word.style.fontSize = `${size}px`;
    word.replaceChildren(
      ...lines.map((line, row) => {
        const isCut = row < lines.length - 1 && !ENDS_IN_BREAK.test(line);
        return element(isCut ? "span.cut" : "span", {}, line);
      }),
    );
  }
  // A phone that is set to large text overrides font sizes, but not a scale.
  const scales = words.map(({ offsetWidth, offsetHeight }, at) =>
    Math.min(1, rooms[at].width / offsetWidth, rooms[at].height / offsetHeight),
  );
  for (const [at, word] of words.entries()) word.style.scale = String(scales[at]);
}

/** @type {(text: string, room: Room, measure: Ruler) => {size: number, lines: string[]}} */
function arrange(text, { width, height }, measure) {
  const whole = text.match(UNBROKEN)?.filter(Boolean) ?? [];
  const largest = Math.max(HYPHENATED, Math.min(LARGEST.width * width, LARGEST.height * height));
  /** @type {[from: number, to: number, cutters: RegExp[]][]} */
  const attempts = [
    [largest, LEGIBLE, []],
    [HYPHENATED, LEGIBLE, [SYLLABLE]],
    [HYPHENATED, SMALLEST, [SYLLABLE, LETTER]],
  ];
  for (const [from, to, cutters] of attempts) {
    for (let size = from; size >= to; size *= SHRINK) {
      /** @param {string} line */
      const fits = (line) => measure(line.trim(), size) <= width;
      /** @type {(pieces: string[], cutter: RegExp) => string[]} */
      const cutLong = (pieces, cutter) =>
        pieces.flatMap((piece) => (fits(`${piece}-`) ? piece : (piece.match(cutter) ?? [])));
      const hyphen = cutters.length ? "-" : "";
      const lines = wrap(cutters.reduce(cutLong, whole), (line) => fits(line + hyphen));
      if (lines.every(fits) && lines.length * size * LINE_HEIGHT <= height) return { size, lines };
    }
  }
  return { size: SMALLEST, lines: [text] };
}

/** @type {(pieces: string[], fits: (line: string) => boolean) => string[]} */
function wrap(pieces, fits) {
  /** @type {string[]} */
  const lines = [];
  for (const piece of pieces) {
    const last = lines.length - 1;
    if (last >= 0 && fits(lines[last] + piece)) lines[last] += piece;
    else lines.push(piece);
  }
  return lines;
}
