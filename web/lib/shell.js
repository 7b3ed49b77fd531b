// What every page has around its own content: drawing, the dialog, toasts and spoken news.

import { addDialogStep, onBack } from "./back.js";
import { language, t } from "./catalogue.js";
import { byId, h, render } from "./dom.js";
import { followLists } from "./scrolling.js";
import { hasTypedInDialog } from "./typing.js";

/** @import {Child} from "./dom.js" */
/** @typedef {{heading: string, content: () => Child, id: number}} Sheet */

const TOAST_MS = 5000;
const DOUBLE_TAP = { millis: 400, pixels: 24 };

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
/** @type {() => Child} */
let view = () => null;
/** @type {() => Child} */
let urgentView = () => null;
/** @type {Sheet | null} */
let shown = null;
/** @type {{text: string, tone: string, id: number}[]} */
let toasts = [];
/** @type {{text: string, id: number}[]} */
let spoken = [];
/** @type {Sheet | null} */
let lastDrawn = null;
let lastId = 0;
let isDue = false;

/** @param {() => Child} page @param {() => Child} urgent what even an open dialog must show */
export function startPage(page, urgent = () => null) {
  document.documentElement.lang = language;
  // This takes away what `boot.js` was saying.
  document.documentElement.className = "running";
  view = page;
  urgentView = urgent;
  addEventListener("click", ignoreSecondTap, true);
  dialog.addEventListener("close", redraw);
  closeOnTapOutside();
  onBack(() => {
    const wasOpen = dialog.open;
    closeDialog();
    return wasOpen;
  });
  redraw();
}

/** Not at the end of a drag that selects text, nor for a tap that puts a phone's keyboard away. */
function closeOnTapOutside() {
  let beganOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    beganOutside = target === dialog;
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog && beganOutside && !hasTypedInDialog()) closeDialog();
  });
}

/**
 * Many calls lead to one draw. After server events, which come in bursts, it waits for a timer.
 * After a tap or key it draws at once, since a busy browser handles the next before any timer.
 */
export function redraw() {
  if (window.event instanceof UIEvent) queueMicrotask(draw);
  else if (!isDue) setTimeout(draw);
  isDue = true;
}

function draw() {
  if (!isDue) return;
  isDue = false;
  // Escape closes the dialog at once, but its event can come after another has been asked for.
  if (shown === lastDrawn && !dialog.open) shown = null;
  lastDrawn = shown;
  const focused = document.activeElement;
  render(byId("app"), view());
  const notes = toasts.map(({ text, tone, id }) => h("p.toast", { key: id, class: tone }, text));
  // An open dialog covers everything else, so toasts then go inside it.
  render(byId("toasts"), !shown && notes);
  render(dialog, shown && sheet(shown, notes));
  render(
    byId("spoken"),
    spoken.map(({ text, id }) => h("p", { key: id }, text)),
  );
  if (shown && !dialog.open) {
    dialog.showModal();
    addDialogStep();
  }
  if (!shown && dialog.open) dialog.close();
  // Whoever uses the keyboard must not be sent back to the top because their button has gone.
  if (focused && !focused.isConnected) {
    const home = shown
      ? dialog.querySelector("[autofocus], button")
      : document.querySelector("main");
    /** @type {HTMLElement | null} */ (home)?.focus({ preventScroll: true });
  }
  followLists();
}

/** @param {Sheet} what @param {Child} notes */
function sheet({ heading, content, id }, notes) {
  const close = h("button.close", { onclick: closeDialog, "aria-label": t("close") }, "×");
  return h(
    "div.sheet",
    { key: id },
    h("div.sheet-head.bar", {}, h("h2", { id: "dialog-title" }, heading), close),
    h("div.sheet-body.stack", { tabindex: 0 }, content()),
    h("div.sheet-notes", { role: "status" }, notes),
    urgentView(),
  );
}

/** @param {string} heading @param {() => Child} content is asked for again at every redraw */
export function openDialog(heading, content) {
  shown = { heading, content, id: ++lastId };
  toasts = [];
  redraw();
}

export function closeDialog() {
  shown = null;
  redraw();
}

export const hasDialog = () => dialog.open;

/** @param {string} text @param {"" | "bad" | "good"} tone */
export function toast(text, tone = "") {
  const id = ++lastId;
  toasts = [...toasts.filter((old) => old.text !== text).slice(-1), { text, tone, id }];
  setTimeout(() => {
    toasts = toasts.filter((old) => old.id !== id);
    redraw();
  }, TOAST_MS);
  redraw();
}

export function clearToasts() {
  toasts = [];
}

/** For a screen reader: news that others see by looking. @param {string} text */
export function speak(text) {
  spoken = [...spoken.slice(-3), { text, id: ++lastId }];
  redraw();
}

let lastTap = { time: -Infinity, x: 0, y: 0 };

/**
 * Ignores the second tap of a double tap, since the first may have put another button there.
 * @param {MouseEvent} event
 */
function ignoreSecondTap(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.detail === 0 || target.closest("[data-repeats], label, input, select")) return;
  const isSoon = event.timeStamp - lastTap.time < DOUBLE_TAP.millis;
  const distance = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y);
  if (isSoon && distance < DOUBLE_TAP.pixels) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  }
}
