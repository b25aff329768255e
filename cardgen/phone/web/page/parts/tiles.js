// The grid, for a board in play and for a face of a key.

import { face, noun, readingOrder } from "../../game/rules/keys.js";
import { variantOf } from "../../game/rules/variants.js";
import { element, icon } from "./dom.js";
import { preferences } from "../saving/preferences.js";

// The characters of font.ttf. A board that needs others is set in the phone's own font.
const IN_OUR_FONT = /^[\x20-\x7e\xc0-\xff]*$/;
// In ems: a longer word would be too small on one line of a narrow phone's tile.
const LONGEST_LINE = 6.6;

/** A cell's word, or its number if there is none, kept apart from text of another direction. */
export function cellName(game, cell) {
  return game.words
    ? element("bdi", { lang: languageTag(game) }, game.words[cell - 1])
    : `Cell ${cell}`;
}

/** The script settles the forms of Chinese characters. */
function languageTag({ language, script }) {
  return script ? `${language ?? "und"}-${script}` : language;
}

/** One face of a key, as its player sees it. */
export function faceGrid(game, key, role, inOrder) {
  const tiles = face(key, role, inOrder).map(([cell, identity]) =>
    tile("li", game, cell, { cover: identity, marks: [] }),
  );
  return grid("ol.key", game, { "aria-label": "The key" }, tiles);
}

/**
 * The board from a seat. `cells` holds {cover, marks}, which is all that it is ever told.
 * Arrow keys move among the tiles, and Tab leaves them.
 */
export function boardGrid(game, cells, { seat, selected, cursor, fresh }, onTap) {
  const isInverted = seat === "b" && preferences().liesStill;
  const order = readingOrder(game.key, isInverted ? "a" : seat);
  const tiles = order.map((cell) =>
    tile(cell === fresh ? "button.fresh" : "button", game, cell, cells[cell - 1], {
      type: "button",
      tabindex: cell === (cursor ?? order[0]) ? 0 : -1,
      "aria-pressed": String(cell === selected),
      "aria-disabled": cells[cell - 1].cover && "true",
      "data-focus": `cell ${cell}`,
      onclick: () => cells[cell - 1].cover || onTap(cell),
    }),
  );
  const { columns } = variantOf(game.key);
  const arrows = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  const onkeydown = (event) => {
    if (!(event.key in arrows)) return;
    event.preventDefault();
    const next = tiles.at((tiles.indexOf(event.target) + arrows[event.key]) % tiles.length);
    for (const other of tiles) other.tabIndex = other === next ? 0 : -1;
    next.focus();
  };
  const attributes = { role: "group", "aria-label": "The board", onkeydown };
  return grid(isInverted ? "div.board.inverted" : "div.board", game, attributes, tiles);
}

function grid(selector, game, attributes, tiles) {
  const node = element(`${selector}.grid`, attributes, tiles);
  node.style.setProperty("--columns", variantOf(game.key).columns);
  node.classList.toggle("wordless", !game.words);
  node.classList.toggle("other-script", !IN_OUR_FONT.test(game.words?.join("") ?? ""));
  return node;
}

function tile(selector, game, cell, { cover, marks }, attributes = {}) {
  const sides = marks.map((side) => side.toUpperCase()).join("");
  const known = cover ? noun(cover) : sides && `bystander on side ${sides}`;
  const word = game.words?.[cell - 1];
  return element(
    `${selector}.tile`,
    { ...attributes, class: cover, "data-cell": cell },
    element("span.number", {}, cell),
    cover && icon(cover),
    word && element("bdi.word", { lang: languageTag(game) }, word),
    !cover && sides && element("span.mark", { "aria-hidden": "true" }, icon("bystander"), sides),
    known && element("span.unseen", {}, `, ${known}`),
  );
}

/** Tell the style sheet how many ems each word needs, so that it can size the word to its tile. */
export function fitWords() {
  const words = [...document.querySelectorAll(".word")];
  if (!words.length) return;
  const ruler = element("canvas").getContext("2d");
  const { fontWeight, fontFamily } = getComputedStyle(words[0]);
  ruler.font = `${fontWeight} 100px ${fontFamily}`;
  const ems = (text) => ruler.measureText(text).width / 100;
  for (const word of words) {
    const longest = Math.max(...word.textContent.split(" ").map(ems));
    const lines = Math.ceil(longest / LONGEST_LINE);
    const line = lines > 1 ? longest / lines + 1 : longest;
    word.style.setProperty("--ems", Math.max(line, ems(word.textContent) / 2.2, 1));
  }
}
