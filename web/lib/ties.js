// Why entrants on the same points have different places.

import { t } from "./catalogue.js";
import { clockText } from "./countdown.js";
import { h } from "./dom.js";

/** @import {Row} from "./protocol.js" */

/** What set the row apart from others on the same points, with the figure. @param {Row} row */
export function tieMark({ decided_by, seconds, tiebreak }) {
  if (!decided_by) return null;
  const figure = decided_by === "time" ? clockText(seconds ?? 0) : tiebreak;
  return h("small.tie-mark", {}, t(`tie_${decided_by}`, { figure }));
}

/** The rule behind each of those marks, once. @param {Row[]} rows */
export function tieRules(rows) {
  const reasons = new Set(rows.map((row) => row.decided_by).filter(Boolean));
  return [...reasons].map((reason) => t(`tie_rule_${reason}`)).join(" ");
}
