// The page's entry: it shows the view that the code in the address asks for.

import { CodeError, decode } from "../code.js";
import { defects } from "../keys.js";
import { announce, closeSheet } from "./dom.js";
import { ignoreDoubleTaps } from "./doubletap.js";
import { showFace } from "./face.js";
import { showHome } from "./home.js";
import { workOffline } from "./offline.js";
import { followTheme } from "./preferences.js";
import { recall } from "./recall.js";
import { showTable } from "./table.js";
import { fitWords } from "./tiles.js";
import { watchGame } from "./watch.js";

function route() {
  closeSheet();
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
