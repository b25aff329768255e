// The one dialog that may lie over the page.

import { element, iconButton } from "../parts/dom.js";

/** @import { Children } from "../parts/dom.js" */

/**
 * Slide a dialog over the page, in place of any other. Gives the node that holds its content.
 * @type {(title: string, ...content: Children) => HTMLElement}
 */
export function openDialog(title, ...content) {
  closeDialog();
  const body = element("div.stack", {}, content);
  /** @type {HTMLDialogElement} */
  const dialog = element(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      onclick: (event) => event.target === dialog && closeDialog(),
    },
    element("div.title", {}, element("h2", {}, title), iconButton("close", "Close", closeDialog)),
    body,
  );
  document.body.appendChild(dialog).showModal();
  return body;
}

export function closeDialog() {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
}
