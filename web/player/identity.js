// Whom this tab, and this browser, can come back as.
//
// | Who            | Kept for             | A new tab                   |
// | -------------- | -------------------- | --------------------------- |
// | The tab's own  | this tab's visit     | knows nothing of them       |
// | The visitor    | the browser's visit  | asks whether it is them     |
// | The remembered | good                 | is them, as it is their own |

import { serverTime } from "../lib/server.js";
import { load, save } from "../lib/storage.js";

/**
 * A player, and what they were doing. Of a remembered one, only the name and the code are known.
 * @typedef {object} Identity
 * @property {string} name
 * @property {string} code
 * @property {boolean} [isGuest] the server forgets them when it stops
 * @property {boolean} [isNameless] they have the random name that they came with
 * @property {boolean} [isStranger] they have said that they are someone else
 * @property {number | null} [lesson] for a pupil, whose code ends with it
 * @property {boolean} [inGame]
 * @property {boolean} [atResult]
 * @property {number | null} [contest]
 * @property {string | null} [retake] the line that gets back what the server does not hold
 * @property {{name: string, lesson?: number} | null} [claim] which ends with its connection
 * @property {import("./state.js").Visit} [visit]
 */

/** A browser can reopen a closed tab days later, or wake with it open, for someone else. */
const VISIT_MS = 30 * 60 * 1000;
/** How often the browser's store is told that its visitor is still there. */
const VISITOR_REFRESH_MS = 10_000;

/** @type {{value: any, seen: number} | null} this tab's player, and when the page last ran */
let inTab = load("sessionStorage", "player");
/** What this tab last wrote of the visitor. */
let written = { text: "", at: 0 };

/** A tab's player survives a reload, but not half an hour in which the page did not run. */
export const hasLapsed = () => inTab !== null && serverTime() - inTab.seen >= VISIT_MS;

export const tabPlayer = () => (hasLapsed() ? null : (inTab?.value ?? null));

/** Call it often, to show that the visit goes on. @param {unknown} value */
export function setTabPlayer(value) {
  inTab = value === null ? null : { value, seen: serverTime() };
  save("sessionStorage", "player", inTab);
}

/** @param {Identity} player */
export function keepInTab(player) {
  const kept = tabPlayer();
  const signOuts = kept?.code === player.code ? kept.signOuts : signOutsOf(player.code);
  setTabPlayer({ ...player, signOuts });
}

/** Call it often, for a player who has something to lose if the tab closes. @param {Identity} player */
export function keepAsVisitor(player) {
  const text = JSON.stringify(player);
  if (text === written.text && serverTime() - written.at < VISITOR_REFRESH_MS) return;
  written = { text, at: serverTime() };
  save("localStorage", "visitor", { value: player, seen: written.at });
}

/**
 * Whoever last played in this browser, unless their visit is over. A pupil's lasts for the lesson.
 * @param {number | undefined} lesson the one that is on now @returns {Identity | null}
 */
export function visitor(lesson) {
  const { value, seen } = load("localStorage", "visitor") ?? {};
  if (value?.lesson ? value.lesson === lesson : serverTime() - seen < VISIT_MS) return value;
  save("localStorage", "visitor", null);
  return null;
}

export const mayHaveVisitor = () => load("localStorage", "visitor") !== null;

/** @param {string} code */
export function dropVisitor(code) {
  written = { text: "", at: 0 };
  if (load("localStorage", "visitor")?.value.code === code) save("localStorage", "visitor", null);
}

/** @returns {Identity | null} */
export const remembered = () => load("localStorage", "player");

/** @param {string} code */
export const isRemembered = (code) => remembered()?.code === code;

/** @param {{name: string, code: string} | null} player */
export function remember(player) {
  save("localStorage", "player", player && { name: player.name, code: player.code });
}

/** No new tab will be this player. @param {{name: string, code: string}} player whose code may have been replaced since */
export function stopKeeping({ name, code }) {
  if (isRemembered(code) || remembered()?.name === name) remember(null);
  dropVisitor(code);
}

/** The same in every tab, so that the server can tell one browser from the next at an address. */
export function browserToken() {
  const token =
    load("localStorage", "browser") ?? crypto.getRandomValues(new Uint32Array(3)).join("");
  save("localStorage", "browser", token);
  return token;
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
