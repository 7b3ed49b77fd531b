// X and O, and the grid of nine, for the games that are played with them.

import { h } from "../lib/dom.js";

/** By seat. */
export const MARKS = "XO";
/** In reading order. */
export const NINE = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const LINES = ["123", "456", "789", "147", "258", "369", "159", "357"];

/** @param {string} mark */
export function drawing(mark) {
  const d = mark === "X" ? "M6 6l12 12M18 6L6 18" : "M12 5a7 7 0 1 0 .01 0";
  const props = { class: mark, viewBox: "0 0 24 24", "aria-hidden": true };
  return h("svg.mark", props, h("path", { d, pathLength: 1 }));
}

/** The largest square that fits. @param {import("../lib/dom.js").Child} square */
export const squareSpace = (square) => h("div.grid-space", { measured: true }, square);

/** @param {number} seat */
export const seatMark = (seat) => [drawing(MARKS[seat]), h("span.unseen", {}, MARKS[seat])];

/** Each three in a row, as its digits. @param {string} nine a character for each place */
export function winningLines(nine) {
  const marks = (/** @type {string} */ line) => [...line].map((n) => nine[+n - 1]).join("");
  return LINES.filter((line) => ["XXX", "OOO"].includes(marks(line)));
}

/** @param {number[]} moves all so far @param {number} place */
export const markAt = (moves, place) => MARKS[moves.indexOf(place) % 2] ?? ".";

/** @param {number[]} moves all so far */
export const lastMark = (moves) => MARKS[(moves.length + 1) % 2];
