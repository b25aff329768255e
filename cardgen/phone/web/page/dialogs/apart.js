// Playing with a phone each: how it goes, and what to do when the phones disagree.

import { PARTNER } from "../../game/referee/duet.js";
import { button, capitalised, element } from "../parts/dom.js";
import { closeDialog, openDialog } from "./dialog.js";
import { openHandover } from "./handover.js";
import { pointList } from "./help.js";

/** @import { KeySide } from "../../game/rules/variants.js" */
/** @import { Match } from "../saving/match.js" */

/** @type {(id: string, me: KeySide) => void} */
export function openApartHelp(id, me) {
  const partner = capitalised(PARTNER[me]);
  openDialog(
    `Playing apart, as ${capitalised(me)}`,
    pointList([
      ["next", `${partner} scans their own page of game ${id}, and taps Play apart too.`],
      ["agent", `Say clues and guesses aloud. You both tap every guess: yours, and ${partner}’s.`],
      ["minus", "When the guesser stops, you both tap End turn."],
      ["tick", "Both phones show a sign of three digits. While it is the same, you are in step."],
      ["undo", "Compare signs before each Reveal. If they differ, tap the sign for help."],
    ]),
    button("Got it", closeDialog, "primary"),
  );
}

/** @type {(match: Match) => void} */
export function openOutOfStep(match) {
  openDialog(
    "When the signs differ",
    pointList([
      ["info", "Compare whose clue it is, the agents left, the tokens left and the settings."],
      ["next", "Whoever missed a guess or End turn taps it now."],
      ["undo", "Whoever tapped something wrong taps Undo, even if the game seems lost."],
      [
        "tick",
        "Still different? Whoever has the game right sends it, and the other opens the link.",
      ],
    ]),
    button("Send this game", () => openHandover(match), "primary"),
  );
}

/**
 * A game may have ended on this phone alone, and the key would spoil it.
 * @type {(match: Match, sign: number, showKey: () => void) => void}
 */
export function confirmInStep(match, sign, showKey) {
  openDialog(
    `Do both phones show ${sign}?`,
    element("p", {}, "If not, the game may not be over, and the key would spoil it."),
    element(
      "div.buttons",
      {},
      button("Yes, show it", showKey),
      button("No", () => openOutOfStep(match), "primary"),
    ),
  );
}
