// Sending a game in progress to another phone.

import { button, element } from "../parts/dom.js";
import { linkTo } from "../saving/link.js";
import { openDialog } from "./dialog.js";

/** @import { Match } from "../saving/match.js" */

/** @type {(match: Match) => void} */
export function openHandover(match) {
  const url = linkTo(match);
  const box = element("input", { id: "link", type: "text", readonly: true, value: url });
  const note = element("p.note", { role: "status" });
  // The clipboard's own interface is missing on plain HTTP, which is how `serve` is reached.
  const copy = () => {
    box.select();
    note.textContent = document.execCommand("copy") ? "Copied." : "Copy the link from the box.";
  };
  const share = () => navigator.share({ url }).catch(() => {});
  openDialog(
    "Send this game",
    element(
      "p",
      {},
      "The link opens the game as it stands now, on any phone. It shows no hidden colour. ",
      "Keep it, too, for a game that must wait: Safari forgets games after a week.",
    ),
    element("label", { for: "link" }, "Link"),
    box,
    element(
      "div.buttons",
      {},
      "share" in navigator && button("Share", share),
      button("Copy the link", copy, "primary"),
    ),
    note,
  );
}
