// The server's figures, its bans, and the address of everyone here.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { openDialog } from "../lib/shell.js";
import { manage } from "./manage.js";
import { order, state } from "./session.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Presence, Status} from "../lib/protocol.js" */

/** @param {string} name @param {"kick" | "unban"} verb @param {string | null} warning */
function removable(name, verb, warning) {
  const props = { "aria-label": `${t(verb)}: ${name}` };
  const remove = () => order(`${verb} ${name}`);
  return ui.actionRow(name, ui.confirmButton(t(verb), warning, remove, props));
}

/** @param {Presence} row */
function addressRow({ name, address }) {
  return ui.buttonRow(name, () => manage(name), h("b", {}, name), h("span.note", {}, address));
}

/** @param {string} heading @param {Child[]} rows */
function list(heading, rows) {
  return rows.length > 0 && [h("h3", {}, heading), h("ul.lines", {}, rows)];
}

/** @param {Status} status */
function content({ registered, games, finished, uptime, bans, projectors, refusals }) {
  const others = projectors.filter((name) => name !== state.name);
  const met = Object.entries(refusals).filter(([, count]) => count > 0);
  const minutes = Math.floor(uptime / 60);
  const kick = (/** @type {string} */ name) => removable(name, "kick", t("kick_warning", { name }));
  const unban = (/** @type {string} */ address) => removable(address, "unban", null);
  return [
    ui.note(t("server_figures", { registered, games, finished, minutes })),
    list(t("bans"), bans.map(unban)),
    list(t("other_projectors"), others.map(kick)),
    met.length > 0 && [
      h("h3", {}, t("limits_met")),
      ui.note(met.map((one) => one.join(": ")).join(", ")),
    ],
    list(t("panel_addresses"), (state.who?.players ?? []).map(addressRow)),
  ];
}

export function serverDialog() {
  openDialog(t("the_server"), () => state.status && content(state.status));
}
