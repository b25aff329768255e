// Phrases with gaps, in the subset of ICU MessageFormat that templates.py describes.
// Only catalogues come here, and the tests hold those to the subset: every brace is a gap's.

/**
 * The template's text and its values, in order. A value is never read as a template.
 * @template T
 * @param {string} template @param {Record<string, T>} values @param {string} language
 * @param {string} [number] what # stands for
 * @returns {(string | T)[]}
 */
export function formatted(template, values, language, number = "#") {
  return splitAtBraces(template).flatMap((part, at) => {
    if (at % 2 === 0) return [part.replaceAll("#", number)];
    const [name, kind] = part.split(",", 2).map((word) => word.trim());
    const value = values[name];
    if (!kind) return [value];
    const pieces = splitAtBraces(part.replace(/^[^,]*,[^,]*,/, ""));
    /** @param {unknown[]} keys */
    const firstCase = (...keys) =>
      [...keys, "other"].flatMap((key) =>
        pieces.filter((_, place) => place % 2 && pieces[place - 1].trim() === key),
      )[0];
    if (kind === "select") return formatted(firstCase(value), values, language, number);
    const count = Number(value);
    const chosen = firstCase(`=${count}`, new Intl.PluralRules(language).select(count));
    // The digits are those of the cards, in every language.
    const shown = count.toLocaleString(language, { numberingSystem: "latn" });
    return formatted(chosen, values, language, shown);
  });
}

/**
 * What is outside the outermost braces and what is inside them, by turns.
 * @type {(text: string) => string[]}
 */
function splitAtBraces(text) {
  const parts = [""];
  let depth = 0;
  for (const letter of text) {
    const isOutermost = letter === "{" ? depth++ === 0 : letter === "}" && --depth === 0;
    if (isOutermost) parts.push("");
    else parts[parts.length - 1] += letter;
  }
  return parts;
}
