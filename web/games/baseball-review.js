// The review of a game of baseball: what each guess was worth, and what it left open.

import { t } from "../lib/catalogue.js";
import { note } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { digitGrid, openGrid } from "./digit-grid.js";
import { scoredLine } from "./plates.js";

/** @import {Score} from "./plates.js" */
/** @typedef {Score & {move: string, before: number, remaining: number, contradicts: number | null, grid: string[], verdict: string, says: string[]}} Reviewed */

/** @param {Reviewed} one @param {number} index @param {Reviewed[]} moves */
function inningView(one, index, moves) {
  const { move, verdict, says, contradicts, grid } = one;
  const earlier = moves[index - 1]?.grid ?? openGrid(move.length);
  const clue = contradicts && moves[contradicts - 1];
  return h(
    "li.innings.board",
    { class: [verdict, move.length > 3 && "four"], measured: true },
    scoredLine(index + 1, move, one),
    h("p", {}, h("b.verdict", {}, t(`verdict_${verdict}`)), " ", says.join(" ")),
    // The inning that rules the guess out, under the sentence that says so.
    clue && h("div.clash", {}, scoredLine(contradicts, clue.move, clue)),
    verdict !== "home_run" && [note(t("secrets_left", one)), digitGrid(grid, earlier)],
  );
}

/** @param {{moves: Reviewed[]}} review */
export const baseballReview = ({ moves }) =>
  moves.length > 0 && [note(t("grid_key")), h("ol.review.stack", {}, moves.map(inningView))];
