// What the page says about the state of a game.

import { turnInHand } from "../../game/referee/state.js";
import { capitalised, element } from "./dom.js";
import { clueText } from "./progress.js";

/** @import { Ending, Options } from "../../game/referee/state.js" */
/** @import { Summary } from "../../game/referee/summary.js" */
/** @import { Game } from "../../game/rules/board.js" */
/** @import { Side } from "../../game/rules/variants.js" */
/** @import { Content, Tone } from "./dom.js" */

/** @type {Partial<Record<Ending, string>>} */
const LOSSES = {
  assassin: "You met an assassin.",
  "sudden-death": "That was no agent, and this was sudden death.",
  mistakes: "That mistake cost two tokens, and only one was left.",
  "enemy-agents": "All the enemy’s agents are covered.",
};

/**
 * Whose turn it is. `actor` is the chosen clue giver, or in sudden death the chosen guesser.
 * @type {(game: Game, status: Summary, actor: ?Side) => Content}
 */
export function turnHeadline(game, status, actor) {
  const isDuet = game.rules === "duet";
  if (status.phase === "sudden-death") {
    return `Sudden death: ${actor ? `${capitalised(actor)} guesses` : "who guesses?"}`;
  }
  if (status.phase === "clue") {
    if (!actor) return "Who gave the clue?";
    return isDuet ? `${capitalised(actor)} gives a clue` : `${capitalised(actor)}’s turn`;
  }
  const turn = turnInHand(status);
  const clue = clueText(turn);
  const spoken = isDuet && ` on ${capitalised(turn.side)}’s clue`;
  const guesser = capitalised(status.guessers[0]);
  return [
    element("span", {}, `${guesser} guesses`, clue.length ? [": ", clue] : spoken),
    status.guessesLeft !== null && element("small", {}, ` up to ${status.guessesLeft} more`),
  ];
}

/**
 * The colour of the panel that speaks: a team's, or that of the game's mood.
 * @type {(game: Game, status: Summary) => Tone | Side | null}
 */
export function dockTone(game, status) {
  if (game.rules === "classic" && status.winner) return status.winner;
  if (status.phase === "won") return "good";
  if (status.phase === "lost" || status.phase === "sudden-death") return "bad";
  if (game.rules === "duet") return null;
  return status.coverer ?? status.givers[0] ?? status.guessers[0];
}

/**
 * What to do next, when there is nothing else to report.
 * @type {(game: Game, status: Summary, actor: ?Side) => string}
 */
export function nextStep(game, status, actor) {
  const thing = game.words ? "word" : game.boardId ? "number of the word" : "cell";
  if (status.phase === "sudden-death") return "No more clues. Anything but an agent loses.";
  if (status.phase === "guess") return `Tap the ${thing} that was guessed.`;
  if (!actor) return `Choose a player, then tap the ${thing} that their partner guesses.`;
  return `Say the clue aloud, then tap the ${thing} that is guessed.`;
}

/**
 * [headline, detail] for a game that is over.
 * @type {(game: Game, status: Summary, options: Options) => [string, Content]}
 */
export function endingText(game, status, options) {
  const { ending, winner, score } = status;
  const { duetAgents, table } = game.variant;
  if (game.rules === "classic" && !options.oneTeam && winner) {
    const loser = winner === "red" ? "Blue" : "Red";
    const cause =
      ending === "assassin" ? `${loser} met the assassin.` : "All its agents are found.";
    return [`${capitalised(winner)} wins!`, cause];
  }
  if (status.phase === "won" && game.rules === "duet") {
    return ["You both win!", `All ${duetAgents} agents are found. Score: ${score}.`];
  }
  if (status.phase === "won") {
    // One team scores the enemy's agents that are left, and the table's blue is the second team.
    const left = Number(score);
    const covered = table.B - left;
    return ["You win!", `Enemy agents: ${covered} covered, ${left} left. Score: ${score}.`];
  }
  return [game.rules === "duet" ? "You both lose" : "You lose", ending && LOSSES[ending]];
}
