// What the last step of a game did.

import { PARTNER } from "../../game/referee/duet.js";
import { Message } from "../../locales/messages.js";
import { clueAdvice } from "./advice.js";
import { findingBanner } from "./dock.js";
import { banner } from "./dom.js";
import { settingsText } from "./log.js";
import { called, say, sentences } from "./phrases.js";

/** @import { Event, Notice, State } from "../../game/referee/state.js" */
/** @import { Game } from "../../game/rules/board.js" */

const NOTICES = ["limit", "finished", "double-cost", "sudden-death"];

/**
 * The latest move and what followed from it, or null before the first clue.
 * @type {(game: Game, state: State) => ?Node}
 */
export function latestNews(game, state) {
  if (!state.turns.length) return null;
  const at = state.log.map(({ kind }) => NOTICES.includes(kind)).lastIndexOf(false);
  const [move, ...notices] = state.log.slice(at);
  const sequel = sentences(...notices.map(noticeText).map(String));
  const { kind, side, word, cell, result } = move;
  if (cell && result && side) {
    const goesOn = state.phase === "guess" || notices.length || state.ending || kind === "cover";
    const ended = goesOn || state.phase === "sudden-death" ? sequel : say("news.turn-ends");
    return findingBanner(game, cell, result, PARTNER[side] ?? side, ended);
  }
  if (kind === "clue" && word) return clueAdvice(state, word);
  return banner(kind === "penalty" ? "bad" : "info", sentences(moveText(game, move), sequel));
}

/** @type {(step: string[]) => Node} */
export function undoneNews(step) {
  const kind = (step[0] === "restart" ? step[0] : step[step.length - 1]).split(" ")[0];
  return banner("info", say("news.undone", { step: kind }));
}

/** @type {(notice: Event) => Message} */
function noticeText({ kind, side }) {
  return new Message(`notice.${/** @type {Notice} */ (kind)}`, side ? { side } : {});
}

/** @type {(game: Game, move: Event) => string} */
function moveText(game, move) {
  const who = move.side && called(move.side);
  const { kind, number } = move;
  if (kind === "clue") {
    return say(typeof number === "number" ? "news.clue" : "news.clue-without-number", {
      who,
      number,
    });
  }
  if (kind === "penalty") return say("news.penalty", { who });
  if (kind === "stop") return say("news.stopped", { rules: game.rules });
  return say("news.settings", { changes: settingsText(move) });
}
