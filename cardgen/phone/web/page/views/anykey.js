// A key from a box or another generator: its colours are tapped in, face by face, and judged.

import { encode } from "../../game/codes/code.js";
import { makeGame } from "../../game/rules/board.js";
import { IDENTITIES, defects, makeKey, occurrences, reversed } from "../../game/rules/keys.js";
import { GRID_NAMES, variantOf } from "../../game/rules/variants.js";
import { go, place } from "../device/history.js";
import { dock } from "../parts/dock.js";
import { button, chooser, element, icon, iconButton } from "../parts/dom.js";
import { called, say } from "../parts/phrases.js";
import { hiddenFace } from "../parts/secret.js";
import { paintingGrid } from "../parts/tiles.js";
import { countTables, validityBanner } from "../parts/validity.js";
import { loadRecord, saveRecord } from "../saving/storage.js";
import { showView, topBar } from "./frame.js";

/** @import { Game } from "../../game/rules/board.js" */
/** @import { KeySide, Rules } from "../../game/rules/variants.js" */
/** @import { Content } from "../parts/dom.js" */

/** @typedef {{rules: Rules, grid: string} & Record<KeySide, string>} Draft Faces as they read. */

const BRUSHES = { duet: "GX", classic: "RBX" };
const BYSTANDER = ".";

/** The choice of a key's kind, which begins a new draft. */
export function anyKeyForm() {
  let { grid } = variantOf("duet");
  /** @param {Rules} rules */
  const begin = (rules) => {
    const blank = BYSTANDER.repeat(variantOf(rules, grid).cellCount);
    saveRecord("draft", { rules, grid, a: blank, b: blank });
    go("", { screen: "a" });
  };
  /** @type {[string, Content][]} */
  const grids = GRID_NAMES.map((name) => [
    name,
    element("bdi", { dir: "ltr" }, name.replace("x", " × ")),
  ]);
  return [
    element("p", {}, say("any-key.detail")),
    chooser(say("any-key.size-label"), grids, grid, (chosen) => (grid = chosen)),
    element(
      "div.panel",
      {},
      button(say("any-key.duet-choice"), () => begin("duet"), "row"),
      button(say("any-key.classic-choice"), () => begin("classic"), "row"),
    ),
  ];
}

/** @type {(isReturn: boolean) => void} */
export function showAnyKey(isReturn) {
  const draft = /** @type {?Draft} */ (loadRecord("draft"));
  const { screen } = place();
  if (!draft) go("", {}, true);
  else if (screen === "verdict") showVerdict(draft);
  else showPainting(draft, screen === "b" && draft.rules === "duet" ? "b" : "a", isReturn);
}

/** @type {(draft: Draft) => Game} */
function gameOf({ rules, grid, a, b }) {
  // B sits opposite, and reads from the last cell.
  const sides = { a, b: reversed(b) };
  return makeGame(makeKey(variantOf(rules, grid), (side) => sides[side]));
}

/** @type {(caption: string) => Node} */
function bar(caption) {
  const close = iconButton("close", say("button.close"), () => go(""));
  return topBar(say("any-key.title"), caption, close);
}

/** @type {(draft: Draft, side: KeySide, isHidden: boolean) => void} */
function showPainting(draft, side, isHidden) {
  const role = draft.rules === "duet" ? side : "spymaster";
  let [brush] = BRUSHES[draft.rules];

  /** @param {number} cell */
  function paint(cell) {
    const letters = [...draft[side]];
    letters[cell - 1] = letters[cell - 1] === brush ? BYSTANDER : brush;
    draft = { ...draft, [side]: letters.join("") };
    saveRecord("draft", draft);
    draw(cell);
  }

  /** @type {(letter: string) => [string, Content]} */
  function swatch(letter) {
    const name = IDENTITIES[letter];
    const count = occurrences(draft[side], letter);
    return [
      letter,
      element(
        `b.swatch.${name}`,
        {},
        icon(name),
        say("any-key.colour-count", { identity: name, count }),
      ),
    ];
  }

  /** @param {?number} cursor */
  function draw(cursor) {
    const colours = [...draft[side]].map((letter) => IDENTITIES[letter]);
    const brushes = [...BRUSHES[draft.rules]].map(swatch);
    const panel = dock({
      headline: say("any-key.headline", { role }),
      hint: say("any-key.hint"),
      actions: chooser(
        say("any-key.colour-label"),
        brushes,
        brush,
        (letter) => (brush = letter),
        "unlabelled",
      ),
      foot:
        role === "a"
          ? button(say("any-key.next-side-button"), () => go("", { screen: "b" }), "primary")
          : button(say("any-key.check-button"), () => go("", { screen: "verdict" }), "primary"),
    });
    const face = isHidden
      ? hiddenFace(role, () => showPainting(draft, side, false))
      : paintingGrid(gameOf(draft), colours, cursor, paint);
    const caption =
      role === "spymaster"
        ? say("any-key.spymasters-caption")
        : say("name.side", { player: called(side) });
    showView("play painting", say("any-key.title"), [
      element("div.frame", {}, bar(caption), face, panel),
    ]);
  }

  draw(null);
}

/** @type {(draft: Draft) => void} */
function showVerdict(draft) {
  const game = gameOf(draft);
  const corrections = game.variant.sides.map((side) => {
    const label = say("any-key.edit-button", { rules: game.rules, player: called(side) });
    return button(label, () => go("", { screen: side }));
  });
  const referee = () => go(encode(game, "table"), { rotation: 0 });
  const isValid = !defects(game.key).length;
  const turned = { ...draft, b: reversed(draft.b) };
  const turn = () => {
    saveRecord("draft", turned);
    showVerdict(turned);
  };
  showView("verdict", say("any-key.title"), [
    bar(say("verdict.title")),
    validityBanner(game.key),
    element(
      "div.stack",
      {},
      isValid
        ? button(say("button.referee"), referee, "primary")
        : !defects(gameOf(turned).key).length && button(say("any-key.turn-button"), turn),
      corrections,
      countTables(game.key),
    ),
  ]);
}
