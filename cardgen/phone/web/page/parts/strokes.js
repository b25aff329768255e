// The page's own icons, as lines on a grid of 24. The cards' symbols come with the site.

/** @type {Record<string, string>} */
export const STROKES = {
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "m15 14 5-5-5-5m5 5H10a6 6 0 0 0 0 12h3",
  screen: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  info: "M12 3a9 9 0 1 0 .01 0M12 11v5m0-8.5v.1",
  turn: "M8 20V4M4 8l4-4 4 4m4-4v16m-4-4 4 4 4-4",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "m6 6 12 12M18 6 6 18",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  next: "m9 6 6 6-6 6",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  warning: "M12 3 2 21h20ZM12 10v4m0 3.5v.1",
};
