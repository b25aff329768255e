// The page's entry: it shows the view that the code in the address asks for.

import { CodeError, decode } from "../game/codes/code.js";
import { defects } from "../game/rules/keys.js";
import { ignoreDoubleTaps } from "./device/doubletap.js";
import { workOffline } from "./device/offline.js";
import { watchGame } from "./device/watch.js";
import { closeDialog } from "./dialogs/dialog.js";
import { announce } from "./parts/dom.js";
import { fitWords } from "./parts/tiles.js";
import { followTheme } from "./saving/preferences.js";
import { recall } from "./saving/recall.js";
import { showFace } from "./views/face.js";
import { showHome } from "./views/home.js";
import { showTable } from "./views/table.js";

function route() {
  closeDialog();
  announce();
  scrollTo(0, 0);
  watchGame(null);
  if (!location.hash) return showHome();
  try {
    const { game: scanned, role, inOrder } = decode(location.hash);
    const game = recall(scanned);
    if (role === "table" && !defects(game.key).length) showTable(game);
    else showFace(game, role, inOrder);
  } catch (error) {
    if (!(error instanceof CodeError)) throw error;
    showHome(error);
  }
}

followTheme();
route();
addEventListener("hashchange", route);
ignoreDoubleTaps();
// Safari never fires "loadingdone". Without the font, the words are already fitted.
document.fonts.load("600 1em Words").then(fitWords, () => {});
// A game is never interrupted: it gets the new version with its next scan or reload.
workOffline(() => document.querySelector("main.home") && location.reload());
