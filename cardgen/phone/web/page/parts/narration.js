// What the page says about the state of a game.

import { PARTNER } from "../../game/referee/duet.js";
import { turnInHand } from "../../game/referee/state.js";
import { hasBoard } from "../../game/rules/board.js";
import { capitalised, element } from "./dom.js";
import { clueText } from "./progress.js";

/** @import { Ending, Options } from "../../game/referee/state.js" */
/** @import { Summary } from "../../game/referee/summary.js" */
/** @import { Game } from "../../game/rules/board.js" */
/** @import { Side } from "../../game/rules/variants.js" */
/** @import { Content, Tone } from "./dom.js" */

/**
 * @typedef {object} Scene
 * @property {Game} game
 * @property {Summary} status
 * @property {?Side} actor the clue giver, or once the clue is given the guesser, if that is settled
 * @property {?Side} me who holds the phone, if the players are apart
 */

/** @type {Partial<Record<Ending, string>>} */
const LOSSES = {
  assassin: "You met an assassin.",
  "sudden-death": "That was no agent, and this was sudden death.",
  mistakes: "That mistake cost two tokens, and only one was left.",
  "enemy-agents": "All the enemy’s agents are covered.",
};

/**
 * Whose turn it is.
 * @type {(scene: Scene) => Content}
 */
export function turnHeadline(scene) {
  const { game, status, actor, me } = scene;
  if (status.phase === "sudden-death") {
    return `Sudden death: ${actor ? guesses(actor, me).replace("You", "you") : "who guesses?"}`;
  }
  if (!actor) return `Who gives the ${status.turns.length ? "next" : "first"} clue?`;
  if (status.phase === "clue") {
    if (game.rules === "classic") return `${capitalised(actor)}’s turn`;
    return actor === me ? "You give a clue" : `${capitalised(actor)} gives a clue`;
  }
  const clue = clueText(turnInHand(status));
  return [
    element("span", {}, clue.length ? [`${guesses(actor, me)}: `, clue] : guessHeadline(scene)),
    status.guessesLeft !== null && element("small", {}, ` up to ${status.guessesLeft} more`),
  ];
}

/**
 * Whose guess a tap is taken for.
 * @type {(scene: Scene) => string}
 */
export function guessHeadline(scene) {
  const { game, status, me } = scene;
  const guesser = guesserOf(scene);
  const hasGiver = game.rules === "duet" && status.phase !== "sudden-death";
  return guesses(guesser, me) + (hasGiver ? ` on ${whose(PARTNER[guesser], me)} clue` : "");
}

/**
 * What confirming a tap does.
 * @type {(scene: Scene) => string}
 */
export function revealHint(scene) {
  if (scene.game.rules === "classic") return "Reveal shows what it is.";
  const side = `${whose(PARTNER[guesserOf(scene)], scene.me)} side`;
  return scene.me
    ? `Same sign? Both tap Reveal, for ${side}.`
    : `Reveal shows what it is on ${side}.`;
}

/**
 * What to do next.
 * @type {(scene: Scene) => string}
 */
export function nextStep(scene) {
  const { game, status, actor, me } = scene;
  if (!actor && status.phase === "sudden-death") return "No more clues. Choose who guesses next.";
  if (!actor && me) return "Agree aloud on one of you, and tap who it is.";
  if (!actor) {
    const unlettered = hasBoard(game) ? "" : " If not, A’s is the one that was tapped in first.";
    return `Your side of the key says A or B.${unlettered}`;
  }
  const guesser = guesserOf(scene);
  const thing = game.words ? "guess" : game.boardId ? "guess by its number" : "guess by its place";
  const guess = `${whose(guesser, me)} ${thing}`;
  const tap = guesser === me ? `Say ${guess} aloud, and tap it` : `Tap ${guess}`;
  if (status.phase === "sudden-death") return `${tap}. One miss loses.`;
  if (status.openMoves.includes("stop")) return `${tap}, or end the turn.`;
  if (status.phase === "guess" || guesser === me) return `${tap}.`;
  const speaker = game.rules === "duet" ? "Say it aloud" : "Spymaster, say a clue";
  return `${speaker}. Then tap ${guess}.`;
}

/** @type {(scene: Scene) => Side} */
function guesserOf({ status, actor }) {
  const side = /** @type {Side} */ (actor);
  return status.phase === "clue" ? (PARTNER[side] ?? side) : side;
}

/** @type {(side: Side, me: ?Side) => string} */
function guesses(side, me) {
  return side === me ? "You guess" : `${capitalised(side)} guesses`;
}

/** @type {(side: Side, me: ?Side) => string} */
function whose(side, me) {
  return side === me ? "your" : `${capitalised(side)}’s`;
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
