// A game's settings: tokens and missions, house rules and one team. A change holds from now on.

import { settingLines } from "../../game/referee/settings.js";
import { MOST_TOKENS, SPARE_TOKENS } from "../../game/rules/variants.js";
import { counted } from "../../locales/wording.js";
import { banner, button, checkbox, element, fill, iconButton } from "../parts/dom.js";
import { closing, openDialog } from "./dialog.js";

/** @import { Options, State } from "../../game/referee/state.js" */
/** @import { Match } from "../saving/match.js" */

/** @typedef {"strictCount" | "looseTurns" | "oneTeam"} Flag */

/**
 * `restart` is offered for options that the game in hand cannot take.
 * @type {(match: Match, play: (lines: string[]) => void, restart: (to: Options) => void) => void}
 */
export function openSettings(match, play, restart) {
  const body = openDialog("Game settings");

  /** @param {Options} options */
  function draw(options) {
    /** @param {Partial<Options>} changes */
    const set = (changes) => draw({ ...options, ...changes });
    /** @type {(name: Flag, label: string, hint: string) => Node} */
    const flag = (name, label, hint) =>
      checkbox(label, hint, options[name], (isOn) => set({ [name]: isOn }));
    const duet = () => [
      missionSteppers(options, match.game.variant.tokens, set),
      flag("strictCount", "Strict count", "House rule: a turn ends at the clue’s number."),
      flag("looseTurns", "Loose turns", "House rule: two clues in a row, but not three."),
    ];
    const classic = () => [
      flag("oneTeam", "One team", "For two or three players, against an enemy."),
      flag("strictCount", "Strict count", "House rule: a clue of 0 allows one guess."),
    ];
    const lines = settingLines(match.state.options, options);
    const { state, reason } = match.foresee(lines);
    const warning = reason ?? (match.hasBegun && consequence(match.state, state));
    const calm = match.hasBegun && "A change holds from now on, and Undo takes it back.";
    const apply = closing(() => (reason ? restart(options) : play(lines)));
    fill(body, [
      match.game.rules === "duet" ? duet() : classic(),
      // Of one height, so that no control moves from under a finger.
      element("div.note.warning", { role: "status" }, warning ? banner("doubtful", warning) : calm),
      button(reason ? "Apply to a new game" : "Apply", apply, "primary"),
    ]);
  }

  draw(match.state.options);
}

/**
 * What a change would cost the game in hand, or "".
 * @type {(before: State, after: State) => string}
 */
function consequence(before, after) {
  if (after.phase !== before.phase && after.phase === "sudden-death") {
    return "This leaves no tokens: sudden death begins at once.";
  }
  if (after.phase !== before.phase && before.phase === "guess")
    return "This ends the turn at once.";
  if (after.mistakes >= Math.min(before.mistakes, after.tokens)) return "";
  const cost = after.tokens === 1 ? "loses the game" : "costs two tokens";
  return after.mistakes
    ? `This leaves ${counted(after.mistakes, "mistake")}. After that, a bystander costs two tokens.`
    : `This leaves no mistakes: the next bystander ${cost}.`;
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
    stepper("mistakes", "Fewer make a harder mission.", mistakes ?? tokens, [0, tokens], (count) =>
      mission(tokens, count),
    ),
  ];
}

/**
 * @param {"tokens" | "mistakes"} things @param {string} hint @param {number} value
 * @param {[number, number]} range @param {(value: number) => void} change
 */
function stepper(things, hint, value, [least, most], change) {
  const label = things === "tokens" ? "Timer tokens, in all" : "Mistakes allowed";
  return element(
    "div.stepper",
    { role: "group", "aria-label": label },
    element("span", {}, label, element("small", {}, hint)),
    iconButton("minus", `Fewer ${things}`, () => change(value - 1), value === least),
    element("output", {}, value),
    iconButton("plus", `More ${things}`, () => change(value + 1), value === most),
  );
}
