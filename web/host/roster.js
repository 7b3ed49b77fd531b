// Who is here, and all that the host can do about one of them.

import { refusalText, t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { closeDialog, openDialog, redraw, toast } from "../lib/shell.js";
import { connection, order, state } from "./session.js";

/** @import {Presence} from "../lib/protocol.js" */

let filter = "";

/** No name has these. @param {string} text */
const isAddress = (text) => /[.:]/.test(text);

/** @param {string} target a name or an address */
function banDialog(target) {
  let isAsking = false;
  const ban = async (/** @type {string} */ minutes) => {
    // The server would take the same line twice running for a yes to banning all.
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
  const minutes = {
    name: "minutes",
    type: "number",
    min: 1,
    max: 525600,
    value: 10,
    required: true,
  };
  openDialog(t("ban"), () => [
    h("p", {}, t("ban_warning", { name: target })),
    ui.form(
      (values) => ban(values.minutes),
      ui.ROW,
      ui.field(t("length_arena"), minutes),
      ui.submit(t("ban")),
    ),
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

/** @param {string} name of someone who may have left, or be registered and not here */
function manage(name) {
  const andClose = async (/** @type {string} */ line) => (await order(line)) && closeDialog();
  const guarded = (
    /** @type {string} */ verb,
    then = () => /** @type {unknown} */ (order(`${verb} ${name}`)),
  ) => ui.button(t(verb), () => ui.confirm(t(verb), t(`${verb}_warning`, { name }), then));
  openDialog(name, () => {
    const row = state.who?.players.find((one) => one.name === name);
    const { contest } = state.board ?? {};
    const entry = contest && !contest.final && contest.players.find((one) => one.name === name);
    const newName = ui.field(t("new_name"), { name: "to", required: true, maxlength: 40 });
    return [
      ui.note(row ? `${ui.activityText(row)} · ${row.address}` : t("not_here")),
      ui.form(
        ({ to }) => andClose(`rename ${name} ${to}`),
        ui.ROW,
        newName,
        ui.submit(t("rename")),
      ),
      ui.actions(
        !row?.muted && ui.button(t("mute"), () => order(`mute ${name}`)),
        row?.muted !== false && ui.button(t("unmute"), () => order(`unmute ${name}`)),
        entry && entry.status !== "withdrawn" && guarded("expel", () => order(`withdraw ${name}`)),
        row && guarded("kick"),
        ui.button(t("ban"), () => banDialog(name)),
      ),
      state.hasStore &&
        ui.actions(
          row?.registered !== false && guarded("recode", () => recode(name)),
          guarded("reset", () => order(`reset ${name}`, { twice: true })),
          row?.registered !== false && guarded("release"),
        ),
    ];
  });
}

/** @param {Presence} row */
function rosterRow(row) {
  const { name, doing, address, muted, registered } = row;
  const about = [ui.activityText(row), address, registered && t("is_registered")];
  const content = [
    h("i.dot", { class: doing }),
    h("span.about", {}, h("b", {}, name), h("span.note", {}, about.filter(Boolean).join(" · "))),
    muted && h("span.outcome.lost", {}, t("is_muted")),
    h("span.go", {}, t("manage")),
  ];
  return h(
    "li",
    { key: name },
    ui.button(content, () => manage(name), { class: "line" }),
  );
}

export function rosterCard() {
  const { total = 0, players = [] } = state.who ?? {};
  const matches = (/** @type {Presence} */ row) =>
    `${row.name} ${row.address}`.toLowerCase().includes(filter);
  const oninput = (/** @type {InputEvent} */ event) => {
    filter = /** @type {HTMLInputElement} */ (event.target).value.trim().toLowerCase();
    redraw();
  };
  const pick = async (/** @type {Record<string, string>} */ { who }) =>
    isAddress(who) ? banDialog(who) : manage(who.replace(/\s+/g, "_"));
  const search = ui.field(t("find_anyone"), {
    name: "who",
    required: true,
    maxlength: 60,
    oninput,
  });
  return ui.card(
    t("n_here", { n: total }),
    ui.form(pick, ui.ROW, search, h("button", {}, t("manage"))),
    total
      ? h("ul.lines.roster", {}, players.filter(matches).map(rosterRow))
      : ui.note(t("be_the_first_host")),
  );
}
