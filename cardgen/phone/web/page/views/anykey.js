// A key from a box or another generator: its colours are tapped in, face by face, and judged.

import { encode } from "../../game/codes/code.js";
import { makeGame } from "../../game/rules/board.js";
import { IDENTITIES, defects, makeKey, occurrences, reversed } from "../../game/rules/keys.js";
import { GRID_NAMES, variantOf } from "../../game/rules/variants.js";
import { go, place } from "../device/history.js";
import { dock } from "../parts/dock.js";
import { button, capitalised, chooser, element, icon, iconButton } from "../parts/dom.js";
import { hiddenFace } from "../parts/secret.js";
import { paintingGrid } from "../parts/tiles.js";
import { countTables, validityBanner } from "../parts/validity.js";
import { loadRecord, saveRecord } from "../saving/storage.js";
import { showView, topBar } from "./frame.js";

/** @import { Game } from "../../game/rules/board.js" */
/** @import { KeySide, Rules } from "../../game/rules/variants.js" */
/** @import { Content } from "../parts/dom.js" */

/** @typedef {{rules: Rules, grid: string} & Record<KeySide, string>} Draft Faces as they read. */

const TITLE = "Check any key";
const BRUSHES = { duet: "GX", classic: "RBX" };
const BYSTANDER = ".";
const HINTS = {
  a: "Player A: tap your side as it stands before you.",
  b: "Player B: leave it standing, and tap your side.",
  spymaster: "Tap the key as it stands before you.",
};

/** The choice of a key's kind, which begins a new draft. */
export function anyKeyForm() {
  let { grid } = variantOf("duet");
  /** @param {Rules} rules */
  const begin = (rules) => {
    const blank = BYSTANDER.repeat(variantOf(rules, grid).cellCount);
    saveRecord("draft", { rules, grid, a: blank, b: blank });
    go("", { screen: "a" });
  };
  /** @type {[string, string][]} */
  const grids = GRID_NAMES.map((name) => [name, name.replace("x", " × ")]);
  return [
    element("p", {}, "For a key from a box or another generator: tap in its colours."),
    chooser("Size", grids, grid, (chosen) => (grid = chosen)),
    element(
      "div.panel",
      {},
      button("A Duet key, with two sides", () => begin("duet"), "row"),
      button("A classic key, red and blue", () => begin("classic"), "row"),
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
  const close = iconButton("close", "Close", () => go(""));
  return topBar(TITLE, caption, close);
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
    return [letter, element(`b.swatch.${name}`, {}, icon(name), `${capitalised(name)} ${count}`)];
  }

  /** @param {?number} cursor */
  function draw(cursor) {
    const colours = [...draft[side]].map((letter) => IDENTITIES[letter]);
    const brushes = [...BRUSHES[draft.rules]].map(swatch);
    const panel = dock({
      headline: HINTS[role],
      hint: "Pick a colour, and tap its cells. Tap again to clear one.",
      actions: chooser("Colour", brushes, brush, (letter) => (brush = letter), "unlabelled"),
      foot:
        role === "a"
          ? button("Hide it, and go to side B", () => go("", { screen: "b" }), "primary")
          : button("Check the key", () => go("", { screen: "verdict" }), "primary"),
    });
    const face = isHidden
      ? hiddenFace(role, () => showPainting(draft, side, false))
      : paintingGrid(gameOf(draft), colours, cursor, paint);
    const caption = role === "spymaster" ? "Spymasters only" : `Side ${capitalised(side)}`;
    showView("play painting", TITLE, [element("div.frame", {}, bar(caption), face, panel)]);
  }

  draw(null);
}

/** @type {(draft: Draft) => void} */
function showVerdict(draft) {
  const game = gameOf(draft);
  const corrections = game.variant.sides.map((side) => {
    const name = game.rules === "duet" ? `side ${capitalised(side)}` : "the key";
    return button(`Show and edit ${name}`, () => go("", { screen: side }));
  });
  const referee = () => go(encode(game, "table"), { rotation: 0 });
  const isValid = !defects(game.key).length;
  const turned = { ...draft, b: reversed(draft.b) };
  const turn = () => {
    saveRecord("draft", turned);
    showVerdict(turned);
  };
  showView("verdict", TITLE, [
    bar("The verdict"),
    validityBanner(game.key),
    element(
      "div.stack",
      {},
      isValid
        ? button("Referee this game", referee, "primary")
        : !defects(gameOf(turned).key).length && button("I held side B upside down: turn it", turn),
      corrections,
      countTables(game.key),
    ),
  ]);
}
