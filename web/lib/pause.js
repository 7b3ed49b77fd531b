// A pause, which is the host's or an outage's, and what a page says of it.

import { t } from "./catalogue.js";
import { Countdown } from "./countdown.js";

/**
 * @typedef {object} Pause
 * @property {string | null} text the host's own words
 * @property {string | null} [cause]
 * @property {Countdown | null} [count] to going on, once most are back from an outage
 */

/** @param {import("./protocol.js").Events["paused"]} event @returns {Pause | null} */
export function pauseFrom({ on, text, cause, seconds }) {
  if (!on) return null;
  return { text, cause, count: typeof seconds === "number" ? new Countdown(seconds) : null };
}

/** @param {Pause} pause */
export function pauseText({ text, cause, count }) {
  if (cause !== "outage") return text ?? t("clocks_stopped");
  // Only the server ends the pause, so the count waits at 1 for its word.
  return count ? t("outage_ends", { n: Math.max(1, count.seconds) }) : t("outage_waits");
}
