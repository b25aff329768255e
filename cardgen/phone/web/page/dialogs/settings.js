// A game's settings: tokens and missions, house rules and one team. A change holds from now on.

import { settingLines } from "../../game/referee/settings.js";
import { MOST_TOKENS, SPARE_TOKENS } from "../../game/rules/variants.js";
import { banner, button, checkbox, element, fill, iconButton } from "../parts/dom.js";
import { listed, say } from "../parts/phrases.js";
import { closing, openDialog } from "./dialog.js";

/** @import { Options, State } from "../../game/referee/state.js" */
/** @import { Match } from "../saving/match.js" */

/** @typedef {"strictCount" | "looseTurns" | "oneTeam"} Flag */

/**
 * `restart` is offered for options that the game in hand cannot take.
 * @type {(match: Match, play: (lines: string[]) => void, restart: (to: Options) => void) => void}
 */
export function openSettings(match, play, restart) {
  const body = openDialog(say("settings.title"));

  /** @param {Options} options */
  function draw(options) {
    /** @param {Partial<Options>} changes */
    const set = (changes) => draw({ ...options, ...changes });
    const { rules, variant } = match.game;
    /** @type {(name: Flag, id: "strict-count" | "loose-turns" | "one-team") => Node} */
    const flag = (name, id) =>
      checkbox(
        say(`settings.${id}`),
        say(`settings.${id}-hint`, { rules }),
        options[name],
        (isOn) => set({ [name]: isOn }),
      );
    const strictCount = flag("strictCount", "strict-count");
    const duet = () => [
      missionSteppers(options, variant.tokens, set),
      strictCount,
      flag("looseTurns", "loose-turns"),
    ];
    const classic = () => [flag("oneTeam", "one-team"), strictCount];
    const lines = settingLines(match.state.options, options);
    const { state, reason } = match.foresee(lines);
    const warning = reason ?? (match.hasBegun && consequence(match.state, state));
    const calm = match.hasBegun && say("settings.from-now-on");
    const apply = closing(() => (reason ? restart(options) : play(lines)));
    fill(body, [
      rules === "duet" ? duet() : classic(),
      // Of one height, so that no control moves from under a finger.
      element("div.note.warning", { role: "status" }, warning ? banner("doubtful", warning) : calm),
      button(
        reason ? say("settings.apply-anew-button") : say("settings.apply-button"),
        apply,
        "primary",
      ),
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
    return say("settings.leaves-no-tokens");
  }
  if (after.phase !== before.phase && before.phase === "guess") return say("settings.ends-turn");
  if (after.mistakes >= Math.min(before.mistakes, after.tokens)) return "";
  if (after.mistakes) return say("settings.leaves-mistakes", { count: after.mistakes });
  return say(after.tokens === 1 ? "settings.next-mistake-loses" : "settings.next-mistake-costs");
}

/** @type {(options: Options, usual: number, set: (changes: Partial<Options>) => void) => Node[]} */
function missionSteppers({ tokens, mistakes }, usual, set) {
  // A mistake for every token is the ordinary game, which the options call null.
  /** @param {number} bank @param {?number} allowed */
  const mission = (bank, allowed) =>
    set({ tokens: bank, mistakes: allowed !== null && allowed < bank ? allowed : null });
  const spare = Array.from({ length: SPARE_TOKENS }, (_, at) => String(usual + at + 1));
  const hint = say("settings.tokens-hint", {
    usual,
    easier: listed(spare, { type: "disjunction" }),
  });
  return [
    stepper("tokens", hint, tokens, [1, MOST_TOKENS], (count) => mission(count, mistakes)),
    stepper("mistakes", say("settings.mistakes-hint"), mistakes ?? tokens, [0, tokens], (count) =>
      mission(tokens, count),
    ),
  ];
}

/**
 * @param {"tokens" | "mistakes"} things @param {string} hint @param {number} value
 * @param {[number, number]} range @param {(value: number) => void} change
 */
function stepper(things, hint, value, [least, most], change) {
  const label = say(`settings.${things}`);
  return element(
    "div.stepper",
    { role: "group", "aria-label": label },
    element("span", {}, label, element("small", {}, hint)),
    iconButton("minus", say(`settings.fewer-${things}`), () => change(value - 1), value === least),
    element("output", {}, value),
    iconButton("plus", say(`settings.more-${things}`), () => change(value + 1), value === most),
  );
}
