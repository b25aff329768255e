// A game's settings: tokens and missions, house rules, one team, and how a plain key stands.

import { hasBoard } from "../../game/rules/board.js";
import { rotations } from "../../game/referee/play.js";
import { MAX_TOKENS } from "../../game/referee/state.js";
import { variantOf } from "../../game/rules/variants.js";
import {
  button,
  checkbox,
  chooser,
  closeSheet,
  element,
  fill,
  iconButton,
  openSheet,
} from "../parts/dom.js";

/** Asks how a plain key stands, in a way that its holder can answer without giving it away. */
export function rotationChooser(game, rotation, choose) {
  const { cells, columns } = variantOf(game.key);
  // The number that is printed in the corner which each turn of the card brings to the top left.
  const topLeft = { 0: 1, 90: cells - columns + 1, 180: cells, 270: columns };
  const corners = rotations(game).map((degrees) => [degrees, topLeft[degrees]]);
  const subject = game.rules === "duet" ? "side A" : "the key";
  return chooser(`Number at the top left of ${subject}`, corners, rotation, choose, "inline");
}

/** `apply(options, moves)` gets the moves so far if they still make sense, or else none. */
export function openSettings(match, apply) {
  const body = openSheet("Game settings");

  function draw(options) {
    const set = (changes) => draw({ ...options, ...changes });
    const flag = (name, label, hint) =>
      checkbox(label, hint, options[name], (isOn) => set({ [name]: isOn }));
    const isSameKey = options.rotation === match.state.options.rotation;
    const goesOn = !match.moves.length || (isSameKey && match.allows(options, match.moves));
    const finish = () => {
      closeSheet();
      apply(options, goesOn ? match.moves : []);
    };
    const duet = () => [
      missionSteppers(options, variantOf(match.game.key).tokens, set),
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

function missionSteppers({ tokens, mistakes }, usual, set) {
  // A mistake for every token is the ordinary game, which the options call null.
  const mission = (tokens, mistakes) =>
    set({ tokens, mistakes: mistakes !== null && mistakes < tokens ? mistakes : null });
  const hint = `${usual} is standard; ${usual + 1} or ${usual + 2} is easier.`;
  return [
    stepper("tokens", hint, tokens, [1, MAX_TOKENS], (count) => mission(count, mistakes)),
    stepper("mistakes", "Missions allow fewer.", mistakes ?? tokens, [0, tokens], (count) =>
      mission(tokens, count),
    ),
  ];
}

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
