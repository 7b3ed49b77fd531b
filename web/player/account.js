// The player's own name and code: registering, being remembered, resuming and leaving.

import { refusalText, t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { closeDialog, openDialog, toast } from "../lib/shell.js";
import { isRemembered, remember } from "./identity.js";
import { command, connection, eraseAndSignOut, identify, signOut } from "./session.js";
import { can, isSeated, state } from "./state.js";

/** Why the name cannot be changed now, if it cannot. */
function nameLock() {
  const { profile } = state;
  if (can("name")) return false;
  if (profile?.name_locked) return t("refused_name_locked");
  if (!profile?.names) return t("refused_names_off");
  if (profile.muted) return t("refused_muted");
  return isSeated() && t("refused_in_game");
}

export function chooseName() {
  const askForCode = (/** @type {string} */ reason) => {
    const mayBeTheirs = reason === "name_registered" || reason === "name_held";
    if (mayBeTheirs) enterCode(`${refusalText(reason)} ${t("if_yours")}`);
    return mayBeTheirs;
  };
  const rename = async (/** @type {Record<string, string>} */ { name }) => {
    if (await identify(`name ${name}`, askForCode)) closeDialog();
  };
  const input = { name: "name", autofocus: true, placeholder: state.name };
  // Once shown, the field stays. If it went as a game began, the next keys would go to the game.
  let hasField = false;
  openDialog(t("change_name"), () => {
    const lock = nameLock();
    hasField ||= !lock;
    return [
      hasField && ui.form(rename, ui.wordField(t("new_name"), input), ui.submit(t("save"))),
      lock ? h("p", {}, lock) : ui.note(t("name_rules")),
      !isSeated() && ui.button(t("have_code"), () => enterCode(), ui.QUIET),
    ];
  });
}

/** After `resume` the code is the last thing to arrive, and there is nothing to keep without it. */
const rememberToggle = () =>
  state.code !== "" &&
  ui.toggle(t("remember_me"), isRemembered(state.code), (on) => remember(on ? state : null));

/** The code is shown only on request, since others may see the screen. */
async function showCode() {
  // Ask the server first: a page that has just woken may hold a player whose visit has ended.
  if (!(await connection.act("code"))) return;
  openDialog(t("your_code"), () => [
    h("p.code.board", { translate: "no" }, state.code),
    h("p", {}, state.profile?.registered ? t("keep_code") : t("guest_code")),
    state.profile?.registered && rememberToggle(),
  ]);
}

async function register() {
  if (await connection.act("register")) await showCode();
}

/** @param {string} [why] a name was refused, which may be theirs */
function enterCode(why) {
  const send = async (/** @type {Record<string, string>} */ { code }) => {
    if (await identify(`resume ${code}`)) closeDialog();
  };
  const input = { name: "code", autofocus: true, placeholder: "XXXXX-XXXXX" };
  openDialog(t("have_code"), () => [
    why && h("p", { role: "alert" }, why),
    ui.form(send, ui.wordField(t("your_code"), input), ui.submit(t("resume"))),
    why && ui.button(t("pick_another_name"), chooseName, ui.QUIET),
  ]);
}

function eraseOption() {
  if (!state.profile?.store) return null;
  if (isSeated()) return ui.note(t("erase_after_game"));
  return ui.button(t("erase_and_sign_out"), eraseAndSignOut);
}

function confirmSignOut() {
  if (state.profile?.registered) ui.confirm(t("sign_out"), t("sign_out_registered"), signOut);
  else ui.confirm(t("sign_out"), t("sign_out_guest"), signOut, eraseOption);
}

export function accountView() {
  const { registered, store, ignoring = [] } = state.profile ?? {};
  const asGuest = store ? t("you_are_a_guest") : t("refused_no_store");
  const forget = async () => {
    if (await connection.act("forget", { twice: true })) toast(t("record_deleted"), "good");
  };
  const ignored = (/** @type {string} */ name) =>
    ui.actionRow(name, ui.button(t("stop_ignoring"), command(`ignore ${name}`)));
  return ui.titled(
    t("tab_me"),
    ui.card(
      state.name,
      ui.note(registered ? t("you_are_registered") : asGuest),
      registered && rememberToggle(),
      ui.actions(
        ui.button(t("change_name"), chooseName),
        store && !registered && ui.button(t("register"), register, ui.PRIMARY),
      ),
    ),
    ui.card(
      t("other_devices"),
      ui.note(t("about_codes")),
      ui.actions(
        ui.button(t("show_code"), showCode),
        ui.button(t("have_code"), () => enterCode()),
      ),
    ),
    ignoring.length > 0 && ui.card(t("ignored"), h("ul.lines", {}, ignoring.map(ignored))),
    ui.actions(
      ui.languageButton(),
      store && ui.confirmButton(t("forget"), t("forget_warning"), forget, ui.QUIET),
      ui.button(t("sign_out"), confirmSignOut),
    ),
  );
}
