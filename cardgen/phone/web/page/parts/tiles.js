// The grid, for a board in play and for a face of a key.

import { face, noun } from "../../game/rules/keys.js";
import { preferences } from "../saving/preferences.js";
import { element, icon } from "./dom.js";

/** @import { CellSummary } from "../../game/referee/summary.js" */
/** @import { Game } from "../../game/rules/board.js" */
/** @import { Key, Role } from "../../game/rules/keys.js" */
/** @import { KeySide } from "../../game/rules/variants.js" */
/** @import { Attributes, Content, Selector } from "./dom.js" */

/** @typedef {(cell: number) => void} OnTap */

/**
 * How the board is being looked at.
 * @typedef {object} Viewpoint
 * @property {KeySide} seat B sits opposite, and reads from the last cell
 * @property {?number} selected the cell that waits to be confirmed
 * @property {?number} cursor the cell that the keyboard is on
 * @property {?number} fresh the cell that has just been revealed
 */

// The characters of font.ttf. A board that needs others is set in the phone's own font.
const IN_OUR_FONT = /^[\x20-\x7e\xc0-\xff]*$/;
// In ems: a longer word would be too small on one line of a narrow phone's tile.
const LONGEST_LINE = 6.6;

/**
 * A cell's word, or its number if there is none, kept apart from text of another direction.
 * @type {(game: Game, cell: number) => Content}
 */
export function cellName(game, cell) {
  return game.words
    ? element("bdi", { lang: languageTag(game) }, game.words[cell - 1])
    : `Cell ${cell}`;
}

/**
 * The script settles the forms of Chinese characters.
 * @type {(game: Game) => ?string}
 */
function languageTag({ language, script }) {
  return script ? `${language ?? "und"}-${script}` : language;
}

/**
 * One face of a key, as its player sees it.
 * @type {(game: Game, key: Key, role: Role, inOrder: boolean) => Node}
 */
export function faceGrid(game, key, role, inOrder) {
  const tiles = face(key, role, inOrder).map(([cell, identity]) =>
    tile("li", game, cell, { cover: identity, marks: [] }),
  );
  return tileGrid("ol.key", game, { "aria-label": "The key" }, tiles);
}

/**
 * The board from a seat. `cells` is all that it is ever told.
 * Arrow keys move among the tiles, and Tab leaves them.
 * @type {(game: Game, cells: CellSummary[], from: Viewpoint, onTap: OnTap) => Node}
 */
export function boardGrid(game, cells, { seat, selected, cursor, fresh }, onTap) {
  const isInverted = seat === "b" && preferences().liesStill;
  const { numbers, columns } = game.variant;
  const order = seat === "b" && !isInverted ? [...numbers].reverse() : numbers;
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
  /** @type {Record<string, number>} */
  const arrows = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (!(event.key in arrows)) return;
    event.preventDefault();
    const at = tiles.findIndex((other) => other === event.target);
    const next = tiles[(at + arrows[event.key] + tiles.length) % tiles.length];
    for (const other of tiles) other.tabIndex = other === next ? 0 : -1;
    next.focus();
  };
  const attributes = { role: "group", "aria-label": "The board", onkeydown };
  return tileGrid(isInverted ? "div.board.inverted" : "div.board", game, attributes, tiles);
}

/** @type {(selector: Selector, game: Game, attributes: Attributes, tiles: Node[]) => Node} */
function tileGrid(selector, game, attributes, tiles) {
  const node = element(`${selector}.grid`, attributes, tiles);
  node.style.setProperty("--columns", String(game.variant.columns));
  node.style.setProperty("--rows", String(game.variant.rows));
  node.classList.toggle("wordless", !game.words);
  node.classList.toggle("other-script", !IN_OUR_FONT.test(game.words?.join("") ?? ""));
  return node;
}

/**
 * @param {Selector} selector @param {Game} game @param {number} cell
 * @param {CellSummary} shown @param {Attributes} [attributes]
 */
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
  /** @type {NodeListOf<HTMLElement>} */
  const words = document.querySelectorAll(".word");
  const ruler = words.length > 0 && element("canvas").getContext("2d");
  if (!ruler) return;
  const { fontWeight, fontFamily } = getComputedStyle(words[0]);
  ruler.font = `${fontWeight} 100px ${fontFamily}`;
  /** @param {string} text */
  const ems = (text) => ruler.measureText(text).width / 100;
  for (const word of words) {
    const longest = Math.max(...word.textContent.split(" ").map(ems));
    const lines = Math.ceil(longest / LONGEST_LINE);
    const line = lines > 1 ? longest / lines + 1 : longest;
    word.style.setProperty("--ems", String(Math.max(line, ems(word.textContent) / 2.2, 1)));
  }
}
