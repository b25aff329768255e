// One game has one save on a phone, whether or not the code that was scanned holds its words.

import { encode } from "../../game/codes/code.js";
import { nameCell, withoutWords } from "../../game/rules/board.js";
import { forgetGame, hasRecord, loadGame, outlastsPage, saveGame, savedGames } from "./games.js";

/** @import { Game } from "../../game/rules/board.js" */

/**
 * The game to show for a scanned one: with its words, if this phone knows them.
 * @type {(game: Game) => Game}
 */
export function recall(game) {
  if (game.words) takeOverSave(game);
  if (!game.boardId) return game;
  /** @param {Game} other */
  const bareCode = (other) => encode(withoutWords(other), "table");
  return savedGames().find((other) => other.words && bareCode(other) === bareCode(game)) ?? game;
}

/**
 * A move that was made by cell numbers, for the game with its words: a number may be one of them.
 * @type {(game: Game, line: string) => string}
 */
export function withWords(game, line) {
  const pick = /^((?:guess|cover) (?:\w+ )?)(\d+)$/;
  return String(line).replace(pick, (_, move, cell) => move + nameCell(game, Number(cell)));
}

/**
 * A game that was begun by its cell numbers goes on with its words.
 * @type {(game: Game) => void}
 */
function takeOverSave(game) {
  const begun = loadGame(withoutWords(game));
  if (!Array.isArray(begun?.steps) || hasRecord(game)) return;
  const steps = begun.steps.map((step) => [step].flat().map((line) => withWords(game, line)));
  saveGame(game, { ...begun, steps });
  if (outlastsPage(game)) forgetGame(withoutWords(game));
}
