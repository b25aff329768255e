// What this copy of the site holds. site.py puts its own figures in place of site.json.

import contents from "./site.json" with { type: "json" };

/**
 * @typedef {object} Site
 * @property {string} version
 * @property {Record<string, string>} languages what each calls itself, by its tag
 * @property {Record<string, string>} symbols the cards', as SVG paths
 * @property {string} pictureCredit empty if the site has no pictures
 */

/** @type {Site} */
export const SITE = contents;

/**
 * The query gets past any cache that still holds an older version.
 * @type {(name: string) => string}
 */
export function addressOf(name) {
  return `${name}?${SITE.version}`;
}
