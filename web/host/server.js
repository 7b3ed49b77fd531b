// The server: its settings, a backup, its figures and bans, and the address of everyone here.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { openDialog } from "../lib/shell.js";
import { downloadBackup } from "./downloads.js";
import { manage } from "./manage.js";
import { addressChoice, letIn } from "./reach.js";
import { order, state } from "./session.js";
import { stopButton } from "./stopping.js";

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

/** @param {string[]} words */
function wordsForm(words) {
  const save = async (/** @type {Record<string, string>} */ { list }) => {
    // The comma keeps a list of the one word "none" from clearing it.
    await order(list ? `set words ${list},` : "set words none");
  };
  const value = words.join(", ");
  const field = ui.field(t("words_to_block"), { key: value, name: "list", value });
  return [ui.form(save, field, h("button", {}, t("save"))), ui.note(t("about_blocking"))];
}

/** @param {string} network @param {number} _ @param {string[]} all */
function allowedRow(network, _, all) {
  const remove = () => letIn(all.filter((other) => other !== network));
  const props = { "aria-label": `${t("keep_out")}: ${network}` };
  return ui.actionRow(network, ui.button(t("keep_out"), remove, props));
}

/** @param {Status} status */
function content(status) {
  const { registered, games, finished, uptime, bans, projectors, refusals, link } = status;
  const others = projectors.filter((name) => name !== state.name);
  const met = Object.entries(refusals).filter(([, count]) => count > 0);
  const minutes = Math.floor(uptime / 60);
  const kick = (/** @type {string} */ name) => removable(name, "kick", t("kick_warning", { name }));
  const unban = (/** @type {string} */ address) => removable(address, "unban", null);
  return [
    h("p", {}, `${t("link_to_share")} `, h("b", {}, link)),
    addressChoice(status),
    wordsForm(status.words),
    ui.actions(state.hasStore && ui.button(t("download_backup"), downloadBackup), stopButton()),
    list(t("networks_let_in"), status.allow.map(allowedRow)),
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
