// The catalogue in use. The twin by itself speaks English, and the page loads a language into it.

import english from "../../../locales/en/game.json" with { type: "json" };
import { formatted } from "./templates.js";

/**
 * @typedef {Record<string, Record<string, string>>} Part Templates, by family and name.
 * @typedef {{tag: string, game: Part, page: Part}} Catalogue
 */

/**
 * @template P
 * @typedef {{[F in keyof P & string]: `${F}.${keyof P[F] & string}`}[keyof P & string]} IdIn
 */

/** @type {Catalogue} */
export const catalogue = { tag: "en", game: english, page: {} };

/** @type {<T>(part: Part, id: string, values: Record<string, T>) => (string | T)[]} */
export function worded(part, id, values) {
  const [family, name] = id.split(".");
  // While a site is being updated, a catalogue may be of another version than the page.
  return formatted(part[family]?.[name] ?? id, values, catalogue.tag);
}
