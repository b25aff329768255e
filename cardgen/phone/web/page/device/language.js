// The page's language: the one that was chosen on this phone, or else the browser's.

import { catalogue } from "../../locales/catalogues.js";
import { wantFont } from "../parts/fitting.js";
import { preferences } from "../saving/preferences.js";
import { forgetRecord, loadRecord, saveRecord } from "../saving/storage.js";
import { SITE, addressOf } from "../site.js";
import { loadValue } from "./script.js";

/** @import { Catalogue } from "../../locales/catalogues.js" */

/** @typedef {Catalogue & {direction: string, isInOurFont: boolean}} Language */

/** Says whether any language came. Offline, the phone may have only the last one that it showed. */
export async function loadFirstLanguage() {
  const last = /** @type {?{tag: string}} */ (loadRecord("language"))?.tag;
  for (const tag of new Set([wantedTag(preferences().language), last ?? "en", "en"])) {
    if (await loadLanguage(tag)) return true;
  }
  return false;
}

/**
 * The catalogue for a choice, which is "" for none.
 * @type {(chosen: string) => string}
 */
export function wantedTag(chosen) {
  return [chosen, ...navigator.languages].map(catalogueFor).find(Boolean) ?? "en";
}

/**
 * Says whether it came.
 * @type {(tag: string) => Promise<boolean>}
 */
export async function loadLanguage(tag) {
  const loaded = await loadValue(addressOf(`language-${tag}.js`), "cardgenCatalogue");
  if (!loaded) return false;
  const { direction, isInOurFont } = Object.assign(catalogue, /** @type {Language} */ (loaded));
  Object.assign(document.documentElement, { lang: tag, dir: direction });
  document.documentElement.classList.toggle("our-font", isInOurFont);
  if (isInOurFont) wantFont();
  if (tag === "en") forgetRecord("language");
  else saveRecord("language", { tag });
  return true;
}

/**
 * A day in the page's language, and as the phone's own region writes it.
 * @type {(time: number) => string}
 */
export function dayText(time) {
  const regional = navigator.languages.find((tag) => catalogueFor(tag) === catalogue.tag);
  return new Date(time).toLocaleDateString(regional ?? catalogue.tag, { dateStyle: "medium" });
}

/**
 * The catalogue in the same language and script: pt for pt-BR, and zh-Hans for zh-CN.
 * @type {(wanted: string) => string | undefined}
 */
function catalogueFor(wanted) {
  /** @param {string} tag */
  const writing = (tag) => {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  };
  const tags = Object.keys(SITE.languages);
  try {
    return tags.includes(wanted) ? wanted : tags.find((tag) => writing(tag) === writing(wanted));
  } catch {
    // It is no tag.
    return undefined;
  }
}
