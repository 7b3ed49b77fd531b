// Asking for a review, and the dialog that it is read in.

import { moduleOf, wordFor } from "../games/registry.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { openDialog } from "../lib/shell.js";
import { connection } from "./session.js";

/** @param {string} line */
async function showReview(line) {
  const review = (await connection.act(line))?.find("review");
  if (!review) return;
  openDialog(wordFor(review.game, "review"), () => [
    h(
      "div.summary",
      {},
      review.summary.map((sentence) => h("p", {}, sentence)),
    ),
    moduleOf(review.game).review(review),
  ]);
}

/**
 * @param {string} label
 * @param {number | "round"} [id] of a stored game, if it is not for the last one
 */
export const reviewButton = (label, id) =>
  button(label, () => showReview(id ? `review ${id}` : "review"));
