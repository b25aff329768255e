// Each screen is an entry in the browser's history, so that reload and Back keep to it.

/** @import { KeySide, Side } from "../../game/rules/variants.js" */
/** @import { Countdown } from "../parts/timer.js" */

/**
 * What an entry holds beside the code in its address. A scan begins with none of it.
 * @typedef {object} Place
 * @property {"lookup" | KeySide | "verdict"} [screen] the last three are for tapping in a key
 * @property {KeySide} [seat] from which the board is seen
 * @property {Side} [side] who gave the clue, when checking single guesses
 * @property {number} [rotation] how the table has said that a plain key stands
 * @property {Countdown} [countdown]
 * @property {boolean} [isVisited]
 * @property {boolean} [isSpare] a copy of the entry before it, on which Back closes a dialog
 */

/** @type {(isReturn: boolean) => void} */
let show = () => {};
/** @type {Place & {hash?: string}} */
let latest = {};

/** @type {() => Place} */
export function place() {
  return history.state ?? {};
}

/** @type {(changes: Place) => void} */
export function remember(changes) {
  history.replaceState({ ...place(), ...changes }, "");
  latest = { ...place(), hash: location.hash };
}

/**
 * Go to a code's screen, or with "" to one that has no code.
 * @type {(code: string, next?: Place, isInstead?: boolean) => void}
 */
export function go(code, next = {}, isInstead = false) {
  history[isInstead || place().isSpare ? "replaceState" : "pushState"](next, "", `#${code}`);
  refresh();
}

/** Show the entry's screen afresh. */
export function refresh() {
  const isReturn = Boolean(place().isVisited);
  remember({ isVisited: true });
  show(isReturn);
}

/** It stays once its dialog is closed: going back takes time, and could undo a later step. */
export function addSpareEntry() {
  if (!place().isSpare) history.pushState(place(), "");
  remember({ isSpare: true });
}

/**
 * `showScreen` is told whether its entry has been shown before.
 * @type {(showScreen: typeof show) => void}
 */
export function followHistory(showScreen) {
  show = showScreen;
  addEventListener("popstate", onArrival);
  refresh();
}

function onArrival() {
  const [{ hash, ...left }, here] = [latest, place()];
  const isSameCode = here.isVisited && hash === location.hash;
  if (isSameCode && left.isSpare && !here.isSpare && left.screen === here.screen) {
    remember({ ...left, isSpare: false });
    const dialog = document.querySelector("dialog");
    return dialog ? dialog.close() : history.back();
  }
  if (isSameCode) remember({ seat: left.seat });
  return refresh();
}
