// How this phone likes the page, whatever the game.

import { load, save } from "./storage.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** `theme` is "auto", "light" or "dark". `liesStill`: nobody turns the phone round for B. */
export function preferences() {
  const { theme = "auto", liesStill = false } = load("preferences") ?? {};
  return { theme, liesStill };
}

export function prefer(changes) {
  save("preferences", { ...preferences(), ...changes });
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
  document.querySelector("meta[name=theme-color]").content = background;
}
