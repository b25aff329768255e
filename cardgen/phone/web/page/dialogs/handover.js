// Sending a game in progress to another phone.

import { button, element } from "../parts/dom.js";
import { say } from "../parts/phrases.js";
import { linkTo } from "../saving/link.js";
import { openDialog } from "./dialog.js";

/** @import { Match } from "../saving/match.js" */

/** @type {(match: Match) => void} */
export function openHandover(match) {
  const url = linkTo(match);
  const box = element("input", {
    id: "link",
    type: "text",
    dir: "ltr",
    readonly: true,
    value: url,
  });
  const note = element("p.note", { role: "status" });
  // The clipboard's own interface is missing on plain HTTP, which is how `serve` is reached.
  const copy = () => {
    box.select();
    note.textContent = document.execCommand("copy") ? say("send.copied") : say("send.not-copied");
  };
  const share = () => navigator.share({ url }).catch(() => {});
  openDialog(
    say("send.title"),
    element("p", {}, say("send.detail")),
    element("label", { for: "link" }, say("send.link-label")),
    box,
    element(
      "div.buttons",
      {},
      "share" in navigator && button(say("send.share-button"), share),
      button(say("send.copy-button"), copy, "primary"),
    ),
    note,
  );
}
