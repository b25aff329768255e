// A face of a key shows when it is scanned or asked for, and at no other time: a phone is shared.

import { refresh } from "../device/history.js";
import { button, element } from "./dom.js";

/** @import { Role } from "../../game/rules/keys.js" */

/** @type {Partial<Record<Role, string>>} */
const READERS = { a: "player A", b: "player B", spymaster: "the spymasters" };

/**
 * What stands in place of a face that is come back to.
 * @type {(role: Role, show: () => void) => Node}
 */
export function hiddenFace(role, show) {
  const name = role === "spymaster" ? "the key" : `side ${role.toUpperCase()}`;
  return element(
    "div.hidden.panel",
    {},
    element("p", {}, `The colours are hidden. Only ${READERS[role]} may look.`),
    button(`Show ${name}`, show),
  );
}

// Whoever next unlocks the phone, or closes a later tab, may be the other player.
document.addEventListener("visibilitychange", () => {
  if (document.hidden && document.querySelector("main .key")) refresh();
});
