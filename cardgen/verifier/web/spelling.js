// When two spellings are one word. The twin of game/spelling.py.

const DOTLESS_I_LANGUAGES = ["tr", "az"];
// What Python's str.split() takes for a space; JavaScript's \s differs by a few characters.
const SPACES = /[\p{White_Space}\x1c-\x1f]+/u;

/** The word without case or odd spacing. Accents stay: AÑO is not ANO. */
export function fold(word, language = null) {
  word = word.split(SPACES).filter(Boolean).join(" ").normalize("NFC");
  if (DOTLESS_I_LANGUAGES.includes(language)) {
    word = word.replaceAll("İ", "i").replaceAll("I", "ı");
  }
  return word.toLowerCase().replaceAll("ß", "ss").replaceAll("ς", "σ").replaceAll("’", "'");
}

/** The folded word without Latin, Greek or Cyrillic accents, as a hurried player types it. */
export function bare(word) {
  const letters = fold(word).replaceAll("ı", "i").normalize("NFD");
  return letters.replace(/[\u0300-\u036f]/g, "");
}
