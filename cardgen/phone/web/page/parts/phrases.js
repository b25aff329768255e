// The page's own text, from page.json of the catalogue in use.

import { catalogue, worded } from "../../locales/catalogues.js";

/** @import { Side } from "../../game/rules/variants.js" */
/** @import { IdIn } from "../../locales/catalogues.js" */
/** @import { Children, Content } from "./dom.js" */

/** @typedef {IdIn<typeof import("../../../../locales/en/page.json")>} PhraseId */

/** @type {(id: PhraseId, values?: Record<string, ?(string | number)>) => string} */
export function say(id, values = {}) {
  return worded(catalogue.page, id, values).join("");
}

/**
 * A phrase that has elements among its values.
 * @type {(id: PhraseId, values: Record<string, Content>) => Children}
 */
export function sayWith(id, values) {
  return worded(catalogue.page, id, values);
}

/**
 * Whole sentences, one after another. A Chinese or Japanese stop brings its own space.
 * @type {(...texts: (string | false | null)[]) => string}
 */
export function sentences(...texts) {
  return texts
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
}

/** @type {(items: string[], options: Intl.ListFormatOptions) => string} */
export function listed(items, options) {
  return new Intl.ListFormat(catalogue.tag, options).format(items);
}

/**
 * What a phrase calls a side: "A", "B", "red", "blue", or "me" for who holds the phone.
 * @type {(side: Side, me?: ?Side) => string}
 */
export function called(side, me) {
  if (side === me) return "me";
  return side === "a" || side === "b" ? side.toUpperCase() : side;
}
