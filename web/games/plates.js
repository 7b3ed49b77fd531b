// What a baseball scoreboard is made of: digits on plates, and lamps for strikes and balls.

import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";

/** @typedef {{strikes: number, balls: number}} Score */

/** @param {string} digits @param {string} [kind] */
export const plates = (digits, kind) =>
  h(
    "span.plates",
    { class: kind, translate: "no" },
    [...digits].map((digit) => h("b", {}, digit)),
  );

/** A rival or a watcher may not be told the digits. @param {string | null} guess @param {number} digits */
export const guessPlates = (guess, digits) =>
  plates(guess ?? "?".repeat(digits), guess ? "" : "hidden");

/** @param {number} count how many are there @param {number} digits */
export const masked = (count, digits) =>
  h("span", { "aria-hidden": true }, plates("•".repeat(count).padEnd(digits)));

/** @param {Score} score */
export function scoreText({ strikes, balls }) {
  const calls = [
    strikes && t("strikes", { count: strikes }),
    balls && t("balls", { count: balls }),
  ];
  return calls.filter(Boolean).join(", ") || t("out");
}

/**
 * A bank of lamps for each call. Those that are lit are also written, so nothing rests on colour.
 * @param {Score} score @param {number} digits
 */
export function lamps(score, digits) {
  const { strikes, balls } = score;
  /** @param {string} kind @param {number} size @param {number} lit @param {string} text */
  const bank = (kind, size, lit, text) =>
    h(
      "span.count.bar",
      { class: [kind, lit === 0 && "dark"] },
      Array.from({ length: size }, (_, index) => h("i.lamp", { class: index < lit && "lit" })),
      h("b", {}, lit > 0 && text),
    );
  return h(
    "span.lamps",
    { role: "img", "aria-label": scoreText(score) },
    bank("strike", digits, strikes, `${strikes}S`),
    bank("ball", digits, balls, `${balls}B`),
    bank("out", 1, strikes + balls === 0 ? 1 : 0, t("out")),
  );
}

/** A guess and its lamps, in a review. @param {number} number @param {string} guess @param {Score} score */
export const scoredLine = (number, guess, score) =>
  h(
    "p.guess.bar",
    {},
    h("span.inning.note", {}, number),
    plates(guess),
    lamps(score, guess.length),
  );

/** What the lamps mean. @param {string} goal goes above that */
export function lampKey(goal) {
  const line = (/** @type {string} */ kind) =>
    h("p", {}, h("i.lamp.lit", { class: kind }), t(`means_${kind}`));
  return h("div.key", {}, h("p.goal", {}, goal), ["strike", "ball", "out"].map(line));
}
