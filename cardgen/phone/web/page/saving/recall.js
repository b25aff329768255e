// One game has one save on a phone, whether or not the code that was scanned holds its words.

import { encode } from "../../game/codes/code.js";
import { formatMove, parseMove } from "../../game/referee/moves.js";
import { nameCell, withoutWords } from "../../game/rules/board.js";
import { forgetGame, loadGame, saveGame, savedGames } from "./storage.js";

/** @import { Game } from "../../game/rules/board.js" */

/**
 * The game to show for a scanned one: with its words, if this phone knows them.
 * @type {(game: Game) => Game}
 */
export function recall(game) {
  if (game.words) takeOverSave(game);
  if (!game.boardId) return game;
  /** @param {Game} other */
  const isSame = (other) => other.words && bareCode(other) === bareCode(game);
  return savedGames().find((saved) => isSame(saved.game))?.game ?? game;
}

/** @type {(game: Game) => string} */
function bareCode(game) {
  return encode(withoutWords(game), "table");
}

/**
 * A game that was begun by its cell numbers goes on with its words.
 * @type {(game: Game) => void}
 */
function takeOverSave(game) {
  const code = encode(game, "table");
  const begun = loadGame(bareCode(game));
  if (!Array.isArray(begun?.moves) || loadGame(code)) return;
  // A number in a move may be another cell's word.
  /** @param {string} line */
  const renamed = (line) =>
    /^(guess|cover)/.test(line)
      ? formatMove({ ...parseMove(line), word: nameCell(game, Number(parseMove(line).word)) })
      : line;
  if (saveGame(code, begun.options, begun.moves.map(renamed))) forgetGame(bareCode(game));
}
