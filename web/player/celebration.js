// What makes a win feel like one: confetti, a buzz and, if the player wants it, a tune.

import { t } from "../lib/catalogue.js";
import { toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { playSound, setSoundOn } from "../lib/sound.js";
import { load, save } from "../lib/storage.js";

/** @import {Child} from "../lib/dom.js" */

const PIECES = 48;
/** A little longer than the styles take to drop the last piece. */
const CONFETTI_MS = 2400;
const COLOURS = ["strike", "ball", "out"];

/** @type {Child} */
let confetti = null;
let thrownAt = -Infinity;
/** Thirty phones in one room are silent unless their owners say otherwise. */
let wantsSound = load("localStorage", "sound") === true;

// A browser lets a page start its sound only at a tap or a key.
for (const type of ["click", "keydown"]) addEventListener(type, () => setSoundOn(wantsSound));

/** @param {number} low @param {number} high */
const between = (low, high) => low + Math.random() * (high - low);

/** @param {number} index */
function piece(index) {
  const style = {
    "--across": `${between(-42, 42)}vw`,
    "--up": `${between(-62, -15)}vh`,
    "--spin": `${between(-300, 300)}deg`,
    "--delay": `${between(0, 0.25)}s`,
  };
  return h("i", { class: COLOURS[index % COLOURS.length], style });
}

/** @param {number | number[]} pattern milliseconds on, off, on and so on */
export function vibrate(pattern = 80) {
  // A browser logs an error if a page vibrates before anyone has touched it.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

/** @param {"home_run" | "win"} tune */
export function celebrate(tune) {
  thrownAt = performance.now();
  const pieces = Array.from({ length: PIECES }, (_, index) => piece(index));
  confetti = h("div.confetti", { key: thrownAt, "aria-hidden": true }, pieces);
  vibrate([60, 60, 60, 60, 200]);
  playSound(tune);
}

export const confettiView = () => performance.now() - thrownAt < CONFETTI_MS && confetti;

export const soundSwitch = () =>
  toggle(t("sounds"), wantsSound, (on) => {
    wantsSound = on;
    save("localStorage", "sound", on);
    setSoundOn(on);
    playSound("play_ball");
  });
