// What the table code opens: the referee. It draws from the summary, which holds no hidden colour.

import { PARTNER } from "../../game/referee/duet.js";
import { parseMove } from "../../game/referee/moves.js";
import { turnInHand } from "../../game/referee/state.js";
import { summary } from "../../game/referee/summary.js";
import { hasBoard, nameCell } from "../../game/rules/board.js";
import { watchGame } from "../device/watch.js";
import { openClueForm } from "../dialogs/clueform.js";
import { openSettings, rotationChooser } from "../dialogs/settings.js";
import { confirmRestart, openKey, openTableMenu } from "../dialogs/tablemenu.js";
import { announceDock, dock, findingBanner, playerChooser, selectedCell } from "../parts/dock.js";
import { banner, button, element, icon, iconButton } from "../parts/dom.js";
import { dockTone, endingText, nextStep, turnHeadline } from "../parts/narration.js";
import { clueLog, scoreboard } from "../parts/progress.js";
import { boardGrid } from "../parts/tiles.js";
import { Match } from "../saving/match.js";
import { recall } from "../saving/recall.js";
import { gameName, showView, topBar } from "./frame.js";
import { showLookup } from "./lookup.js";

/** @import { Move } from "../../game/referee/moves.js" */
/** @import { Options } from "../../game/referee/state.js" */
/** @import { Game } from "../../game/rules/board.js" */
/** @import { Side } from "../../game/rules/variants.js" */
/** @import { DockContent } from "../parts/dock.js" */
/** @import { Viewpoint } from "../parts/tiles.js" */

/**
 * @typedef {object} Answers What the table has said since the last move, and been told.
 * @property {?Side} chosen who gives the clue or guesses, if either player may
 * @property {boolean} skipsCover
 * @property {?Node} note advice or a refusal
 */

// What the screen holds between two moves: nothing here is saved.
const BETWEEN_MOVES = { chosen: null, selected: null, fresh: null, note: null, skipsCover: false };

/** @type {(game: Game) => void} */
export function showTable(game) {
  new TableView(game).show();
}

