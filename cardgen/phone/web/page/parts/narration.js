// What the page says about the state of a game.

import { PARTNER } from "../../game/referee/duet.js";
import { turnInHand } from "../../game/referee/state.js";
import { hasBoard } from "../../game/rules/board.js";
import { element } from "./dom.js";
import { called, say, sayWith, sentences } from "./phrases.js";
import { clueText } from "./progress.js";

/** @import { Options } from "../../game/referee/state.js" */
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

/**
 * Whose turn it is.
 * @type {(scene: Scene) => Content}
 */
export function turnHeadline(scene) {
  const { status, actor, me } = scene;
  const who = actor && called(actor, me);
  if (status.phase === "sudden-death") {
    return say(who ? "headline.sudden-death" : "headline.sudden-death-who", { who });
  }
  if (!who) return say(status.turns.length ? "headline.who-is-next" : "headline.who-is-first");
  if (status.phase === "clue") return say("headline.gives-clue", { who });
  const [clue, count] = [clueText(turnInHand(status)), status.guessesLeft];
  const typed = clue.length > 0 && sayWith("headline.guesses-typed-clue", { who, clue });
  return [
    element("span", {}, typed || guessHeadline(scene)),
    count !== null && element("small", {}, " ", say("headline.guesses-left", { count })),
  ];
}

/**
 * Whose guess a tap is taken for.
 * @type {(scene: Scene) => string}
 */
export function guessHeadline(scene) {
  const { game, status, me } = scene;
  const guesser = guesserOf(scene);
  if (game.rules === "classic" || status.phase === "sudden-death") {
    return say("headline.guesses", { who: called(guesser, me) });
  }
  return say("headline.guesses-spoken-clue", {
    me: me && (me === guesser ? "guesser" : "giver"),
    guesser: called(guesser),
    giver: called(PARTNER[guesser]),
  });
}

/**
 * What confirming a tap does.
 * @type {(scene: Scene) => string}
 */
export function revealHint(scene) {
  if (scene.game.rules === "classic") return say("hint.reveal-classic");
  const who = called(PARTNER[guesserOf(scene)], scene.me);
  return scene.me ? say("hint.reveal-apart", { who }) : say("hint.reveal-duet", { player: who });
}

/**
 * What to do next.
 * @type {(scene: Scene) => string}
 */
export function nextStep(scene) {
  const { game, status, actor, me } = scene;
  if (!actor && status.phase === "sudden-death") return say("hint.choose-guesser");
  if (!actor && me) return say("hint.agree-on-giver");
  if (!actor) return sentences(say("hint.read-letter"), !hasBoard(game) && say("hint.no-letter"));
  const who = called(guesserOf(scene), me);
  const awaitsClue = status.phase === "clue" && who !== "me";
  const guess = status.openMoves.includes("stop") ? "hint.guess-or-stop" : "hint.guess";
  return sentences(
    say(awaitsClue ? "hint.clue-then-guess" : guess, { who }),
    !game.words && say(game.boardId ? "hint.by-number" : "hint.by-place"),
    status.phase === "sudden-death" && say("hint.one-miss-loses"),
  );
}

/** @type {(scene: Scene) => Side} */
function guesserOf({ status, actor }) {
  const side = /** @type {Side} */ (actor);
  return status.phase === "clue" ? (PARTNER[side] ?? side) : side;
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
 * @type {(game: Game, status: Summary, options: Options) => [string, string]}
 */
export function endingText(game, status, options) {
  const { ending, winner, score } = status;
  const { rules, duetAgents, table } = game.variant;
  if (rules === "classic" && !options.oneTeam && winner) {
    const cause = ending === "assassin" ? "ending.team-met-assassin" : "ending.team-found-all";
    const loser = winner === "red" ? "blue" : "red";
    return [say("ending.team-wins", { team: winner }), say(cause, { team: loser })];
  }
  if (ending && ending !== "agents") {
    return [say("ending.you-lose", { rules }), say(`ending.lost-by-${ending}`)];
  }
  // One team scores the enemy's agents that are left, and the table's blue is the second team.
  const detail =
    rules === "duet"
      ? say("ending.duet-score", { count: duetAgents, score })
      : say("ending.one-team-score", { covered: table.B - Number(score), left: score, score });
  return [say("ending.you-win", { rules }), detail];
}
