// The browser's two stores. Either may be switched off or full, and the page must work anyway.

import { serverTime } from "./server.js";

/** @typedef {"sessionStorage" | "localStorage"} Store this tab's, or the whole browser's */

/** @param {Store} store @param {string} key @returns {any} */
export function load(store, key) {
  try {
    return JSON.parse(window[store].getItem(`dugout.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Store} store @param {string} key @param {unknown} value `null` removes it */
export function save(store, key, value) {
  try {
    if (value === null) window[store].removeItem(`dugout.${key}`);
    else window[store].setItem(`dugout.${key}`, JSON.stringify(value));
  } catch {
    // It then lasts only until the page is reloaded.
  }
}

/** A browser can reopen a closed tab days later, or wake with it open, for someone else. */
const VISIT_MS = 30 * 60 * 1000;

/** A secret that lasts over a reload, but not over half an hour in which the page did not run. */
export class VisitSecret {
  #key;
  /** @type {{value: any, seen: number} | null} */
  #kept;

  /** @param {string} key */
  constructor(key) {
    this.#key = key;
    this.#kept = load("sessionStorage", key);
  }

  get hasLapsed() {
    return this.#kept !== null && serverTime() - this.#kept.seen >= VISIT_MS;
  }

  /** @returns {any} */
  get() {
    return this.hasLapsed ? null : (this.#kept?.value ?? null);
  }

  /** Call it often, to show that the visit goes on. @param {unknown} value */
  set(value) {
    this.#kept = value === null ? null : { value, seen: serverTime() };
    save("sessionStorage", this.#key, this.#kept);
  }
}
