// What the last step of a game did.

import { PARTNER } from "../../game/referee/duet.js";
import { Message } from "../../locales/messages.js";
import { clueAdvice } from "./advice.js";
import { findingBanner } from "./dock.js";
import { banner, capitalised } from "./dom.js";
import { settingsText } from "./log.js";

/** @import { Event, Notice, State } from "../../game/referee/state.js" */
/** @import { Game } from "../../game/rules/board.js" */

const NOTICES = ["limit", "finished", "double-cost", "sudden-death"];
/** @type {Record<string, string>} */
const STEPS = {
  clue: "the clue",
  guess: "the guess",
  cover: "the cover",
  stop: "the end of the turn",
  penalty: "the penalty",
  set: "the settings",
  restart: "the new start",
};

/**
 * The latest move and what followed from it, or null before the first clue.
 * @type {(game: Game, state: State) => ?Node}
 */
export function latestNews(game, state) {
  if (!state.turns.length) return null;
  const at = state.log.map(({ kind }) => NOTICES.includes(kind)).lastIndexOf(false);
  const [move, ...notices] = state.log.slice(at);
  const sequel = notices.map(noticeText).join(" ");
  const { kind, side, word, cell, result } = move;
  if (cell && result && side) {
    const goesOn = state.phase === "guess" || notices.length || state.ending || kind === "cover";
    const ended = goesOn || state.phase === "sudden-death" ? sequel : "The turn ends.";
    return findingBanner(game, cell, result, PARTNER[side] ?? side, ended);
  }
  if (kind === "clue" && word) return clueAdvice(state, word);
  return banner(kind === "penalty" ? "bad" : "info", `${moveText(game, move)} ${sequel}`);
}

/** @type {(step: string[]) => Node} */
export function undoneNews(step) {
  const kind = (step[0] === "restart" ? step[0] : step[step.length - 1]).split(" ")[0];
  return banner("info", `Undone: ${STEPS[kind]}. Redo puts it back.`);
}

/** @type {(notice: Event) => Message} */
function noticeText({ kind, side }) {
  return new Message(`notice.${/** @type {Notice} */ (kind)}`, side ? { side } : {});
}

/** @type {(game: Game, move: Event) => string} */
function moveText(game, move) {
  const side = move.side && capitalised(move.side);
  const cost = game.rules === "duet" ? ", which cost a token" : "";
  if (move.kind === "clue") return `${side} gave a clue for ${move.number ?? "any number"}.`;
  if (move.kind === "penalty") return `${side}’s clue broke the rules${cost}.`;
  return move.kind === "stop" ? `The turn ended${cost}.` : `From now on: ${settingsText(move)}.`;
}
