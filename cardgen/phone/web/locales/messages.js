// What the referee has to say, as an id with arguments.

import { catalogue, worded } from "./catalogues.js";

/** @import { IdIn } from "./catalogues.js" */

/**
 * @typedef {typeof import("../../../locales/en/game.json")} Templates
 * @typedef {IdIn<Templates>} MessageId
 * @typedef {string | number | (string | Message)[]} Argument
 * @typedef {Record<string, Argument>} Arguments
 */

/** An `id` such as "refusal.covered", and its `arguments`. As a string it is worded. */
export class Message {
  /** @param {MessageId} id @param {Arguments} [values] */
  constructor(id, values = {}) {
    this.id = id;
    this.arguments = values;
  }

  toString() {
    return sentence(this.id, this.arguments);
  }
}

/**
 * A list is joined by the template that has its name.
 * @type {(id: string, values: Arguments) => string}
 */
function sentence(id, values) {
  const joined = Object.entries(values).map(([name, value]) => [
    name,
    Array.isArray(value)
      ? value.map(String).reduce((first, second) => sentence(`joint.${name}`, { first, second }))
      : value,
  ]);
  return worded(catalogue.game, id, Object.fromEntries(joined)).join("");
}
