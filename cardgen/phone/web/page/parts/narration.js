// What the page says about the state of a game. `table` is always the referee's summary.

import { variantOf } from "../../game/rules/variants.js";
import { capitalised, element } from "./dom.js";
import { clueText } from "./progress.js";

/** Whose turn it is. `actor` is the chosen clue giver, or in sudden death the chosen guesser. */
export function headline(game, table, actor) {
  const isDuet = game.rules === "duet";
  if (table.phase === "sudden-death") {
    return `Sudden death: ${actor ? `${capitalised(actor)} guesses` : "who guesses?"}`;
  }
  if (table.phase === "clue") {
    if (!actor) return "Who gave the clue?";
    return isDuet ? `${capitalised(actor)} gives a clue` : `${capitalised(actor)}’s turn`;
  }
  const turn = table.turns.at(-1);
  const clue = clueText(turn);
  const spoken = isDuet && ` on ${capitalised(turn.side)}’s clue`;
  const guesser = capitalised(table.guessers[0]);
  return [
    element("span", {}, `${guesser} guesses`, clue.length ? [": ", clue] : spoken),
    table.guessesLeft !== null && element("small", {}, ` up to ${table.guessesLeft} more`),
  ];
}

/** The colour of the panel that speaks: a team's, or that of the game's mood. */
export function tone(game, table) {
  if (game.rules === "classic" && table.winner) return table.winner;
  if (table.phase === "won") return "good";
  if (table.phase === "lost" || table.phase === "sudden-death") return "bad";
  if (game.rules === "duet") return null;
  return table.coverer ?? table.givers[0] ?? table.guessers[0];
}

/** What to do next, when there is nothing else to report. */
export function hint(game, table, actor) {
  const thing = game.words ? "word" : game.boardId ? "number of the word" : "cell";
  if (table.phase === "sudden-death") return "No more clues. Anything but an agent loses.";
  if (table.phase === "guess") return `Tap the ${thing} that was guessed.`;
  if (!actor) return `Choose a player, then tap the ${thing} that their partner guesses.`;
  return `Say the clue aloud, then tap the ${thing} that is guessed.`;
}

/** [headline, detail] for a game that is over. */
export function ending(game, table, options) {
  const { ending, winner, score, agentsLeft } = table;
  const { duetAgents, classic } = variantOf(game.key);
  if (game.rules === "classic" && !options.oneTeam) {
    const loser = winner === "red" ? "Blue" : "Red";
    const cause =
      ending === "assassin" ? `${loser} met the assassin.` : "All its agents are found.";
    return [`${capitalised(winner)} wins!`, cause];
  }
  if (table.phase === "won" && game.rules === "duet") {
    return ["You both win!", `All ${duetAgents} agents are found. Score: ${score}.`];
  }
  if (table.phase === "won") {
    const left = agentsLeft[winner === "red" ? "blue" : "red"];
    const covered = classic[1] - left;
    return ["You win!", `Enemy agents: ${covered} covered, ${left} left. Score: ${score}.`];
  }
  const cause = {
    assassin: "You met an assassin.",
    "sudden-death": "That was no agent, and this was sudden death.",
    mistakes: "That mistake cost two tokens, and only one was left.",
    "enemy-agents": "All the enemy’s agents are covered.",
  }[ending];
  return [game.rules === "duet" ? "You both lose" : "You lose", cause];
}
