// The page without a game: a box for a pasted code, and the games that this phone has saved.

import { CodeError, decode, encode } from "../../game/codes/code.js";
import { variantOf } from "../../game/rules/variants.js";
import { go } from "../device/history.js";
import { openDialog } from "../dialogs/dialog.js";
import { openHelp } from "../dialogs/help.js";
import { banner, button, element } from "../parts/dom.js";
import { languageChooser } from "../parts/languages.js";
import { say } from "../parts/phrases.js";
import { movesPart } from "../saving/link.js";
import { addressOf } from "../site.js";
import { anyKeyForm } from "./anykey.js";
import { showView } from "./frame.js";
import { gameList, gameWithId } from "./list.js";

/** @import { CardgenError } from "../../errors.js" */

/**
 * `error` says why the code in the address could not be read.
 * @type {(error?: CardgenError | null) => void}
 */
export function showHome(error = null) {
  const invitation = say("home.invitation");
  showView("home", "", [
    element(
      "header",
      {},
      element("img", { src: addressOf("icon.svg"), alt: "" }),
      element("div", {}, element("h1", {}, "cardgen"), element("p", {}, invitation)),
    ),
    codeForm(error),
    gameList(),
    element(
      "div.panel",
      {},
      button(say("any-key.title"), () => openDialog(say("any-key.title"), anyKeyForm()), "row"),
      button(say("home.duet-help"), () => openHelp(variantOf("duet")), "row"),
      button(say("home.classic-help"), () => openHelp(variantOf("classic")), "row"),
    ),
    languageChooser(),
  ]);
}

/** @type {(firstError: ?CardgenError) => Node} */
function codeForm(firstError) {
  const alert = element("div", { role: "alert" });
  /** @param {CardgenError} error */
  const complain = ({ cause, fix }) =>
    alert.replaceChildren(banner("bad", element("h2", {}, cause), fix));
  const box = element("input", {
    id: "code",
    type: "text",
    dir: "ltr",
    placeholder: "CG…",
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    try {
      const { game, role, inOrder } = decode(gameWithId(box.value) ?? box.value);
      go(encode(game, role, inOrder) + movesPart(box.value));
    } catch (error) {
      if (!(error instanceof CodeError)) throw error;
      complain(error);
    }
  };
  if (firstError) complain(firstError);
  return element(
    "form.stack",
    { onsubmit },
    alert,
    element("label", { for: "code" }, say("home.code-label")),
    element("div.entry", {}, box, element("button.primary", {}, say("home.open-button"))),
  );
}
