// The review of a game of X and O: each of the player's own mistakes, on the board as it was.

import { t } from "../lib/catalogue.js";
import { note } from "../lib/controls.js";
import { h } from "../lib/dom.js";

/** @import {Child} from "../lib/dom.js" */
/** @typedef {{move: string, best: string | null, says: string[]}} Reviewed */

/** A position to look at, beside words that say the same. @param {Child} board */
export const figure = (board) => h("div.figure", { "aria-hidden": true }, board);

/**
 * @param {Reviewed[]} reviewed every move of the game
 * @param {(moves: number[], better?: number) => Child} draw the board after those moves. If there
 *   is a better one, it was for the last of them.
 */
export function mistakesView(reviewed, draw) {
  const moves = reviewed.map(({ move }) => Number(move));
  const mistake = (/** @type {Reviewed} */ { says, best }, /** @type {number} */ index) =>
    says.length > 0 &&
    h(
      "li.stack",
      {},
      h("p", {}, says.join(" ")),
      figure(draw(moves.slice(0, index + 1), Number(best))),
    );
  const mistakes = reviewed.map(mistake).filter(Boolean);
  if (mistakes.length === 0) return figure(draw(moves));
  return [note(t("mistakes_key")), h("ol.mistakes.stack", {}, mistakes)];
}