class TableView {
  /** @type {Viewpoint & Answers} */
  screen = { seat: "a", cursor: null, ...BETWEEN_MOVES };

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.match = new Match(game);
    this.status = summary(this.match.state);
  }

  show() {
    watchGame(() => {
      // Another tab may have scanned a code of this game that has its words.
      const known = recall(this.game);
      if (known !== this.game) showTable(known);
      else if (this.match.restore()) this.change(BETWEEN_MOVES);
    });
    this.match.restore();
    this.change(BETWEEN_MOVES);
  }

  /**
   * Redraw with changes to the screen, and put the focus on the first of the named controls.
   * @param {Partial<Viewpoint & Answers>} changes
   * @param {string[]} focus
   */
  change(changes, ...focus) {
    this.screen = { ...this.screen, fresh: null, ...changes };
    const { game, match, screen } = this;
    const { options } = match.state;
    this.status = summary(match.state);
    const panel = dock({
      ...this.dockContent(),
      tone: dockTone(game, this.status),
      onEscape: () => this.cancel(),
    });
    /** @param {number} rotation */
    const rotate = (rotation) => this.reset({ ...options, rotation });
    const standing =
      hasBoard(game) || match.moves.length
        ? scoreboard(this.status, options)
        : rotationChooser(game, options.rotation, rotate);
    const warning = "This browser is not saving the game. Keep the page open.";
    const parts = [
      this.bar(),
      standing,
      boardGrid(game, this.status.cells, screen, (cell) => this.select(cell)),
      panel,
      !match.isSaved && banner("doubtful", warning),
      this.status.turns.length > 0 && clueLog(game, this.status.turns),
    ];
    showView(`play ${this.status.phase}`, gameName(game), parts, focus);
    announceDock(panel);
  }

  bar() {
    const { game, match, screen } = this;
    const far = game.rules === "duet" ? "B’s seat" : "far side";
    const turn = () => this.change({ seat: screen.seat === "a" ? "b" : "a" });
    const menu = () =>
      openTableMenu(game, {
        settings: () => openSettings(match, (options, moves) => this.reset(options, moves)),
        lookup: () => showLookup(game, match.state.key, () => this.show()),
        restart: () => this.reset(match.state.options),
        redraw: () => this.change({}),
      });
    return topBar(
      game,
      [element("span.valid", {}, icon("tick"), "Valid key"), screen.seat === "b" && ` · ${far}`],
      iconButton("undo", "Undo", () => this.undo(), !match.moves.length),
      iconButton("turn", "Turn the board", turn),
      iconButton("menu", "Menu", menu),
    );
  }

  /** Who may give the clue that the next tap answers; once it is given, who may guess. */
  get candidates() {
    return this.status.phase === "clue" ? this.status.givers : this.status.guessers;
  }

  get actor() {
    return this.candidates.length === 1 ? this.candidates[0] : this.screen.chosen;
  }

  get isCovering() {
    return this.status.coverer !== null && !this.screen.skipsCover;
  }

  /** @returns {DockContent} */
  dockContent() {
    const { game, status, screen, actor } = this;
    if (status.ending) return this.endingContent();
    const title = this.isCovering
      ? `Spymaster: cover a ${status.coverer} agent`
      : turnHeadline(game, status, actor);
    if (screen.selected && (actor || this.isCovering)) {
      return { headline: title, ...this.confirmation(screen.selected) };
    }
    const note = screen.selected ? selectedCell(game, screen.selected) : this.news();
    const buttons = this.turnButtons();
    if (this.candidates.length < 2) return { headline: title, note, buttons };
    const question = status.phase === "clue" ? "Who gave the clue?" : "Who guesses?";
    /** @param {Side} chosen */
    const choose = (chosen) => this.change({ chosen, note: null }, "primary");
    const choice = playerChooser(question, actor, choose);
    if (!buttons.length) return { headline: title, choice, note };
    return { headline: [title, element("small", {}, " Now tap the guess")], choice, buttons };
  }

  /** @param {number} cell */
  confirmation(cell) {
    const moves = this.tapMoves(cell);
    const cancel = button("Cancel", () => this.cancel());
    // A cover is not tried out early: its refusal would tell something about the cell.
    const refusal = !this.isCovering && this.match.foresee(moves).reason;
    if (refusal) return { note: banner("doubtful", refusal), buttons: [cancel] };
    const confirm = button(this.isCovering ? "Cover" : "Reveal", () => this.play(moves), "primary");
    return { note: selectedCell(this.game, cell), buttons: [cancel, confirm] };
  }

  /** Advice or a refusal, else what the last move found, else what to do. */
  news() {
    const { game, status, screen, match } = this;
    if (screen.note) return screen.note;
    const { cell, result } = match.latest;
    if (cell && result) {
      const guesser = parseMove(match.moves[match.moves.length - 1]).side;
      const side = (guesser && PARTNER[guesser]) ?? turnInHand(status).side;
      // In Duet, short of a strict count, only a side's last agent ends a turn by itself.
      const { strictCount } = match.state.options;
      const isLast = result === "agent" && status.phase === "clue" && !strictCount;
      const sequel = isLast ? " It was that side’s last, so the partner gives every clue." : "";
      return findingBanner(game, cell, result, side, sequel);
    }
    if (!this.isCovering) return nextStep(game, status, this.actor);
    return status.givers.length ? "The penalty allows you one." : "This is the enemy’s turn.";
  }

  turnButtons() {
    const { status, actor } = this;
    if (this.isCovering) {
      return status.givers.length ? [button("Skip", () => this.change({ skipsCover: true }))] : [];
    }
    const giver = status.phase === "clue" ? actor : null;
    /** @param {Side} side */
    const enterClue = (side) =>
      openClueForm(this.match.state, side, (clue, advice) => this.play([clue], advice));
    const penalty = () => this.play([...this.spokenClue(), { kind: "penalty" }]);
    const stop = () => this.play([{ kind: "stop" }]);
    return [
      (giver || status.openMoves.includes("penalty")) && button("Penalty", penalty),
      giver && button("Enter clue", () => enterClue(giver)),
      status.openMoves.includes("stop") && button("End turn", stop, "primary"),
    ].filter(Boolean);
  }

  endingContent() {
    const { game, match } = this;
    const [title, detail] = endingText(game, this.status, match.state.options);
    const restart = () => confirmRestart(() => this.reset(match.state.options));
    return {
      headline: title,
      note: [element("p", {}, detail), this.news()],
      buttons: [
        button("Start again", restart),
        button("Show the key", () => openKey(game, match.state.key), "primary"),
      ],
    };
  }

  /**
   * A table that speaks its clues just taps: the clue is played along with that tap.
   * @returns {Move[]}
   */
  spokenClue() {
    return this.status.phase === "clue" ? [{ kind: "clue", side: this.actor }] : [];
  }

  /** @param {number} cell @returns {Move[]} */
  tapMoves(cell) {
    const word = nameCell(this.game, cell);
    if (this.isCovering) return [{ kind: "cover", word }];
    const side = this.status.phase === "sudden-death" ? this.actor : null;
    return [...this.spokenClue(), { kind: "guess", side, word }];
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

  /** @param {Move[]} moves @param {?Node} [advice] */
  play(moves, advice = null) {
    const { accepted, reason, cell } = this.match.play(moves);
    const changes = accepted
      ? { ...BETWEEN_MOVES, fresh: cell, note: advice }
      : { selected: null, note: banner("doubtful", reason) };
    this.change(changes, `cell ${this.screen.cursor ?? 1}`);
  }

  undo() {
    this.match.undo();
    this.change(BETWEEN_MOVES);
  }

  /** @param {Options} options @param {string[]} [moves] */
  reset(options, moves) {
    this.match.reset(options, moves);
    this.change(BETWEEN_MOVES);
  }
}
