// A game's settings: tokens and missions, house rules, one team, and how a plain key stands.

import { rotations } from "../../game/referee/play.js";
import { hasBoard } from "../../game/rules/board.js";
import { MOST_TOKENS, SPARE_TOKENS } from "../../game/rules/variants.js";
import { button, checkbox, chooser, element, fill, iconButton } from "../parts/dom.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @import { Options } from "../../game/referee/state.js" */
/** @import { Game } from "../../game/rules/board.js" */
/** @import { Match } from "../saving/match.js" */

/** @typedef {"strictCount" | "looseTurns" | "oneTeam"} Flag */

/**
 * Asks how a plain key stands, in a way that its holder can answer without giving it away.
 * @type {(game: Game, rotation: number, choose: (rotation: number) => void) => Node}
 */
export function rotationChooser(game, rotation, choose) {
  const { cellCount, columns } = game.variant;
  // The number that is printed in the corner which each turn of the card brings to the top left.
  /** @type {Record<number, number>} */
  const topLeft = { 0: 1, 90: cellCount - columns + 1, 180: cellCount, 270: columns };
  /** @type {[number, number][]} */
  const corners = rotations(game).map((degrees) => [degrees, topLeft[degrees]]);
  const subject = game.rules === "duet" ? "side A" : "the key";
  return chooser(`Number at the top left of ${subject}`, corners, rotation, choose, "inline");
}

/**
 * `apply(options, moves)` gets the moves so far if they still make sense, or else none.
 * @type {(match: Match, apply: (options: Options, moves: string[]) => void) => void}
 */
export function openSettings(match, apply) {
  const body = openDialog("Game settings");

  /** @param {Options} options */
  function draw(options) {
    /** @param {Partial<Options>} changes */
    const set = (changes) => draw({ ...options, ...changes });
    /** @type {(name: Flag, label: string, hint: string) => Node} */
    const flag = (name, label, hint) =>
      checkbox(label, hint, options[name], (isOn) => set({ [name]: isOn }));
    const isSameKey = options.rotation === match.state.options.rotation;
    const goesOn = !match.moves.length || (isSameKey && match.allows(options, match.moves));
    const finish = () => {
      closeDialog();
      apply(options, goesOn ? match.moves : []);
    };
    const duet = () => [
      missionSteppers(options, match.game.variant.tokens, set),
      flag("strictCount", "Strict count", "House rule: a turn ends at the clue’s number."),
      flag("looseTurns", "Loose turns", "House rule: two clues in a row, but not three."),
    ];
    const classic = () => [
      flag("oneTeam", "One team", "For two or three players, against an enemy."),
      flag("strictCount", "Strict count", "House rule: a clue of 0 allows one guess."),
    ];
    fill(body, [
      !hasBoard(match.game) &&
        rotationChooser(match.game, options.rotation, (rotation) => set({ rotation })),
      ...(match.game.rules === "duet" ? duet() : classic()),
      !goesOn && element("p.note", {}, "The moves so far do not fit these settings."),
      button(goesOn ? "Apply" : "Apply and start again", finish, "primary"),
    ]);
  }

  draw(match.state.options);
}

/** @type {(options: Options, usual: number, set: (changes: Partial<Options>) => void) => Node[]} */
function missionSteppers({ tokens, mistakes }, usual, set) {
  // A mistake for every token is the ordinary game, which the options call null.
  /** @param {number} bank @param {?number} allowed */
  const mission = (bank, allowed) =>
    set({ tokens: bank, mistakes: allowed !== null && allowed < bank ? allowed : null });
  const easier = Array.from({ length: SPARE_TOKENS }, (_, at) => usual + at + 1);
  const hint = `${usual} is standard; ${easier.join(" or ")} is easier.`;
  return [
    stepper("tokens", hint, tokens, [1, MOST_TOKENS], (count) => mission(count, mistakes)),
    stepper("mistakes", "Missions allow fewer.", mistakes ?? tokens, [0, tokens], (count) =>
      mission(tokens, count),
    ),
  ];
}

/**
 * @param {"tokens" | "mistakes"} things @param {string} hint @param {number} value
 * @param {[number, number]} range @param {(value: number) => void} change
 */
function stepper(things, hint, value, [least, most], change) {
  const label = things === "tokens" ? "Timer tokens" : "Mistakes allowed";
  return element(
    "div.stepper",
    { role: "group", "aria-label": label },
    element("span", {}, label, element("small", {}, hint)),
    iconButton("minus", `Fewer ${things}`, () => change(value - 1), value === least),
    element("output", {}, value),
    iconButton("plus", `More ${things}`, () => change(value + 1), value === most),
  );
}
