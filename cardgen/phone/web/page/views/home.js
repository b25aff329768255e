// The page without a game: a box for a pasted code, and the games that this phone has saved.

import { CodeError, decode, encode } from "../../game/codes/code.js";
import { variantOf } from "../../game/rules/variants.js";
import { openHelp } from "../dialogs/help.js";
import { banner, button, element, icon } from "../parts/dom.js";
import { savedGames } from "../saving/storage.js";
import { gameName, showView } from "./frame.js";

/** @import { ListedGame } from "../saving/storage.js" */

const GAMES_LISTED = 5;

/**
 * `error` says why the code in the address could not be read.
 * @type {(error?: CodeError | null) => void}
 */
export function showHome(error = null) {
  const games = savedGames().slice(0, GAMES_LISTED).map(savedGameRow);
  showView("home", "", [
    element(
      "header",
      {},
      element("img", { src: "icon.svg", alt: "" }),
      element("h1", {}, "cardgen"),
      element(
        "p",
        {},
        "Scan a key with your phone’s camera to check it, or a board to referee the game.",
      ),
    ),
    codeForm(error),
    games.length > 0 &&
      element("section", {}, element("h2", {}, "Your games"), element("div.panel", {}, games)),
    element(
      "div.panel",
      {},
      button("How to play Duet", () => openHelp(variantOf("duet")), "row"),
      button("How to play the classic game", () => openHelp(variantOf("classic")), "row"),
    ),
  ]);
}

/** @type {(firstError: ?CodeError) => Node} */
function codeForm(firstError) {
  const alert = element("div", { role: "alert" });
  /** @param {CodeError} error */
  const complain = ({ cause, fix }) =>
    alert.replaceChildren(banner("bad", element("h2", {}, cause), fix));
  const box = element("input", {
    id: "code",
    type: "text",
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
      const { game, role, inOrder } = decode(box.value);
      location.hash = encode(game, role, inOrder);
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
    element("label", { for: "code" }, "Paste a code or its address"),
    element("div.entry", {}, box, element("button.primary", {}, "Open")),
  );
}

/**
 * A button, because a link would put the code, and so the key, into the page.
 * @type {(listed: ListedGame) => Node}
 */
function savedGameRow({ code, game, saved }) {
  const day = new Date(saved).toLocaleDateString([], { dateStyle: "medium" });
  const words = (game.words ?? []).slice(0, 3).map((word) => [" · ", element("bdi", {}, word)]);
  return element(
    "button.row",
    { type: "button", onclick: () => (location.hash = code) },
    element("span", {}, gameName(game), element("small", {}, day, words)),
    icon("next"),
  );
}
