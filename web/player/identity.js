// Who this tab plays as, kept so that it can come back as the same player.
//
// It is the tab's own, so two tabs are two players and a closed one leaves nobody behind. Only a
// registered player who asks to be remembered is kept for the whole browser.

import { load, save } from "../lib/storage.js";

/** @typedef {{name: string, code: string, inGame: boolean, contest: number | null}} Identity */

/** As long as the server waits. A browser can reopen a closed tab days later, for someone else. */
const LASTS_MS = 30 * 60 * 1000;

/** @returns {Identity | null} */
export function recall() {
  const own = load("sessionStorage", "player");
  return own && Date.now() - own.seen < LASTS_MS ? own : load("localStorage", "player");
}

/** @param {Identity} identity */
export function keep(identity) {
  save("sessionStorage", "player", { ...identity, seen: Date.now() });
}

/** @param {string} code */
export const isRemembered = (code) => load("localStorage", "player")?.code === code;

/** @param {{name: string, code: string} | null} player */
export function remember(player) {
  save("localStorage", "player", player && { name: player.name, code: player.code });
}

export function forgetInThisTab() {
  save("sessionStorage", "player", null);
}
