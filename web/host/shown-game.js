// The controls for a game that is on the projector. They stay at the top of the panel.

import { nameOf, t, title } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { hasDialog } from "../lib/shell.js";
import { connection, state } from "./session.js";

/** What a presenter's remote sends. @type {Record<string, string>} */
const KEYS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back" };

const shownGame = () => state.board?.game;

/** @param {string} way */
function canStep(way) {
  const shown = shownGame();
  return Boolean(shown && (way === "next" ? shown.step < shown.steps : shown.step > 0));
}

/** @param {string} way */
const step = (way) => canStep(way) && connection.act(`show ${way}`);

/** @param {string} label @param {string} way */
const stepButton = (label, way, props = {}) =>
  ui.button(label, () => step(way), {
    ...props,
    "aria-disabled": !canStep(way),
    "data-repeats": true,
  });

export function shownGameBar() {
  const shown = shownGame();
  if (!shown) return null;
  const who = shown.players?.map(nameOf).join(t("versus")) ?? t("panel_no_name");
  return h(
    "section.shown-game.board.bar",
    { "aria-label": t("panel_on_wall") },
    h(
      "p",
      {},
      h("small", {}, `${t("panel_on_wall")} · ${title(shown.game)}`),
      h("b", {}, `${who} · ${shown.step} / ${shown.steps}`),
    ),
    ui.actions(
      stepButton(t("panel_step_back"), "back"),
      stepButton(t("panel_step_on"), "next", ui.PRIMARY),
      ui.button(t("close"), () => connection.act("show off")),
    ),
  );
}

/** A remote's keys come here, and not to the projector, while the panel has the focus. */
export function stepByKeys() {
  addEventListener("keydown", (event) => {
    const way = KEYS[event.key];
    const isTyping = /** @type {Element} */ (event.target).matches("input, textarea, select");
    const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
    if (!way || !shownGame() || isTyping || isShortcut || hasDialog()) return;
    event.preventDefault();
    step(way);
  });
}
