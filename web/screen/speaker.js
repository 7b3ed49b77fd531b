// The projector's sound. A browser allows none until the page has been tapped, so it asks for a tap.

import { t } from "../lib/catalogue.js";
import { button } from "../lib/controls.js";
import { redraw } from "../lib/shell.js";
import { isSoundOn, playSound, setSoundOn } from "../lib/sound.js";
import { load, save } from "../lib/storage.js";

/** A teacher who has asked for quiet still has it after a reload. */
let isMuted = load("localStorage", "wall_muted") === true;

function toggleSound() {
  isMuted = isSoundOn();
  save("localStorage", "wall_muted", isMuted || null);
  setSoundOn(!isMuted);
  // So that the teacher can set the volume.
  playSound("hit");
}

export function soundButton() {
  const isAsking = !isMuted && !isSoundOn();
  const label = isAsking ? t("wall_tap_for_sound") : t(isMuted ? "wall_unmute" : "wall_mute");
  return button(label, toggleSound, { class: ["quiet", isAsking && "asking"] });
}

export function soundOnFirstTap() {
  const wake = () => {
    if (isMuted) return;
    setSoundOn(true);
    redraw();
  };
  addEventListener("click", wake);
  // On the way up, since a key that presses the sound's own button must find it as it was.
  addEventListener("keyup", ({ target }) => target instanceof HTMLButtonElement || wake());
}
