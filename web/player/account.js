// The player's own name and code: registering, being remembered, resuming and leaving.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { closeDialog, openDialog, toast } from "../lib/shell.js";
import { isRemembered, remember } from "./identity.js";
import { command, connection, resumeAs, signOut } from "./session.js";
import { isSeated, state } from "./state.js";

/** Why the name cannot be changed now, if it cannot. */
function nameLock() {
  const { profile } = state;
  if (profile?.name_locked) return t("refused_name_locked");
  if (!profile?.names) return t("refused_names_off");
  if (profile.muted) return t("refused_muted");
  return isSeated() && t("refused_in_game");
}

export function chooseName() {
  const rename = async (/** @type {Record<string, string>} */ { name }) => {
    if (await connection.act(`name ${name}`)) closeDialog();
  };
  const input = {
    name: "name",
    required: true,
    maxlength: 40,
    autofocus: true,
    placeholder: state.name,
  };
  openDialog(t("change_name"), () => {
    const lock = nameLock();
    if (lock) return h("p", {}, lock);
    return [
      ui.form(rename, ui.ROW, ui.field(t("new_name"), input), ui.submit(t("save"))),
      ui.note(t("name_rules")),
    ];
  });
}

/** After `resume` the code is the last thing to arrive, and there is nothing to keep without it. */
const rememberToggle = () =>
  state.code !== "" &&
  ui.toggle(t("remember_me"), isRemembered(state.code), (on) => remember(on ? state : null));

/** Others may be looking, so it is never on the page unasked. */
function showCode() {
  openDialog(t("your_code"), () => [
    h("p.code.board", {}, state.code),
    h("p", {}, state.profile?.registered ? t("keep_code") : t("guest_code")),
    state.profile?.registered && rememberToggle(),
  ]);
}

async function register() {
  if (await connection.act("register")) showCode();
}

function resume() {
  const send = async (/** @type {Record<string, string>} */ { code }) => {
    if (await resumeAs(code)) closeDialog();
  };
  const input = {
    name: "code",
    required: true,
    autofocus: true,
    maxlength: 40,
    placeholder: "XXXXX-XXXXX",
  };
  openDialog(t("have_code"), () =>
    ui.form(send, ui.ROW, ui.field(t("your_code"), input), ui.submit(t("resume"))),
  );
}

export function accountView() {
  const { registered, store, ignoring = [] } = state.profile ?? {};
  const forget = () =>
    ui.confirm(t("forget"), t("forget_warning"), async () => {
      if (await connection.act("forget", { twice: true })) toast(t("record_deleted"), "good");
    });
  const leave = () =>
    ui.confirm(t("sign_out"), registered ? t("sign_out_registered") : t("sign_out_guest"), signOut);
  const ignored = (/** @type {string} */ name) =>
    h(
      "li.line",
      { key: name },
      h("b", {}, name),
      ui.button(t("stop_ignoring"), command(`ignore ${name}`)),
    );
  return h(
    "div.stack",
    {},
    h("h1", {}, t("tab_me")),
    ui.card(
      state.name,
      ui.note(
        registered ? t("you_are_registered") : store ? t("you_are_a_guest") : t("refused_no_store"),
      ),
      registered && rememberToggle(),
      ui.actions(
        ui.button(t("change_name"), chooseName),
        store && !registered && ui.button(t("register"), register, ui.PRIMARY),
      ),
    ),
    ui.card(
      t("other_devices"),
      ui.note(t("about_codes")),
      ui.actions(ui.button(t("show_code"), showCode), ui.button(t("have_code"), resume)),
    ),
    ignoring.length > 0 && ui.card(t("ignored"), h("ul.lines", {}, ignoring.map(ignored))),
    ui.actions(
      ui.languageButton(),
      store && ui.button(t("forget"), forget, ui.QUIET),
      ui.button(t("sign_out"), leave),
    ),
  );
}
