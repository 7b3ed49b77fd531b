// Who this tab plays as, kept so that it can come back as the same player.
//
// It is the tab's own, so two tabs are two players and a closed one leaves nobody behind. Only a
// registered player who asks to be remembered is kept for the whole browser.

import { load, save, VisitSecret } from "../lib/storage.js";

/** @typedef {{name: string, code: string, inGame: boolean, contest: number | null, retake: string | null}} Identity */

export const thisTab = new VisitSecret("player");

/** @returns {Identity | null} */
export const recall = () => thisTab.get() ?? load("localStorage", "player");

/** @param {string} code */
export const isRemembered = (code) => load("localStorage", "player")?.code === code;

/** @param {{name: string, code: string} | null} player */
export function remember(player) {
  save("localStorage", "player", player && { name: player.name, code: player.code });
}

/** @param {{name: string, code: string}} player whose code may have been replaced since */
export function stopRemembering({ name, code }) {
  if (isRemembered(code) || load("localStorage", "player")?.name === name) remember(null);
}
