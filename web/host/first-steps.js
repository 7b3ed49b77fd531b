// Leading a host who has never held a contest: the projector, a class if they like, and the start.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { switchTo } from "./classes.js";
import { liveContest, state } from "./session.js";

/** @import {Child} from "../lib/dom.js" */

const isNewHost = () => state.contests.length === 0 && !liveContest() && !state.board?.contest;

/** The server cannot tell this, since a panel counts as a projector too. */
let hasOpenedProjector = false;

/** In a window of its own, which can be dragged to the other screen. */
function projectorButton() {
  const open = () => {
    hasOpenedProjector = window.open("/screen", "projector", "width=1024,height=640") !== null;
  };
  return ui.button(t("first_show_projector"), open, ui.PRIMARY);
}

/** @param {boolean} isDone @param {string} text @param {Child} [action] */
function step(isDone, text, action) {
  const tick = h("b", { role: "img", "aria-label": t("done") }, "✓");
  return h("li.bar", { class: isDone && "is-done" }, h("p", {}, text), isDone ? tick : action);
}

/** @param {boolean} hasRoom Once people are listed, there is room only for the next step. */
export function firstSteps(hasRoom) {
  if (!isNewHost()) return null;
  const projector = step(hasOpenedProjector, t("first_projector"), projectorButton());
  const start = step(false, t("first_start"));
  const isReady = hasOpenedProjector || Boolean(state.who?.total);
  if (!hasRoom) return h("ul.first-steps", {}, isReady ? start : projector);
  // The class comes with a name, so that nothing has to be typed.
  const paste = ui.button(t("first_paste"), () => switchTo(t("first_class_name")));
  const hasClass = state.classes.some(({ pupils }) => pupils > 0);
  const list = state.hasStore && step(hasClass, t("first_class"), !state.classes[0] && paste);
  return [h("h3", {}, t("first_lesson")), h("ol.first-steps", {}, projector, list, start)];
}
