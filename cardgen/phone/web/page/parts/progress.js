// How the game stands: the agents left, the tokens, the last clue and the rules in force.

import { crc32 } from "../../crc32.js";
import { UNLIMITED } from "../../game/referee/moves.js";
import { element, icon } from "./dom.js";
import { called, say } from "./phrases.js";

/** @import { Event, Options, Turn } from "../../game/referee/state.js" */
/** @import { Summary } from "../../game/referee/summary.js" */
/** @import { Children } from "./dom.js" */
/** @import { Scene } from "./narration.js" */

const SIGNS = { first: 100, count: 900 };

/** @type {(status: Summary, options: Options) => Node} */
export function scoreboard({ agentsLeft, tokens, mistakes }, options) {
  const tallies =
    typeof agentsLeft === "number"
      ? tally("agent", agentsLeft)
      : Object.entries(agentsLeft).map(([team, left]) => tally(team, left));
  const hasBank = tokens !== null && mistakes !== null;
  return element("div.scoreboard", {}, tallies, hasBank && bank(tokens, mistakes, options));
}

/** @type {(team: string, count: number) => Node} */
function tally(team, count) {
  const parts = say("score.agents-left", { team, count }).split(/(\d+)/);
  const text = parts.map((part, at) => (at % 2 ? element("b", {}, part) : part));
  return element(`p.tally.${team}`, {}, icon(team), text);
}

/**
 * In a mission, the tokens that allow no mistake are rings.
 * @type {(tokens: number, mistakes: number, options: Options) => Node}
 */
function bank(tokens, mistakes, options) {
  /** @param {number} at */
  const look = (at) => (at >= tokens ? "i.spent" : at >= mistakes ? "i.ring" : "i");
  const pips = Array.from({ length: options.tokens }, (_, at) => element(look(at)));
  const left = say(options.mistakes === null ? "score.tokens-left" : "score.mission-left", {
    tokens,
    mistakes,
  });
  return element("p.bank", {}, element("span.pips", {}, pips), left);
}

/**
 * A clue as the table heard it: "weather 2". Empty if it was only spoken.
 * @type {(clue: Turn | Event) => Children}
 */
export function clueText({ word, number }) {
  const parts = [word && element("bdi", {}, word), number === UNLIMITED ? "∞" : number];
  return parts.filter((part) => part !== null).flatMap((part, at) => (at ? [" ", part] : [part]));
}

/**
 * For a screen that a room reads.
 * @type {(status: Summary) => ?Node}
 */
export function lastClue({ turns }) {
  const turn = turns.at(-1);
  if (!turn || !clueText(turn).length) return null;
  const giver = element("small", {}, say("score.last-clue", { who: called(turn.side) }), " ");
  return element(`p.last-clue.by-${turn.side}`, {}, giver, clueText(turn));
}

/**
 * The rules that differ from the usual ones, by name.
 * @type {(options: Options) => string[]}
 */
export function houseRules({ oneTeam, strictCount, looseTurns }) {
  const names = [
    oneTeam && say("settings.one-team"),
    strictCount && say("settings.strict-count"),
    looseTurns && say("settings.loose-turns"),
  ];
  return names.filter((name) => name !== false);
}

/**
 * A number that two phones share while they hold the same position. It leaves out the clues,
 * which one player may type and the other only hear, but not who gives the one in hand.
 * @type {(scene: Scene, options: Options) => number}
 */
export function sign({ game, status, actor }, options) {
  const { cells, tokens, mistakes, phase, turns } = status;
  const giver = phase === "guess" ? turns.at(-1)?.side : actor;
  const position = JSON.stringify([game.id, options, cells, tokens, mistakes, giver]);
  return SIGNS.first + (crc32(position) % SIGNS.count);
}
