// The browser's two stores. Either may be switched off or full, and the page must work anyway.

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
