// The room as a whole: the pause, announcements and switches; and the server's bans and figures.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { order, QUIETLY, state } from "./session.js";

/** @import {Status} from "../lib/protocol.js" */

/** @param {Status} status */
export function roomCard({ chat, names }) {
  const text = (/** @type {string} */ label, required = false) =>
    ui.field(label, { name: "text", maxlength: 200, required });
  const setSwitch = (/** @type {string} */ name) => (/** @type {boolean} */ on) =>
    order(`${name} ${on ? "on" : "off"}`, QUIETLY);
  return ui.card(
    t("the_room"),
    state.pause
      ? ui.button(t("unpause"), () => order("unpause", QUIETLY), ui.PRIMARY)
      : ui.form(
          ({ text }) => order(`pause ${text}`, QUIETLY),
          text(t("pause_text")),
          ui.submit(t("pause")),
        ),
    ui.form(
      ({ text }) => order(`announce ${text}`),
      text(t("announcement"), true),
      h("button", {}, t("announce")),
    ),
    ui.toggle(t("allow_chat"), chat, setSwitch("chat")),
    ui.toggle(t("allow_names"), names, setSwitch("names")),
  );
}

/** @param {string} name @param {"kick" | "unban"} verb @param {string | null} warning */
function removable(name, verb, warning) {
  const props = { "aria-label": `${t(verb)}: ${name}` };
  const remove = () => order(`${verb} ${name}`);
  return ui.actionRow(name, ui.confirmButton(t(verb), warning, remove, props));
}

/** @param {Status} status */
export function serverCard({ registered, games, finished, uptime, bans, projectors, refusals }) {
  const others = projectors.filter((name) => name !== state.name);
  const met = Object.entries(refusals).filter(([, count]) => count > 0);
  const minutes = Math.floor(uptime / 60);
  const kick = (/** @type {string} */ name) => removable(name, "kick", t("kick_warning", { name }));
  const unban = (/** @type {string} */ address) => removable(address, "unban", null);
  return ui.card(
    t("the_server"),
    ui.note(t("server_figures", { registered, games, finished, minutes })),
    bans.length > 0 && [h("h3", {}, t("bans")), h("ul.lines", {}, bans.map(unban))],
    others.length > 0 && [h("h3", {}, t("other_projectors")), h("ul.lines", {}, others.map(kick))],
    met.length > 0 && [
      h("h3", {}, t("limits_met")),
      ui.note(met.map((one) => one.join(": ")).join(", ")),
    ],
  );
}
