// How the game stands: the agents left, the tokens, and the clues so far.

import { UNLIMITED } from "../../game/referee/moves.js";
import { noun } from "../../game/rules/keys.js";
import { counted } from "../../locales/wording.js";
import { capitalised, element, icon } from "./dom.js";
import { cellName } from "./tiles.js";

/** @import { Guess, Options, Turn } from "../../game/referee/state.js" */
/** @import { Summary } from "../../game/referee/summary.js" */
/** @import { Game } from "../../game/rules/board.js" */
/** @import { Children } from "./dom.js" */

/** @type {(status: Summary, options: Options) => Node} */
export function scoreboard({ agentsLeft, tokens, mistakes }, options) {
  const tallies =
    typeof agentsLeft === "number"
      ? tally("agent", agentsLeft, agentsLeft === 1 ? "agent" : "agents")
      : Object.entries(agentsLeft).map(([team, left]) => tally(team, left, team));
  const hasBank = tokens !== null && mistakes !== null;
  return element("div.scoreboard", {}, tallies, hasBank && bank(tokens, mistakes, options));
}

/** @type {(shape: string, left: number, label: string) => Node} */
function tally(shape, left, label) {
  return element(`p.tally.${shape}`, {}, icon(shape), element("b", {}, left), ` ${label} left`);
}

/**
 * In a mission, the tokens that allow no mistake are rings.
 * @type {(tokens: number, mistakes: number, options: Options) => Node}
 */
function bank(tokens, mistakes, options) {
  /** @param {number} at */
  const look = (at) => (at >= tokens ? "i.spent" : at >= mistakes ? "i.ring" : "i");
  const pips = Array.from({ length: options.tokens }, (_, at) => element(look(at)));
  const allowance = options.mistakes === null ? "" : ` · ${counted(mistakes, "mistake")}`;
  return element(
    "p.bank",
    {},
    element("span.pips", {}, pips),
    counted(tokens, "token") + allowance,
  );
}

/**
 * A clue as the table heard it: "weather 2". Empty if it was only spoken.
 * @type {(turn: Turn) => Children}
 */
export function clueText({ word, number }) {
  const parts = [word && element("bdi", {}, word), number === UNLIMITED ? "∞" : number];
  return parts.filter((part) => part !== null).flatMap((part, at) => (at ? [" ", part] : [part]));
}

/**
 * The turns, latest first.
 * @type {(game: Game, turns: Turn[]) => Node}
 */
export function clueLog(game, turns) {
  /** @param {Guess} guess */
  const chip = ({ cell, result }) =>
    element(
      `span.chip.${result}`,
      {},
      icon(result),
      cellName(game, cell),
      element("span.unseen", {}, `, ${noun(result)}.`),
    );
  /** @param {Turn} turn */
  const entry = (turn) => {
    const clue = clueText(turn);
    return element(
      "li",
      {},
      element(`span.giver.by-${turn.side}`, {}, capitalised(turn.side)),
      element(
        "div",
        {},
        clue.length > 0 && element("strong", {}, clue),
        turn.penalty && element("span.chip.bad", {}, "Penalty"),
        turn.guesses.map(chip),
      ),
    );
  };
  return element(
    "section.log",
    {},
    element("h2", {}, "Clues so far"),
    element("ol", { reversed: true }, turns.map(entry).reverse()),
  );
}
