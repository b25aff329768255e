// The catalogue in use.

import game from "../../../locales/en/game.json" with { type: "json" };
import page from "../../../locales/en/page.json" with { type: "json" };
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
export const catalogue = { tag: "en", game, page };

/** @type {<T>(part: Part, id: string, values: Record<string, T>) => (string | T)[]} */
export function worded(part, id, values) {
  const [family, name] = id.split(".");
  return formatted(part[family][name], values, catalogue.tag);
}
