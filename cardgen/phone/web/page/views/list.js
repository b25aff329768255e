// The games that this phone has saved: how each stands, finding one, and removing one.

import { asPrinted } from "../../game/base32.js";
import { summary } from "../../game/referee/summary.js";
import { defects } from "../../game/rules/keys.js";
import { bare } from "../../game/spelling.js";
import { go } from "../device/history.js";
import { dayText } from "../device/language.js";
import { confirmLoss } from "../dialogs/dialog.js";
import { button, element, iconButton } from "../parts/dom.js";
import { say } from "../parts/phrases.js";
import { cellName } from "../parts/tiles.js";
import { forgetGame, saveGame, savedGames } from "../saving/games.js";
import { Match } from "../saving/match.js";
import { gameName } from "./frame.js";

/** @import { Game } from "../../game/rules/board.js" */

const WORDS_SHOWN = 3;

/**
 * The code of the latest saved game that has this printed id, if there is one.
 * @type {(typed: string) => string | undefined}
 */
export function gameWithId(typed) {
  return matchesOf(savedGames().filter(({ id }) => id === asPrinted(typed)))[0]?.code;
}

/** @type {() => ?Node} */
export function gameList() {
  const matches = matchesOf(savedGames());
  if (!matches.length) return null;
  const rows = matches.map(listRow);
  const none = element("p.note", { role: "status" });
  const oninput = () => {
    for (const [at, { game }] of matches.entries()) {
      const hasWord = game.words?.some((word) => bare(word).includes(bare(box.value)));
      rows[at].hidden = !hasWord && !game.id.includes(asPrinted(box.value));
    }
    none.textContent = rows.every((row) => row.hidden) ? say("saved.none-found") : "";
  };
  const box = element("input", { id: "search", type: "search", oninput });
  const label = element("label", { for: "search" }, say("saved.search-label"));
  return element(
    "section.stack",
    {},
    element("h2", {}, say("saved.title")),
    matches.length > 1 && [label, box],
    element("ul.games", {}, rows),
    none,
  );
}

/**
 * Those that can be read, latest first.
 * @type {(games: Game[]) => Match[]}
 */
function matchesOf(games) {
  return games
    .filter((game) => !defects(game.key).length)
    .map((game) => new Match(game))
    .filter(({ record }) => record.saved)
    .sort((one, other) => other.record.saved - one.record.saved);
}

/**
 * It has a button, because a link would put the code, and so the key, into the page.
 * @type {(match: Match) => HTMLElement}
 */
function listRow(match) {
  const { game, code, record } = match;
  const name = gameName(game);
  const day = dayText(record.saved);
  const words = game.words?.slice(0, WORDS_SHOWN).map((_, at) => [" · ", cellName(game, at + 1)]);
  const parts = [
    element(
      "button.row",
      { type: "button", onclick: () => go(code) },
      element(
        "span",
        {},
        element("b", {}, name),
        ` ${standing(match)}`,
        element("small", {}, day, words),
      ),
    ),
    iconButton("close", say("saved.remove-label", { game: name }), () =>
      confirmLoss(
        say("saved.remove-question", { game: name }),
        say("saved.remove-detail"),
        say("saved.remove-button"),
        remove,
      ),
    ),
  ];
  const row = element("li.panel", {}, parts);
  const putBack = () => {
    saveGame(game, record);
    row.replaceChildren(...parts);
  };
  const remove = () => {
    forgetGame(game);
    row.replaceChildren(
      element("p.row", {}, say("saved.removed", { game: name })),
      button(say("button.undo"), putBack, "link"),
    );
  };
  return row;
}

/** @type {(match: Match) => string} */
function standing({ state, hasBegun }) {
  const { phase, ending, winner, score, agentsLeft } = summary(state);
  if (!hasBegun) return say("saved.not-begun");
  if (score !== null) return say("saved.won", { score });
  if (ending)
    return say(winner && !state.options.oneTeam ? "saved.team-won" : "saved.lost", {
      team: winner,
    });
  if (typeof agentsLeft !== "number") return say("saved.classic-in-play", agentsLeft);
  return say(phase === "sudden-death" ? "saved.sudden-death" : "saved.duet-in-play", {
    count: agentsLeft,
  });
}
