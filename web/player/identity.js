// Who this tab plays as, kept so that it can come back as the same player.
//
// It is the tab's own, so two tabs are two players and a closed one leaves nobody behind. Only a
// registered player who asks to be remembered is kept for the whole browser.

import { serverTime } from "../lib/server.js";
import { load, save } from "../lib/storage.js";

/** @typedef {{name: string, code: string, inGame: boolean, contest: number | null, retake: string | null}} Identity */

/** A browser can reopen a closed tab days later, or wake with it open, for someone else. */
const VISIT_MS = 30 * 60 * 1000;

/** @type {{value: any, seen: number} | null} this tab's player, and when the page last ran */
let visit = load("sessionStorage", "player");

/** A tab's player survives a reload, but not half an hour in which the page did not run. */
export const hasLapsed = () => visit !== null && serverTime() - visit.seen >= VISIT_MS;

export const tabPlayer = () => (hasLapsed() ? null : (visit?.value ?? null));

/** Call it often, to show that the visit goes on. @param {unknown} value */
export function setTabPlayer(value) {
  visit = value === null ? null : { value, seen: serverTime() };
  save("sessionStorage", "player", visit);
}

/** @returns {Identity | null} */
export const recall = () => tabPlayer() ?? load("localStorage", "player");

/** @param {Identity} player */
export function keepInTab(player) {
  const kept = tabPlayer();
  const signOuts = kept?.code === player.code ? kept.signOuts : signOutsOf(player.code);
  setTabPlayer({ ...player, signOuts });
}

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

// Another tab may be the same player, and be asleep, offline or closed until it is restored. So the
// browser counts each player's sign-outs, and a tab notes the count when it becomes that player.

/**
 * A short hash of a code, used as its key in storage, which the next user could read. It cannot
 * give the code away, since billions of codes share each hash.
 * @param {string} code
 */
function fingerprint(code) {
  return [...code].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 65521, 0);
}

/** @param {string} code @returns {number} */
const signOutsOf = (code) => load("localStorage", "sign_outs")?.[fingerprint(code)] ?? 0;

/** Signs this tab's player out of every tab. */
export function countSignOut() {
  const code = tabPlayer()?.code;
  if (!code) return;
  const counts = {
    ...load("localStorage", "sign_outs"),
    [fingerprint(code)]: signOutsOf(code) + 1,
  };
  save("localStorage", "sign_outs", counts);
}

export function isSignedOut() {
  const kept = tabPlayer();
  return kept !== null && signOutsOf(kept.code) > (kept.signOuts ?? 0);
}
