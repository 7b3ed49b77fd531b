// The small parts that all three pages are made of.

import { language, switchLanguage, t, title } from "./catalogue.js";
import { h } from "./dom.js";
import { pauseText } from "./pause.js";
import { closeDialog, openDialog, redraw } from "./shell.js";

/** @import {Child} from "./dom.js" */
/** @import {Connection} from "./connection.js" */
/** @import {Presence} from "./protocol.js" */

/** @param {Child} label @param {() => unknown} onclick @param {Record<string, any>} props */
export function button(label, onclick, props = {}) {
  const run = async () => {
    redraw();
    await onclick();
    redraw();
  };
  return h("button", { type: "button", onclick: run, ...props }, label);
}

export const PRIMARY = { class: "primary" };
export const DANGER = { class: "danger" };
export const QUIET = { class: "quiet" };

/** @param {Child[]} buttons */
export const actions = (...buttons) => h("div.actions", {}, buttons);

/** @param {string} heading @param {Child[]} content */
export const card = (heading, ...content) =>
  h("section.card.stack", {}, h("h2", {}, heading), content);

/** A whole view, under its heading. @param {string} heading @param {Child[]} content */
export const titled = (heading, ...content) => h("div.stack", {}, h("h1", {}, heading), content);

/** @param {Child} text */
export const note = (text) => h("p.note", {}, text);

/** A name in bold, over a note. @param {string} name @param {string} text */
export const nameAndNote = (name, text) =>
  h("span.about", {}, h("b", {}, name), h("span.note", {}, text));

/**
 * A row of a list that is all one button.
 * @param {string | number | null} key @param {() => unknown} onclick @param {Child[]} content
 */
export const buttonRow = (key, onclick, ...content) =>
  h("li", { key }, button(content, onclick, { class: "line bar" }));

/** A row of a list that has a name, and a button beside it. @param {string} name @param {Child} action */
export const actionRow = (name, action) =>
  h("li.line.bar", { key: name }, h("b", {}, name), action);

/** @param {string} label @param {Record<string, any>} props */
export function field(label, props) {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  return h("label.field", {}, h("span", {}, label), h("input", { ...plain, ...props }));
}

/** For a name or a code. @param {string} label @param {Record<string, any>} props */
export const wordField = (label, props) =>
  field(label, { required: true, maxlength: 40, ...props });

/** @param {string} label @param {boolean} checked @param {(on: boolean) => unknown} change */
export function toggle(label, checked, change) {
  const onchange = async () => {
    await change(!checked);
    redraw();
  };
  return h("label.toggle.bar", {}, h("input", { type: "checkbox", checked, onchange }), label);
}

/** For `choice` or `menu`. @param {{key: string}[]} games @returns {[string, string][]} */
export const gameOptions = (games) => games.map(({ key }) => [key, title(key)]);

/**
 * One of a few, all in view.
 * @param {string} label @param {[string, string][]} options each a value and its words
 * @param {string} chosen @param {(value: string) => unknown} choose
 */
export function choice(label, options, chosen, choose) {
  const each = options.map(([value, words]) =>
    button(words, () => choose(value), { "aria-pressed": value === chosen }),
  );
  return h("div.choice", { role: "group", "aria-label": label }, each);
}

/**
 * One of several, where there is no room to show them all.
 * @param {string} label @param {[string, string][]} options each a value and its words
 * @param {string} chosen @param {(value: string) => unknown} choose
 */
export function menu(label, options, chosen, choose) {
  const onchange = (/** @type {Event} */ { target }) => {
    choose(/** @type {HTMLSelectElement} */ (target).value);
    redraw();
  };
  const each = options.map(([value, words]) =>
    h("option", { value, selected: value === chosen }, words),
  );
  return h("select", { "aria-label": label, onchange }, each);
}

/**
 * One field and its button.
 * @param {(values: Record<string, string>) => Promise<unknown>} submit empties the form by
 *   returning something true, so that a refusal loses nothing that was typed
 * @param {Child} input @param {Child} action @param {"row" | "stack"} layout
 */
export function form(submit, input, action, layout = "row") {
  const onsubmit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.target);
    const values = [...new FormData(element)].map(([name, value]) => [name, `${value}`.trim()]);
    const typed = () => JSON.stringify([...new FormData(element)]);
    const sent = typed();
    // On a slow link, the next thing may have been typed by the time the answer comes.
    if ((await submit(Object.fromEntries(values))) && typed() === sent) element.reset();
    redraw();
  };
  return h("form", { onsubmit, class: layout }, input, action);
}

/** @param {string} label */
export const submit = (label) => h("button.primary", {}, label);

/**
 * Asks before something that cannot be undone.
 * @param {string} label @param {string} warning @param {() => unknown} then
 * @param {() => Child} [more] goes under the two answers
 */
export function confirm(label, warning, then, more) {
  const agree = () => {
    closeDialog();
    return then();
  };
  openDialog(label, () => [
    h("p", {}, warning),
    actions(button(t("cancel"), closeDialog, { autofocus: true }), button(label, agree, DANGER)),
    more?.(),
  ]);
}

/**
 * A button that asks first, if there is a warning.
 * @param {string} label @param {string | null} warning @param {() => unknown} then
 */
export const confirmButton = (label, warning, then, props = {}) =>
  button(label, () => (warning ? confirm(label, warning, then) : then()), props);

/** @param {string} path the `d` of an outline, on a grid of 24 */
export const icon = (path) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: path }));

export function logo() {
  const lamps = ["strike", "ball", "out"].map((lamp) => h("i.lamp.lit", { class: lamp }));
  return h("span.logo", {}, lamps, "dugout");
}

export function languageButton() {
  const lang = language === "en" ? "ko" : "en";
  return button(t("other_language"), switchLanguage, { ...QUIET, lang });
}

/** @param {Presence} row */
export const activityText = ({ doing, game }) => t(`doing_${doing}`, { game: game && title(game) });

/**
 * @param {Connection} connection @param {import("./pause.js").Pause | null} pause
 * @param {string | false} [ifOffline] a second line for that banner
 */
export function banners(connection, pause, ifOffline) {
  const { status, goodbye, isBlocked } = connection;
  const detail = (isBlocked && connection.whyBlocked) || ifOffline;
  const why = goodbye && `${t(`goodbye_${goodbye}`)} `;
  return h(
    "div.banners",
    { role: "status" },
    status === "offline" &&
      h(
        "p.banner.offline",
        {},
        why,
        isBlocked ? t("blocked") : t("offline"),
        detail && h("small", {}, detail),
      ),
    status === "online" &&
      pause &&
      h("p.banner.paused", {}, h("strong", {}, t("paused")), " ", pauseText(pause)),
  );
}

/** A page that is only one board. @param {string} key @param {Child} above @param {Child[]} content */
export const alone = (key, above, ...content) =>
  h("main.alone", { tabindex: -1 }, above, h("section.farewell.board.stack", { key }, content));

/** For a connection that will not come back by itself. @param {Connection} connection @param {Child} [other] */
export function farewell(connection, other) {
  const why = h("div", { role: "alert" }, h("h1", {}, t(`goodbye_${connection.goodbye}`)));
  const label = connection.goodbye === "replaced" ? t("play_here") : t("come_back");
  const again = button(label, () => connection.start(), PRIMARY);
  return alone("farewell", null, logo(), why, again, other);
}
