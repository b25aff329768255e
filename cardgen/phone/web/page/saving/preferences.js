// How this phone likes the page, whatever the game.

import { elementAt } from "../parts/dom.js";
import { loadRecord, saveRecord } from "./storage.js";

/**
 * @typedef {object} Preferences
 * @property {"auto" | "light" | "dark"} theme
 * @property {boolean} liesStill nobody turns the phone round for B
 * @property {number} turnMinutes for the timer, or 0 for none
 * @property {string} language a catalogue's tag, or "" for the browser's language
 */

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {() => Preferences} */
export function preferences() {
  /** @type {Partial<Preferences>} */
  const saved = loadRecord("preferences") ?? {};
  const { theme = "auto", liesStill = false, turnMinutes = 0, language = "" } = saved;
  return { theme, liesStill, turnMinutes, language };
}

/** @type {(changes: Partial<Preferences>) => void} */
export function prefer(changes) {
  saveRecord("preferences", { format: 1, ...preferences(), ...changes });
  applyTheme();
}

export function followTheme() {
  systemIsDark.onchange = applyTheme;
  applyTheme();
}

function applyTheme() {
  const { theme } = preferences();
  const isDark = theme === "auto" ? systemIsDark.matches : theme === "dark";
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  const background = getComputedStyle(document.documentElement).getPropertyValue("--page");
  elementAt("meta[name=theme-color]").setAttribute("content", background);
}
