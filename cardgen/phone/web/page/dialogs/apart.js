// Playing with a phone each: how it goes, and what to do when the phones disagree.

import { PARTNER } from "../../game/referee/duet.js";
import { button, element } from "../parts/dom.js";
import { called, say } from "../parts/phrases.js";
import { closeDialog, openDialog } from "./dialog.js";
import { openHandover } from "./handover.js";
import { pointList } from "./help.js";

/** @import { KeySide } from "../../game/rules/variants.js" */
/** @import { Match } from "../saving/match.js" */

/** @type {(id: string, me: KeySide) => void} */
export function openApartHelp(id, me) {
  const player = called(PARTNER[me]);
  openDialog(
    say("apart.title", { player: called(me) }),
    pointList([
      ["next", say("apart.partner-scans", { player, id })],
      ["agent", say("apart.both-guess", { player })],
      ["minus", say("apart.both-stop")],
      ["tick", say("apart.sign")],
      ["undo", say("apart.compare")],
    ]),
    button(say("apart.got-it-button"), closeDialog, "primary"),
  );
}

/** @type {(match: Match) => void} */
export function openOutOfStep(match) {
  openDialog(
    say("signs.title"),
    pointList([
      ["info", say("signs.compare")],
      ["next", say("signs.catch-up")],
      ["undo", say("signs.undo")],
      ["tick", say("signs.send")],
    ]),
    button(say("send.title"), () => openHandover(match), "primary"),
  );
}

/**
 * A game may have ended on this phone alone, and the key would spoil it.
 * @type {(match: Match, sign: number, showKey: () => void) => void}
 */
export function confirmInStep(match, sign, showKey) {
  openDialog(
    say("signs.question", { sign }),
    element("p", {}, say("signs.warning")),
    element(
      "div.buttons",
      {},
      button(say("signs.yes-button"), showKey),
      button(say("signs.no-button"), () => openOutOfStep(match), "primary"),
    ),
  );
}
