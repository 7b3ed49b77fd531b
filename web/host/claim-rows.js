// Where each claim stands in the list. A row must not move while a finger is on its way to it.
//
// So new claims go last, and one that is over keeps its place until the host has stopped tapping.
// Whenever rows do appear or move, they take no tap for a moment.

import { redraw } from "../lib/shell.js";

/** @import {Claim} from "../lib/protocol.js" */
/**
 * @typedef {object} ClaimRow
 * @property {number} id
 * @property {Claim} claim
 * @property {number} steadyFrom by `performance.now()`
 * @property {boolean} isOver
 * @property {"admit" | "deny" | null} answer the one that this panel gave
 */

const SETTLE_MS = 700;
const LINGER_MS = 3000;

/** @type {ClaimRow[]} */
let rows = [];
let lastId = 0;
let sweeper = 0;

export const claimRows = () => rows;

/** @param {ClaimRow} row */
export const takesTaps = (row) => !row.isOver && performance.now() >= row.steadyFrom;

/** @param {Claim} one @param {Claim} other */
const isSameClaim = (one, other) => one.name === other.name && one.by === other.by;

/** @param {ClaimRow[]} moved */
function unsettle(moved) {
  for (const row of moved) row.steadyFrom = performance.now() + SETTLE_MS;
  // A timer may fire a little early.
  setTimeout(redraw, SETTLE_MS + 20);
}

/** Puts off closing the gaps. Call it whenever the host touches the list. */
export function holdStill() {
  clearTimeout(sweeper);
  sweeper = setTimeout(closeGaps, LINGER_MS);
}

function closeGaps() {
  if (!rows.some((row) => row.isOver)) return;
  rows = rows.filter((row) => !row.isOver);
  unsettle(rows);
  redraw();
}

/** @param {Claim[]} waiting all that the server has now */
export function noteClaims(waiting) {
  for (const row of rows) {
    if (row.isOver || waiting.some((claim) => isSameClaim(claim, row.claim))) continue;
    row.isOver = true;
    holdStill();
  }
  for (const claim of waiting) {
    const row = rows.find((one) => !one.isOver && isSameClaim(one.claim, claim));
    if (!row) {
      rows.push({ id: ++lastId, claim, steadyFrom: 0, isOver: false, answer: null });
      unsettle(rows.slice(-1));
    } else if (row.claim.in_use !== claim.in_use || row.claim.claimed !== claim.claimed) {
      // The row says something else now, and so may push down those below it.
      row.claim = claim;
      unsettle(rows.slice(rows.indexOf(row)));
    }
  }
}

export function forgetClaims() {
  rows = [];
}
