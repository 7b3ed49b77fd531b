// A few names in a line, each of which can be tapped.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { manage } from "./manage.js";

/** The tiles have the rest. */
const MOST_NAMES = 6;

/** @param {number} count how many were left out */
export const andMore = (count) => count > 0 && h("span.note", {}, t("panel_more", { count }));

/** @param {string} heading @param {{name: string}[]} people */
export function namesLine(heading, people) {
  if (people.length === 0) return null;
  const links = people
    .slice(0, MOST_NAMES)
    .map(({ name }) => ui.button(name, () => manage(name), { class: "link", key: name }));
  return h(
    "div.name-line",
    { role: "group", "aria-label": heading },
    h("h3", {}, `${heading} (${people.length})`),
    links,
    andMore(people.length - MOST_NAMES),
  );
}
