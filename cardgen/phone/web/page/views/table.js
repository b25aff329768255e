// What the table code opens: the referee. It draws from the summary, which holds no hidden colour.

import { hasBoard } from "../../game/rules/board.js";
import { parseMove } from "../../game/referee/moves.js";
import { nameCell, summary } from "../../game/referee/play.js";
import { openClueForm } from "../dialogs/clueform.js";
import { announceDock, dock, finding, playerChooser, selection } from "../parts/dock.js";
import { banner, button, element, icon, iconButton } from "../parts/dom.js";
import { gameName, showView, topBar } from "./frame.js";
import { showLookup } from "./lookup.js";
import { Match } from "../saving/match.js";
import { ending, headline, hint, tone } from "../parts/narration.js";
import { clueLog, scoreboard } from "../parts/progress.js";
import { recall } from "../saving/recall.js";
import { openSettings, rotationChooser } from "../dialogs/settings.js";
import { confirmRestart, openKey, openTableMenu } from "../dialogs/tablemenu.js";
import { boardGrid } from "../parts/tiles.js";
import { watchGame } from "../device/watch.js";

// What the screen holds between two moves: nothing here is saved.
const BETWEEN_MOVES = { chosen: null, selected: null, fresh: null, note: null, skipsCover: false };

export function showTable(game) {
  new TableView(game).show();
}

class TableView {
  screen = { seat: "a", cursor: null, ...BETWEEN_MOVES };

  constructor(game) {
    this.game = game;
    this.match = new Match(game);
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

  /** Redraw with changes to the screen, and put the focus on the first of the named controls. */
  change(changes, ...focus) {
    this.screen = { ...this.screen, fresh: null, ...changes };
    const { game, match, screen } = this;
    const { options } = match.state;
    this.table = summary(match.state);
    const panel = dock({
      ...this.dockContent(),
      tone: tone(game, this.table),
      onEscape: () => this.cancel(),
    });
    const rotate = (rotation) => this.reset({ ...options, rotation });
    const standing =
      hasBoard(game) || match.moves.length
        ? scoreboard(this.table, options)
        : rotationChooser(game, options.rotation, rotate);
    const warning = "This browser is not saving the game. Keep the page open.";
    const parts = [
      this.bar(),
      standing,
      boardGrid(game, this.table.cells, screen, (cell) => this.select(cell)),
      panel,
      !match.isSaved && banner("doubtful", warning),
      this.table.turns.length > 0 && clueLog(game, this.table.turns),
    ];
    showView(`play ${this.table.phase}`, gameName(game), parts, focus);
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
    return this.table.phase === "clue" ? this.table.givers : this.table.guessers;
  }

  get actor() {
    return this.candidates.length === 1 ? this.candidates[0] : this.screen.chosen;
  }

  get isCovering() {
    return this.table.coverer !== null && !this.screen.skipsCover;
  }

  dockContent() {
    const { game, table, screen, actor } = this;
    if (table.ending) return this.endingContent();
    const title = this.isCovering
      ? `Spymaster: cover a ${table.coverer} agent`
      : headline(game, table, actor);
    if (screen.selected && (actor || this.isCovering)) {
      return { headline: title, ...this.confirmation() };
    }
    const note = screen.selected ? selection(game, screen.selected) : this.news();
    const buttons = this.turnButtons();
    if (this.candidates.length < 2) return { headline: title, note, buttons };
    const question = table.phase === "clue" ? "Who gave the clue?" : "Who guesses?";
    const choose = (chosen) => this.change({ chosen, note: null }, "primary");
    const choice = playerChooser(question, actor, choose);
    if (!buttons.length) return { headline: title, choice, note };
    return { headline: [title, element("small", {}, " Now tap the guess")], choice, buttons };
  }

  confirmation() {
    const moves = this.tapMoves();
    const cancel = button("Cancel", () => this.cancel());
    // A cover is not tried out early: its refusal would tell something about the cell.
    const refusal = !this.isCovering && this.match.foresee(moves).reason;
    if (refusal) return { note: banner("doubtful", refusal), buttons: [cancel] };
    const confirm = button(this.isCovering ? "Cover" : "Reveal", () => this.play(moves), "primary");
    return { note: selection(this.game, this.screen.selected), buttons: [cancel, confirm] };
  }

  /** Advice or a refusal, else what the last move found, else what to do. */
  news() {
    const { game, table, screen, match } = this;
    if (screen.note) return screen.note;
    const { cell, result } = match.latest;
    if (cell) {
      const guesser = parseMove(match.moves.at(-1)).side;
      const side = { a: "b", b: "a" }[guesser] ?? table.turns.at(-1).side;
      // In Duet, short of a strict count, only a side's last agent ends a turn by itself.
      const { strictCount } = match.state.options;
      const isLast = result === "agent" && table.phase === "clue" && !strictCount;
      const sequel = isLast ? " It was that side’s last, so the partner gives every clue." : "";
      return finding(game, cell, result, side, sequel);
    }
    if (!this.isCovering) return hint(game, table, this.actor);
    return table.givers.length ? "The penalty allows you one." : "This is the enemy’s turn.";
  }

  turnButtons() {
    const { table, actor } = this;
    if (this.isCovering) {
      return table.givers.length ? [button("Skip", () => this.change({ skipsCover: true }))] : [];
    }
    const canClue = table.phase === "clue" && actor !== null;
    const enterClue = () =>
      openClueForm(this.match.state, actor, (clue, advice) => this.play([clue], advice));
    const penalty = () => this.play([...this.spokenClue(), { kind: "penalty" }]);
    const stop = () => this.play([{ kind: "stop" }]);
    return [
      (canClue || table.openMoves.includes("penalty")) && button("Penalty", penalty),
      canClue && button("Enter clue", enterClue),
      table.openMoves.includes("stop") && button("End turn", stop, "primary"),
    ].filter(Boolean);
  }

  endingContent() {
    const { game, match } = this;
    const [title, detail] = ending(game, this.table, match.state.options);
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

  /** A table that speaks its clues just taps: the clue is played along with that tap. */
  spokenClue() {
    return this.table.phase === "clue" ? [{ kind: "clue", side: this.actor }] : [];
  }

  tapMoves() {
    const word = nameCell(this.game, this.screen.selected);
    if (this.isCovering) return [{ kind: "cover", word }];
    const side = this.table.phase === "sudden-death" ? this.actor : null;
    return [...this.spokenClue(), { kind: "guess", side, word }];
  }

  select(cell) {
    if (this.table.ending) return;
    if (cell === this.screen.selected) this.cancel();
    else this.change({ selected: cell, cursor: cell, note: null }, "primary");
  }

  cancel() {
    this.change({ selected: null }, `cell ${this.screen.cursor}`);
  }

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

  reset(options, moves) {
    this.match.reset(options, moves);
    this.change(BETWEEN_MOVES);
  }
}
