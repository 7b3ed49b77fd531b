// The Me tab: the player's name and record, their code, and leaving.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { openDialog, toast } from "../lib/shell.js";
import { soundSwitch } from "./celebration.js";
import { isRemembered } from "./identity.js";
import { confirmSignOut } from "./leaving.js";
import { command, connection } from "./session.js";
import { state } from "./state.js";
import { askAboutDevice, askWhoIsHere, mayKeepOnDevice } from "./welcome.js";

/** The code is shown only on request, since others may see the screen. */
async function showCode() {
  // Ask the server first: a page that has just woken may hold a player whose visit has ended.
  if (!(await connection.act("code"))) return;
  openDialog(t("your_code"), () => {
    const { registered, store } = state.profile ?? {};
    return [
      h("p.code.board", { translate: "no" }, state.code),
      h("p", {}, registered ? t("keep_code") : t("guest_code")),
      store && !registered && ui.button(t("make_code_last"), command("register")),
    ];
  });
}

function whereTheRecordIs() {
  const { store, pupil, registered } = state.profile ?? {};
  if (!store) return t("refused_no_store");
  if (pupil) return t("record_with_class");
  if (!registered) return t("record_for_visit");
  return isRemembered(state.code) ? t("record_on_device") : t("record_elsewhere");
}

export function accountView() {
  const { named, pupil, store, ignoring = [] } = state.profile ?? {};
  const forget = async () => {
    if (await connection.act("forget", { twice: true })) toast(t("record_deleted"), "good");
  };
  const ignored = (/** @type {string} */ name) =>
    ui.actionRow(name, ui.button(t("stop_ignoring"), command(`ignore ${name}`)));
  return ui.titled(
    t("tab_me"),
    ui.card(
      state.name,
      ui.note(whereTheRecordIs()),
      ui.actions(
        ui.button(named ? t("change_name") : t("give_name"), askWhoIsHere, named ? {} : ui.PRIMARY),
        mayKeepOnDevice() && ui.button(t("keep_record"), askAboutDevice, ui.PRIMARY),
      ),
    ),
    h("div.card", {}, soundSwitch()),
    !pupil &&
      ui.card(t("other_devices"), ui.note(t("about_codes")), ui.button(t("show_code"), showCode)),
    ignoring.length > 0 && ui.card(t("ignored"), h("ul.lines", {}, ignoring.map(ignored))),
    ui.actions(
      ui.languageButton(),
      store && !pupil && ui.confirmButton(t("forget"), t("forget_warning"), forget, ui.QUIET),
      ui.button(t("sign_out"), confirmSignOut),
    ),
  );
}
