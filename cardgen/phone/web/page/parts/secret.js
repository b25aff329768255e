// A face of a key shows when it is scanned or asked for, and at no other time: a phone is shared.

import { refresh } from "../device/history.js";
import { button, element } from "./dom.js";
import { say } from "./phrases.js";

/** @import { Role } from "../../game/rules/keys.js" */

/**
 * What stands in place of a face that is come back to.
 * @type {(role: Role, show: () => void) => Node}
 */
export function hiddenFace(role, show) {
  return element(
    "div.hidden.panel",
    {},
    element("p", {}, say("face.hidden", { role })),
    button(say("face.show-button", { role }), show),
  );
}

// Whoever next unlocks the phone, or closes a later tab, may be the other player.
document.addEventListener("visibilitychange", () => {
  if (document.hidden && document.querySelector("main .key")) refresh();
});
