// The grid, for a board in play and for a face of a key.

import { turned } from "../../game/referee/settings.js";
import { face, noun } from "../../game/rules/keys.js";
import { element, icon } from "./dom.js";
import { wantFont } from "./fitting.js";
import { say } from "./phrases.js";
import { isEmoji, isNameless, picture } from "./pictures.js";

/** @import { CellSummary } from "../../game/referee/summary.js" */
/** @import { Game } from "../../game/rules/board.js" */
/** @import { Identity, Key, Role } from "../../game/rules/keys.js" */
/** @import { KeySide } from "../../game/rules/variants.js" */
/** @import { Attributes, Content, Selector } from "./dom.js" */

/** @typedef {(cell: number) => void} OnTap */
/** @typedef {Game & {printed?: number[]}} LaidGame With the key's own number for each cell. */

/**
 * How the board is being looked at.
 * @typedef {object} Viewpoint
 * @property {KeySide} seat B sits opposite, and reads from the last cell
 * @property {?number} selected the cell that waits to be confirmed
 * @property {?number} cursor the cell that the keyboard is on
 * @property {?number} fresh the cell that has just been revealed
 */

// The characters of font.ttf. A board that needs others is set in the phone's own font.
const IN_OUR_FONT = /^[A-Za-z\d !&'(),\-./:?’\xc0-\xff]*$/;

/**
 * The game as it lies on the table, where a plain key may be turned.
 * @type {(game: Game, rotation: number) => LaidGame}
 */
export function laid(game, rotation) {
  return { ...game, printed: turned(game.variant.numbers, game.variant.columns, rotation) };
}

/** @type {(game: LaidGame, cell: number) => number} */
export function printedNumber({ printed }, cell) {
  return printed?.[cell - 1] ?? cell;
}

/**
 * What a cell shows beside its number. A photo whose name says nothing shows nothing.
 * @type {(game: Game, cell: number) => {word?: string, emoji?: string}}
 */
function holding({ words, pictures }, cell) {
  const word = words?.[cell - 1];
  if (!word || !pictures.includes(cell)) return { word };
  if (isEmoji(word)) return { emoji: word };
  return isNameless(word) ? {} : { word };
}

/**
 * A cell's picture, its word kept apart from text of another direction, or else its number.
 * @type {(game: Game, cell: number) => Content}
 */
export function cellName(game, cell) {
  const { word, emoji } = holding(game, cell);
  if (emoji) return picture(emoji);
  if (word) return element("bdi", { lang: languageTag(game) }, word);
  return say(game.words ? "name.photo" : "name.cell", { number: printedNumber(game, cell) });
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
  return tileGrid("ol.key", game, { "aria-label": say("name.key") }, tiles);
}

/**
 * The board from a seat. `cells` is all that it is ever told.
 * @type {(game: Game, cells: CellSummary[], from: Viewpoint, onTap: OnTap) => Node}
 */
export function boardGrid(game, cells, { seat, selected, cursor, fresh }, onTap) {
  const { numbers } = game.variant;
  const tiles = (seat === "b" ? [...numbers].reverse() : numbers).map((cell) =>
    tile(cell === fresh ? "button.fresh" : "button", game, cell, cells[cell - 1], {
      "aria-pressed": String(cell === selected),
      "aria-disabled": cells[cell - 1].cover && "true",
      onclick: () => cells[cell - 1].cover || onTap(cell),
    }),
  );
  return buttonGrid("div.board", say("name.board"), game, tiles, cursor);
}

/**
 * A face whose colours are being tapped in. `colours` are in the order in which it reads.
 * @type {(game: Game, colours: Identity[], cursor: ?number, onTap: OnTap) => Node}
 */
export function paintingGrid(game, colours, cursor, onTap) {
  const tiles = colours.map((cover, at) =>
    tile("button", game, at + 1, { cover, marks: [] }, { onclick: () => onTap(at + 1) }),
  );
  return buttonGrid("div.key", say("name.key"), game, tiles, cursor);
}

/**
 * Arrow keys move among the tiles, and Tab leaves them.
 * @param {Selector} selector @param {string} label @param {Game} game
 * @param {HTMLElement[]} tiles @param {?number} cursor
 */
function buttonGrid(selector, label, game, tiles, cursor) {
  const { columns } = game.variant;
  /** @param {HTMLElement} current */
  const moveTo = (current) => {
    for (const other of tiles) other.tabIndex = other === current ? 0 : -1;
  };
  moveTo(tiles.find((other) => Number(other.dataset.cell) === cursor) ?? tiles[0]);
  /** @type {Record<string, number>} */
  const arrows = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (!(event.key in arrows)) return;
    event.preventDefault();
    const at = tiles.findIndex((other) => other === event.target);
    const next = tiles[(at + arrows[event.key] + tiles.length) % tiles.length];
    moveTo(next);
    next.focus();
  };
  return tileGrid(selector, game, { role: "group", "aria-label": label, onkeydown }, tiles);
}

/** @type {(selector: Selector, game: Game, attributes: Attributes, tiles: Node[]) => Node} */
function tileGrid(selector, game, attributes, tiles) {
  const node = element(`${selector}.grid`, attributes, tiles);
  node.style.setProperty("--columns", String(game.variant.columns));
  node.style.setProperty("--rows", String(game.variant.rows));
  const words = game.variant.numbers.map((cell) => holding(game, cell).word);
  if (IN_OUR_FONT.test(words.join(""))) wantFont();
  else node.classList.add("other-script");
  return node;
}

/**
 * @param {Selector} selector @param {Game} game @param {number} cell
 * @param {CellSummary} shown @param {Attributes} [attributes]
 */
function tile(selector, game, cell, { cover, marks }, attributes = {}) {
  const sides = marks.map((side) => side.toUpperCase()).join("");
  const known = cover
    ? noun(cover)
    : sides && say("name.marked-cell", { sides: marks.length > 1 ? "both" : sides });
  const { word, emoji } = holding(game, cell);
  const kind = emoji ? "pictured" : word ? "worded" : "wordless";
  return element(
    `${selector}.tile.${kind}`,
    { ...attributes, class: cover, "data-cell": cell, "data-focus": `cell ${cell}` },
    element("span.number", {}, printedNumber(game, cell)),
    cover && icon(cover),
    emoji && picture(emoji),
    word && element("span.room", {}, element("bdi.word", { lang: languageTag(game) }, word)),
    !cover && sides && element("span.mark", { "aria-hidden": "true" }, icon("bystander"), sides),
    known && element("span.unseen", {}, `, ${known}`),
  );
}
