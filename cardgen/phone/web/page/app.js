// The page's entry: it shows the screen that the address and the history's entry ask for.

import { CardgenError } from "../errors.js";
import { decode } from "../game/codes/code.js";
import { defects } from "../game/rules/keys.js";
import { ignoreDoubleTaps } from "./device/doubletap.js";
import { followHistory, place } from "./device/history.js";
import { loadFirstLanguage } from "./device/language.js";
import { workOffline } from "./device/offline.js";
import { watchGame } from "./device/watch.js";
import { closeDialog } from "./dialogs/dialog.js";
import { announce } from "./parts/dom.js";
import { fitWords } from "./parts/fitting.js";
import { linkedMoves } from "./saving/link.js";
import { Match } from "./saving/match.js";
import { followTheme } from "./saving/preferences.js";
import { recall } from "./saving/recall.js";
import { showAnyKey } from "./views/anykey.js";
import { showFace } from "./views/face.js";
import { showHandover } from "./views/handover.js";
import { showHome } from "./views/home.js";
import { showLookup } from "./views/lookup.js";
import { isStanding, showStanding } from "./views/standing.js";
import { showTable } from "./views/table.js";

/** @type {(isReturn: boolean) => void} */
function route(isReturn) {
  closeDialog();
  announce();
  scrollTo(0, 0);
  watchGame(null);
  try {
    if (location.hash) showCode(isReturn);
    else if (place().screen) showAnyKey(isReturn);
    else showHome();
  } catch (error) {
    if (!(error instanceof CardgenError)) throw error;
    showHome(error);
  }
}

/** @type {(isReturn: boolean) => void} */
function showCode(isReturn) {
  const card = decode(location.hash);
  const game = recall(card.game);
  const isLookup = place().screen === "lookup";
  if (card.role !== "table" || defects(game.key).length) {
    return isLookup ? showLookup(game, 0) : showFace({ ...card, game }, isReturn);
  }
  const match = new Match(game);
  const handed = linkedMoves(location.hash, card.game, game);
  if (handed) return showHandover(match, handed);
  if (!isStanding(match)) return showStanding(match);
  return isLookup ? showLookup(game, match.state.options.rotation) : showTable(match);
}

followTheme();
loadFirstLanguage().then((isLoaded) => isLoaded && followHistory(route));
ignoreDoubleTaps();
addEventListener("resize", fitWords);
// A game is never interrupted: it gets the new version with its next scan or reload.
workOffline(() => document.querySelector("main.home") && location.reload());
