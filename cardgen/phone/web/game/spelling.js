// When two spellings are one word.

const DOTLESS_I_LANGUAGES = ["tr", "az"];
// What Python's str.split() takes for a space; JavaScript's \s differs by a few characters.
const SPACES = /[\p{White_Space}\x1c-\x1f]+/u;
// Accents; Hebrew and Arabic vowel marks, hamza and tatweel; the Devanagari nukta.
// eslint-disable-next-line no-misleading-character-class -- each mark is meant by itself
const OPTIONAL_MARKS = /[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u0640\u064b-\u065f\u0670\u093c]/g;
// Letters that are often typed for each other: Turkish, Arabic and Persian, Devanagari.
const STAND_INS = ["ı\u0629\u0649\u06cc\u06a9\u0901", "i\u0647\u064a\u064a\u0643\u0902"];
// How a keyboard without these letters spells them.
/** @type {Record<string, string>} */
const DIGRAPHS = { ä: "ae", ö: "oe", ü: "ue", å: "aa", æ: "ae", ø: "oe", œ: "oe" };

/**
 * The word without case or odd spacing. Accents stay: AÑO is not ANO.
 * @type {(word: string, language?: string | null) => string}
 */
export function fold(word, language = null) {
  word = word.split(SPACES).filter(Boolean).join(" ").normalize("NFC");
  if (DOTLESS_I_LANGUAGES.includes(language ?? "")) {
    word = word.replaceAll("İ", "i").replaceAll("I", "ı");
  }
  return word.toLowerCase().replaceAll("ß", "ss").replaceAll("ς", "σ").replaceAll("’", "'");
}

/**
 * The folded word with two letters for each umlaut and its like: aegypten.
 * @type {(word: string) => string}
 */
export function spelledOut(word) {
  return Array.from(fold(word), (letter) => DIGRAPHS[letter] ?? letter).join("");
}

/**
 * The folded word without accents or vowel marks, as a hurried player types it.
 * @type {(word: string) => string}
 */
export function bare(word) {
  const [typed, standIns] = STAND_INS;
  const letters = fold(word).normalize("NFD").replace(OPTIONAL_MARKS, "");
  return Array.from(letters, (letter) => standIns[typed.indexOf(letter)] ?? letter).join("");
}
