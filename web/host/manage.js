// All that the host can do about one name or address.

import { refusalText, t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { closeDialog, openDialog, toast } from "../lib/shell.js";
import { showStandings } from "../lib/standings.js";
import { entryActions } from "./entry.js";
import { numberField } from "./number-field.js";
import { isSameName } from "./search.js";
import { connection, order, pupils, state } from "./session.js";

/** @import {Presence, RollRow} from "../lib/protocol.js" */

/** A name cannot hold a dot or a colon. @param {string} text */
export const isAddress = (text) => /[.:]/.test(text);

/** @param {string} target a name or an address */
export function banDialog(target) {
  let isAsking = false;
  const ban = async (/** @type {string} */ minutes) => {
    // Never send it twice: the server takes a repeat as consent to ban all at a shared address.
    if (isAsking) return;
    isAsking = true;
    const line = `ban ${target} ${minutes}`;
    const { refusal } = await connection.ask(line);
    isAsking = false;
    if (refusal === "shared_address") {
      const banAll = () => order(line, { twice: true });
      return ui.confirm(t("ban_all"), t("shared_warning"), banAll);
    }
    if (!refusal) closeDialog();
    toast(refusal ? refusalText(refusal) : t("done"), refusal ? "bad" : "good");
  };
  const minutes = numberField(t("minutes"), { name: "minutes", max: 525600, value: 10 });
  openDialog(t("ban"), () => [
    h("p", {}, t("ban_warning", { name: target })),
    ui.form((values) => ban(values.minutes), minutes, ui.submit(t("ban"))),
    ui.button(t("ban_for_good"), () => ban(""), ui.DANGER),
    isAddress(target) && ui.button(t("unban"), () => order(`unban ${target}`)),
  ]);
}

/** @param {string} name */
async function recode(name) {
  const done = (await order(`recode ${name}`))?.find("done");
  if (!done) return;
  openDialog(name, () => [
    h("p.code.board", {}, done.code),
    h("p", {}, done.in_use ? t("code_in_use") : t("pass_code_on")),
  ]);
}

/** @param {Presence} row */
function aboutText(row) {
  const facts = [ui.activityText(row), row.address, row.registered && t("is_registered")];
  return facts.filter(Boolean).join(" · ");
}

/** @param {RollRow} pupil */
function pupilActions({ name, claimed }) {
  // With the name twice, it is for whoever has the name, even if someone else is asking for it.
  const undoClaim = () => order(`deny ${name} ${name}`);
  return ui.actions(
    claimed && ui.confirmButton(t("not_them"), t("not_them_warning", { name }), undoClaim),
    ui.confirmButton(t("unenrol"), t("unenrol_warning", { name }), () => order(`unenrol ${name}`)),
  );
}

/**
 * @param {string} name of anyone, here or gone, registered or a guest
 * @param {() => unknown} goBack is where the host is taken once the name is changed or removed
 */
export function manage(name, goBack = closeDialog) {
  const andGoBack = async (/** @type {string} */ line) => {
    if (await order(line)) await goBack();
  };
  /** @param {string} verb @param {() => unknown} then */
  const guarded = (verb, then) => ui.confirmButton(t(verb), t(`${verb}_warning`, { name }), then);
  openDialog(name, () => {
    const row = state.who?.players.find((one) => isSameName(one.name, name));
    const pupil = pupils().find((one) => isSameName(one.name, name));
    const newName = ui.wordField(t("new_name"), { name: "to" });
    return [
      ui.note(row ? aboutText(row) : t("not_here")),
      row?.same_browser && h("p.caution", {}, t("panel_about_sharing", { name: row.same_browser })),
      entryActions(name, row !== undefined),
      pupil && pupilActions(pupil),
      ui.form(({ to }) => andGoBack(`rename ${name} ${to}`), newName, ui.submit(t("rename"))),
      guarded("release", () => andGoBack(`release ${name}`)),
      ui.actions(
        !row?.muted && ui.button(t("mute"), () => order(`mute ${name}`)),
        row?.muted !== false && ui.button(t("unmute"), () => order(`unmute ${name}`)),
        row && guarded("kick", () => order(`kick ${name}`)),
        ui.button(t("ban"), () => banDialog(name)),
      ),
      state.hasStore &&
        ui.actions(
          row?.registered !== false &&
            guarded(pupil ? "lasting_code" : "recode", () => recode(name)),
          guarded("reset", () => order(`reset ${name}`, { twice: true })),
        ),
    ];
  });
}

/** A contest's whole table, in which each name can be tapped. @param {number} id @returns {Promise<void>} */
export function manageStandings(id) {
  return showStandings(connection, id, (name) => manage(name, () => manageStandings(id)));
}
