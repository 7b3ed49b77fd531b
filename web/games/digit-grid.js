// A picture of what is still open in number baseball: for each place, the digits that may be there.

import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";

/** In the order of the keypad. */
export const DIGITS = [..."1234567890"];

/**
 * The places stand side by side, as they do in the number.
 * @param {string[]} grid for each place, its possible digits
 * @param {string[]} [earlier] the grid before the latest clue, so that what it ruled out is marked
 */
export function digitGrid(grid, earlier = grid) {
  const place = (/** @type {string} */ open, /** @type {number} */ index) => {
    const kind = (/** @type {string} */ digit) =>
      open.includes(digit) ? "open" : earlier[index].includes(digit) && "struck";
    const digits = DIGITS.map((digit) => h("b", { class: kind(digit) }, digit));
    return h("span", { class: open.length === 1 && "settled" }, digits);
  };
  const spoken = grid.map((open, i) =>
    t("place_may_be", { n: i + 1, digits: [...open].join(", ") }),
  );
  const props = { role: "img", "aria-label": spoken.join(" "), translate: "no" };
  return h("div.digit-grid", props, grid.map(place));
}

/** The grid before any clue, when all that is known is that no secret starts with 0. @param {number} places */
export const openGrid = (places) =>
  Array.from({ length: places }, (_, index) => (index === 0 ? "123456789" : "0123456789"));
