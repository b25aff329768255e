// How the game stands: the agents left, the tokens, and the clues so far.

import { counted } from "../../errors.js";
import { noun } from "../../game/rules/keys.js";
import { UNLIMITED } from "../../game/referee/moves.js";
import { capitalised, element, icon } from "./dom.js";
import { cellName } from "./tiles.js";

/** `table` is the referee's summary. */
export function scoreboard(table, options) {
  const tally = (identity, left, label) =>
    element(`p.tally.${identity}`, {}, icon(identity), element("b", {}, left), ` ${label} left`);
  const { agentsLeft } = table;
  const parts =
    table.tokens === null
      ? ["red", "blue"].map((team) => tally(team, agentsLeft[team], team))
      : [tally("agent", agentsLeft, agentsLeft === 1 ? "agent" : "agents"), bank(table, options)];
  return element("div.scoreboard", {}, parts);
}

/** In a mission, the tokens that allow no mistake are rings. */
function bank({ tokens, mistakes }, options) {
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

/** A clue as the table heard it: "weather 2". Empty if it was only spoken. */
export function clueText({ word, number }) {
  const parts = [word && element("bdi", {}, word), number === UNLIMITED ? "∞" : number];
  return parts.filter((part) => part !== null).flatMap((part, at) => (at ? [" ", part] : [part]));
}

/** The turns, latest first. */
export function clueLog(game, turns) {
  const guess = ({ cell, result }) =>
    element(
      `span.chip.${result}`,
      {},
      icon(result),
      cellName(game, cell),
      element("span.unseen", {}, `, ${noun(result)}.`),
    );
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
        turn.guesses.map(guess),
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
