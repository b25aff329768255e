// What the referee's dock says and offers, at each moment of a game.

import { formatMove } from "../../game/referee/moves.js";
import { nameCell } from "../../game/rules/board.js";
import { go } from "../device/history.js";
import { confirmInStep } from "../dialogs/apart.js";
import { openClueForm } from "../dialogs/clueform.js";
import { openHelp } from "../dialogs/help.js";
import { openPenalty } from "../dialogs/penalty.js";
import { confirmRestart, openKey } from "../dialogs/tablemenu.js";
import { confirmButtons, playerChooser, selectedCell } from "../parts/dock.js";
import { banner, button } from "../parts/dom.js";
import {
  endingText,
  guessHeadline,
  nextStep,
  revealHint,
  turnHeadline,
} from "../parts/narration.js";
import { latestNews } from "../parts/news.js";
import { say, sentences } from "../parts/phrases.js";

/** @import { Side, Team } from "../../game/rules/variants.js" */
/** @import { DockContent } from "../parts/dock.js" */
/** @import { Children } from "../parts/dom.js" */
/** @import { TableView } from "./table.js" */

/** @type {(table: TableView) => DockContent} */
export function dockContent(table) {
  const { game, status, screen, actor } = table;
  if (status.ending) return ending(table);
  if (status.coverer && !screen.skipsCover) return covering(table, status.coverer);
  if (screen.selected && actor) return guessing(table, screen.selected, actor);
  return {
    headline: turnHeadline(table),
    hint: nextStep(table),
    actions: turnActions(table),
    foot: screen.selected ? selectedCell(game, screen.selected) : news(table),
  };
}

/** @type {(table: TableView) => Node} */
function news({ game, match, screen }) {
  const open = () => openHelp(game.variant, game.pictures.length > 0);
  const help = () => button(say("hint.help-link"), open, "link");
  return screen.note ?? latestNews(game, match.state) ?? help();
}

/** @type {(table: TableView) => Children} */
function turnActions(table) {
  const { match, status, actor, candidates } = table;
  const giver = status.phase === "clue" ? actor : null;
  /** @param {string[]} lines */
  const play = (lines) => table.play(lines);
  /** @param {Side} side */
  const enterClue = (side) => openClueForm(match.state, side, (line) => play([line]));
  const penalty = () => openPenalty(status, match.state.options, giver, play);
  const buttons = [
    (giver || status.payer) && button(say("button.penalty"), penalty),
    giver && button(say("button.enter-clue"), () => enterClue(giver)),
    status.openMoves.includes("stop") &&
      button(say("button.end-turn"), () => play(["stop"]), "primary"),
  ].filter(Boolean);
  /** @param {Side} chosen */
  const choose = (chosen) => table.change({ chosen, note: null }, "primary");
  const who = candidates.length > 1 && playerChooser(actor, choose, buttons.length > 0, table.me);
  return [who, buttons];
}

/** @type {(table: TableView, cell: number, actor: Side) => DockContent} */
function guessing(table, cell, actor) {
  const { game, match, status } = table;
  const side = status.phase === "sudden-death" ? actor : null;
  // A table that speaks its clues just taps: the clue is played along with that tap.
  const spokenClue = status.phase === "clue" ? [`clue ${actor}`] : [];
  const lines = [...spokenClue, formatMove({ kind: "guess", side, word: nameCell(game, cell) })];
  const { reason } = match.foresee(lines);
  const cancel = () => table.cancel();
  return {
    headline: guessHeadline(table),
    hint: reason ? say("hint.tap-another") : revealHint(table),
    actions: reason ? banner("doubtful", reason) : selectedCell(game, cell),
    foot: reason
      ? button(say("button.cancel"), cancel)
      : confirmButtons(say("button.reveal"), () => table.play(lines), cancel),
  };
}

/**
 * A cover is not tried out before it is confirmed: its refusal would tell something of the cell.
 * @type {(table: TableView, team: Team) => DockContent}
 */
function covering(table, team) {
  const { game, status, screen } = table;
  const headline = say("headline.cover", { team });
  const isOptional = status.givers.length > 0;
  const hint = say(isOptional ? "hint.free-cover" : "hint.enemy-cover", { team });
  const cell = screen.selected;
  if (!cell) {
    const skip = isOptional && button(say("button.skip"), () => table.change({ skipsCover: true }));
    return { headline, hint, actions: skip, foot: news(table) };
  }
  const cover = () => table.play([`cover ${nameCell(game, cell)}`]);
  const foot = confirmButtons(say("button.cover"), cover, () => table.cancel());
  return { headline, hint, actions: selectedCell(game, cell), foot };
}

/** @type {(table: TableView) => DockContent} */
function ending(table) {
  const { game, match, status, me } = table;
  const [headline, detail] = endingText(game, status, match.state.options);
  const showKey = () => openKey(game, match.state.key);
  return {
    headline,
    hint: sentences(detail, me && status.phase === "lost" && say("ending.compare-signs")),
    actions: [
      button(say("button.start-again"), () => confirmRestart(() => table.restart())),
      button(
        say("button.show-key"),
        me ? () => confirmInStep(match, table.sign, showKey) : showKey,
      ),
      button(say("button.all-games"), () => go(""), "primary"),
    ],
    foot: news(table),
  };
}
