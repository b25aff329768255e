// What the referee has to say, as an id with arguments. messages.py describes the templates.

import english from "../../../locales/en/game.json" with { type: "json" };
import { counted } from "./wording.js";

/**
 * @typedef {typeof english} Catalogue
 * @typedef {{[F in keyof Catalogue]: `${F}.${keyof Catalogue[F] & string}`}} IdsByFamily
 * @typedef {IdsByFamily[keyof Catalogue]} MessageId
 * @typedef {string | number | (string | Message)[]} Argument
 * @typedef {Record<string, Argument>} Arguments
 */

/** @type {Record<string, Record<string, string>>} */
const CATALOGUE = english;
// {name} or {name:style}, where the style may hold fields of its own.
const FIELD = /\{(\w+):?((?:[^{}]|\{[^{}]*\})*)\}/g;

/** An `id` such as "refusal.covered", and its `arguments`. As a string it is in English. */
export class Message {
  /** @param {MessageId} id @param {Arguments} [values] */
  constructor(id, values = {}) {
    this.id = id;
    this.arguments = values;
  }

  toString() {
    const [family, name] = this.id.split(".");
    return filled(CATALOGUE[family][name], this.arguments);
  }
}

/**
 * In one pass and through a function, so that braces or $& in a user's word stay text.
 * @type {(template: string, values: Arguments) => string}
 */
function filled(template, values) {
  return template.replace(FIELD, (_, name, style) => styled(values[name], filled(style, values)));
}

/** @type {(value: Argument, style: string) => string} */
function styled(value, style) {
  const [mark, rest] = [style[0], style.slice(1)];
  if (!style) return value.toString();
  if (style === ",") return value.toLocaleString("en");
  if (mark === "#" && typeof value === "number") return counted(value, rest);
  if (mark === "@" && typeof value === "string") return CATALOGUE[rest][value];
  if (mark === "+" && Array.isArray(value)) return value.join(rest);
  throw new TypeError(`Cannot word ${value} as ${style}.`);
}
