// What the table code opens: the referee. It draws from the summary, which holds no hidden colour.

import { PARTNER } from "../../game/referee/duet.js";
import { summary } from "../../game/referee/summary.js";
import { refresh, remember } from "../device/history.js";
import { watchGame } from "../device/watch.js";
import { openOutOfStep } from "../dialogs/apart.js";
import { openTableMenu } from "../dialogs/tablemenu.js";
import { announceDock, dock } from "../parts/dock.js";
import { banner, element, icon, iconButton } from "../parts/dom.js";
import { gameLog } from "../parts/log.js";
import { dockTone } from "../parts/narration.js";
import { undoneNews } from "../parts/news.js";
import { called, say, sayWith } from "../parts/phrases.js";
import { houseRules, lastClue, scoreboard, sign } from "../parts/progress.js";
import { boardGrid, laid } from "../parts/tiles.js";
import { turnTimer } from "../parts/timer.js";
import { outlastsPage } from "../saving/games.js";
import { recall } from "../saving/recall.js";
import { gameName, seat, showView, tagRow, topBar, viewButtons, viewLabels } from "./frame.js";
import { isStanding } from "./standing.js";
import { dockContent } from "./tabledock.js";

/** @import { Options } from "../../game/referee/state.js" */
/** @import { Side } from "../../game/rules/variants.js" */
/** @import { Viewpoint } from "../parts/tiles.js" */
/** @import { Match } from "../saving/match.js" */

/**
 * @typedef {object} Answers What the table has said since the last move, and been told.
 * @property {?Side} chosen who gives the clue or guesses, if either player may
 * @property {boolean} skipsCover
 * @property {?Node} note a refusal, or what was undone
 */

// What the screen holds between two moves: nothing here is saved.
const BETWEEN_MOVES = { chosen: null, selected: null, fresh: null, note: null, skipsCover: false };

/** @type {(match: Match) => void} */
export function showTable(match) {
  const table = new TableView(match);
  match.enlist();
  watchGame(() => {
    // Another tab may have scanned a code of this game that has its words.
    if (recall(match.game) !== match.game) refresh();
    else if (match.restore()) table.change(BETWEEN_MOVES);
  });
  table.change({});
}

export class TableView {
  /** @type {Omit<Viewpoint, "seat"> & Answers} */
  screen = { cursor: null, ...BETWEEN_MOVES };

  /** @param {Match} match */
  constructor(match) {
    this.match = match;
    this.game = laid(match.game, match.state.options.rotation);
    this.status = summary(match.state);
  }

  get me() {
    return this.match.record.me;
  }

  /** Who may give the clue that the next tap answers; once it is given, who may guess. */
  get candidates() {
    return this.status.phase === "clue" ? this.status.givers : this.status.guessers;
  }

  get actor() {
    return this.candidates.length === 1 ? this.candidates[0] : this.screen.chosen;
  }

  get sign() {
    return sign(this, this.match.state.options);
  }

  /**
   * Redraw with changes to the screen, and put the focus on the first of the named controls.
   * @param {Partial<Viewpoint & Answers>} changes
   * @param {string[]} focus
   */
  change(changes, ...focus) {
    const { game, match } = this;
    // An undo or another tab may have gone to a game for which the key stood otherwise.
    if (!isStanding(match)) return refresh();
    this.screen = { ...this.screen, fresh: null, ...changes };
    const status = (this.status = summary(match.state));
    const tone = dockTone(game, status);
    const panel = dock({ ...dockContent(this), tone, onEscape: () => this.cancel() });
    const frame = element(
      "div.frame",
      {},
      this.bar(),
      lastClue(status),
      scoreboard(status, match.state.options),
      this.tags(),
      boardGrid(game, status.cells, { ...this.screen, seat: seat() }, (cell) => this.select(cell)),
      panel,
    );
    const log =
      match.hasBegun &&
      element("section.log", {}, element("h2", {}, say("log.title")), gameLog(game, status));
    showView(`play ${status.phase}`, gameName(game), [frame, log], focus);
    return announceDock(panel);
  }

  bar() {
    const { match } = this;
    const undo = () => this.change({ ...BETWEEN_MOVES, note: undoneNews(match.undo()) });
    const redo = () => {
      match.redo();
      this.change(BETWEEN_MOVES);
    };
    return topBar(
      gameName(this.game),
      element("span.valid", {}, icon("tick"), say("verdict.valid-caption")),
      iconButton("undo", say("button.undo"), undo, !match.canUndo),
      iconButton("redo", say("button.redo"), redo, !match.canRedo),
      viewButtons(() => this.change({})),
      iconButton("menu", say("button.menu"), () => openTableMenu(this)),
    );
  }

  tags() {
    const { game, match, status, me } = this;
    const inStep =
      me &&
      element(
        "button.tag",
        { type: "button", onclick: () => openOutOfStep(match) },
        sayWith("tag.sign", { player: called(me), sign: element("b.sign", {}, this.sign) }),
        " ",
        element("u", {}, say("tag.sign-differs", { player: called(PARTNER[me]) })),
      );
    return tagRow(
      inStep,
      ...houseRules(match.state.options),
      ...viewLabels(game),
      turnTimer(status),
      !outlastsPage(match.game) && banner("doubtful", say("saved.not-saving")),
    );
  }

  /** @param {number} cell */
  select(cell) {
    if (this.status.ending) return;
    if (cell === this.screen.selected) this.cancel();
    else this.change({ selected: cell, cursor: cell, note: null }, "primary");
  }

  cancel() {
    this.change({ selected: null }, `cell ${this.screen.cursor}`);
  }

  /** @param {string[]} lines */
  play(lines) {
    const { accepted, reason } = this.match.play(lines);
    const changes = accepted
      ? { ...BETWEEN_MOVES, fresh: this.screen.selected }
      : { selected: null, note: banner("doubtful", reason) };
    this.change(changes, `cell ${this.screen.cursor ?? 1}`);
  }

  /** @param {Options} [options] */
  restart(options) {
    this.match.restart(options);
    // A plain key is often turned for the next game.
    remember({ rotation: undefined });
    this.change(BETWEEN_MOVES);
  }
}
