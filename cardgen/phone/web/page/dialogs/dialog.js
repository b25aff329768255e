// The one dialog that may lie over the page.

import { addSpareEntry } from "../device/history.js";
import { button, element, iconButton } from "../parts/dom.js";
import { say } from "../parts/phrases.js";

/** @import { Children } from "../parts/dom.js" */

/**
 * Slide a dialog over the page, in place of any other. Gives the node that holds its content.
 * @type {(title: string, ...content: Children) => HTMLElement}
 */
export function openDialog(title, ...content) {
  closeDialog();
  addSpareEntry();
  const body = element("div.stack", {}, content);
  /** @type {HTMLDialogElement} */
  const dialog = element(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      onclick: (event) => event.target === dialog && closeDialog(),
    },
    element(
      "div.title",
      {},
      element("h2", {}, title),
      iconButton("close", say("button.close"), closeDialog),
    ),
    body,
  );
  document.body.appendChild(dialog).showModal();
  return body;
}

/**
 * An action that first closes the dialog.
 * @type {(action: () => void) => () => void}
 */
export function closing(action) {
  return () => {
    closeDialog();
    action();
  };
}

/**
 * Ask before something is cleared.
 * @type {(question: string, detail: string, answer: string, action: () => void) => void}
 */
export function confirmLoss(question, detail, answer, action) {
  const buttons = [
    button(say("button.keep"), closeDialog),
    button(answer, closing(action), "primary"),
  ];
  openDialog(question, element("p", {}, detail), element("div.buttons", {}, buttons));
}

export function closeDialog() {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
}
