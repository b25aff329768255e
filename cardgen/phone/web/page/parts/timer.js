// The turn timer. It makes no move: what running out of time costs is for the table to say.

import { place, remember } from "../device/history.js";
import { preferences } from "../saving/preferences.js";
import { announce, element } from "./dom.js";
import { say } from "./phrases.js";

/** @import { Summary } from "../../game/referee/summary.js" */

/**
 * @typedef {object} Countdown
 * @property {string} turn which turn it is for, and of what length
 * @property {number} left milliseconds, when it was last started or paused
 * @property {?number} since when it was started, or null while it is paused
 */

const [SECOND, MINUTE] = [1000, 60_000];

/**
 * It starts by itself with each turn, once the game has begun, and a tap pauses it.
 * @type {(status: Summary) => ?Node}
 */
export function turnTimer({ turns, phase, ending, openMoves, coverer }) {
  const { turnMinutes } = preferences();
  if (!turnMinutes || ending) return null;
  const length = turnMinutes * MINUTE;
  const turn = `${turns.length ? turns.length - Number(phase === "guess") : "none"} ${length}`;
  let countdown = place().countdown ?? { turn: "", left: 0, since: null };
  /** @type {(left: number, isRunning: boolean) => void} */
  const set = (left, isRunning) => {
    countdown = { turn, left, since: isRunning ? Date.now() : null };
    remember({ countdown });
  };
  const left = () => Math.max(0, countdown.left - (Date.now() - (countdown.since ?? Date.now())));
  if (countdown.turn !== turn) set(length, turns.length > 0);

  const onclick = () => {
    set(left() || length, !left() || countdown.since === null);
    draw();
  };
  // The rules do not let a turn end before its first guess.
  const due = openMoves.includes("stop") ? "stop" : coverer ? "cover" : "guess";
  const face = element("button.timer", { type: "button", "data-focus": "timer", onclick });
  const draw = () => {
    const seconds = Math.ceil(left() / SECOND);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    const text = seconds
      ? say(countdown.since === null ? "timer.start" : "timer.pause", { time })
      : say("timer.time-is-up", { due });
    if (text === face.textContent) return;
    face.textContent = text;
    face.classList.toggle("bad", !seconds);
    if (!seconds && face.isConnected) announce(face);
  };
  draw();
  const ticker = setInterval(() => (face.isConnected ? draw() : clearInterval(ticker)), SECOND / 4);
  return face;
}
