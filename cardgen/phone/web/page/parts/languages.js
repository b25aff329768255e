// Choosing the page's language.

import { refresh } from "../device/history.js";
import { loadLanguage, wantedTag } from "../device/language.js";
import { prefer, preferences } from "../saving/preferences.js";
import { SITE } from "../site.js";
import { banner, element, icon } from "./dom.js";
import { say } from "./phrases.js";

/** Each language is in its own name, beside a globe, for who cannot read the one on show. */
export function languageChooser() {
  const { language: chosen } = preferences();
  const names = Object.entries(SITE.languages).sort(([, a], [, b]) => a.localeCompare(b, "en"));
  const options = [["", say("language.automatic")], ...names].map(([tag, name]) =>
    element("option", { value: tag, lang: tag || null, selected: tag === chosen }, name),
  );
  const alert = element("div");
  const onchange = async () => {
    const language = list.value;
    if (await loadLanguage(wantedTag(language))) {
      prefer({ language });
      refresh();
    } else {
      list.value = chosen;
      alert.setAttribute("role", "alert");
      alert.replaceChildren(banner("doubtful", say("language.not-loaded")));
    }
  };
  const attributes = { "aria-label": say("language.label"), "data-focus": "language", onchange };
  const list = element("select", attributes, options);
  return [element("div.language", {}, icon("globe"), list), alert];
}
