// A game's options: which it may have, and how a `set` move names them.

import { hasBoard } from "../rules/board.js";
import { makeKey } from "../rules/keys.js";
import { MOST_TOKENS } from "../rules/variants.js";
import { IllegalMoveError } from "./moves.js";

/** @import { Game } from "../rules/board.js" */
/** @import { Key } from "../rules/keys.js" */
/** @import { Options } from "./state.js" */

const SETTING =
  /^((tokens|mistakes|rotation) \d{1,3}|mistakes any|(strict-count|loose-turns|one-team) o(n|ff))$/;
/** @type {Record<string, ?boolean>} */
const WORDED_VALUES = { on: true, off: false, any: null };

/**
 * The degrees by which a key may be turned. Only a square classic one stands on its side.
 * @type {(game: Game) => number[]}
 */
export function rotations(game) {
  if (hasBoard(game)) return [0];
  const isSquare = game.variant.columns === game.variant.rows;
  return isSquare && game.rules === "classic" ? [0, 90, 180, 270] : [0, 180];
}

/**
 * The key as it reads once the card is turned clockwise.
 * @type {(game: Game, rotation: number) => Key}
 */
export function standingKey({ key, variant }, rotation) {
  return makeKey(variant, (side) =>
    turned([...key.sides[side]], variant.columns, rotation).join(""),
  );
}

/**
 * What a card's cells hold, in the order in which they read once it is turned clockwise.
 * @type {<T>(cells: T[], columns: number, rotation: number) => T[]}
 */
export function turned(cells, columns, rotation) {
  if (!rotation) return cells;
  const rows = cells.length / columns;
  /** @param {number} at */
  const source = (at) => cells.length - columns * (1 + (at % rows)) + Math.floor(at / rows);
  const once = cells.map((_, at) => cells[source(at)]);
  return turned(once, rows, rotation - 90);
}

/** @type {(game: Game, options: Options) => boolean} */
export function allowsOptions(game, { tokens, mistakes, rotation }) {
  const hasMission = mistakes === null || isWithin(mistakes, 0, tokens);
  return isWithin(tokens, 1, MOST_TOKENS) && hasMission && rotations(game).includes(rotation);
}

/**
 * The options, changed by text such as `tokens 10 strict-count on`.
 * @type {(game: Game, options: Options, text: string) => Options}
 */
export function withSettings(game, options, text) {
  const refusal = new IllegalMoveError("bad-setting", { most: MOST_TOKENS });
  for (const setting of text.match(/[^ ]+ ?[^ ]*/g) ?? [""]) {
    if (!SETTING.test(setting)) throw refusal;
    const [name, value] = setting.split(" ");
    const field = name.replace(/-(.)/, (_, letter) => letter.toUpperCase());
    options = { ...options, [field]: value in WORDED_VALUES ? WORDED_VALUES[value] : +value };
  }
  if (!allowsOptions(game, options)) throw refusal;
  return options;
}

/**
 * The `set` move that leads from some options to others, or none if they are the same.
 * @type {(from: Options, to: Options) => string[]}
 */
export function settingLines(from, to) {
  const fields = /** @type {(keyof Options)[]} */ (Object.keys(from));
  const settings = fields
    .filter((field) => from[field] !== to[field])
    .map((field) => {
      const worded = Object.keys(WORDED_VALUES).find((word) => WORDED_VALUES[word] === to[field]);
      return `${field.replace(/[A-Z]/, "-$&").toLowerCase()} ${worded ?? to[field]}`;
    });
  return settings.length ? [`set ${settings.join(" ")}`] : [];
}

/** @type {(number: number, low: number, high: number) => boolean} */
function isWithin(number, low, high) {
  return Number.isInteger(number) && low <= number && number <= high;
}
