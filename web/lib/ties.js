// Why entrants on the same points have different places.

import { t } from "./catalogue.js";
import { clockText } from "./countdown.js";
import { h } from "./dom.js";

/** @import {Row} from "./protocol.js" */

/** With hundredths, since two who tie often finish in the same second. @param {number} seconds */
function stopwatchText(seconds) {
  const hundredths = Math.floor(Math.round(seconds * 1000) / 10) % 100;
  return `${clockText(seconds)}.${String(hundredths).padStart(2, "0")}`;
}

/** What set the row apart from others on the same points, with the figure. @param {Row} row */
export function tieMark({ decided_by, seconds, tiebreak }) {
  if (!decided_by) return null;
  const figure = decided_by === "time" ? stopwatchText(seconds ?? 0) : tiebreak;
  return h("small.tie-mark", {}, t(`tie_${decided_by}`, { figure }));
}

/** The rule behind each of those marks, once. @param {Row[]} rows */
export function tieRules(rows) {
  const reasons = new Set(rows.map((row) => row.decided_by).filter(Boolean));
  return [...reasons].map((reason) => t(`tie_rule_${reason}`)).join(" ");
}
