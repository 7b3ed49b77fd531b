// The host's panel: the key, and then every one of the host's commands.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { startPage } from "../lib/shell.js";
import { contestCard } from "./contest.js";
import { recordsCard } from "./records.js";
import { roomCard, serverCard } from "./room.js";
import { rosterCard } from "./roster.js";
import { connection, lock, start, state, unlock } from "./session.js";

function keyForm() {
  const input = { name: "key", type: "password", required: true, autofocus: true };
  const send = async (/** @type {Record<string, string>} */ { key }) => key && unlock(key);
  return h(
    "main.alone",
    { tabindex: -1 },
    ui.banners(connection, null),
    h(
      "section.farewell.board.stack",
      {},
      ui.logo(),
      h("h1", {}, t("host_panel")),
      ui.form(send, { class: "stack" }, ui.field(t("host_key"), input), ui.submit(t("unlock"))),
      h("p.refusal", { role: "alert" }, state.refusal),
      ui.note(t("where_is_key")),
      ui.languageButton(),
    ),
  );
}

function page() {
  document.title = `${t("host_panel")} · dugout`;
  const { status } = state;
  if (!status) return keyForm();
  if (connection.status === "stopped")
    return h("main.alone", { tabindex: -1 }, ui.farewell(connection));
  return h(
    "div.panel",
    {},
    h(
      "header",
      {},
      ui.logo(),
      h("h1", {}, t("host_panel")),
      h("a", { href: "/screen", target: "_blank" }, t("open_projector")),
      ui.languageButton(),
      ui.button(t("lock"), () => lock(), ui.QUIET),
    ),
    ui.banners(connection, state.pause),
    h(
      "main",
      { tabindex: -1 },
      h("div.stack", {}, roomCard(status), contestCard()),
      h("div.stack", {}, rosterCard()),
      h("div.stack", {}, recordsCard(), serverCard(status)),
    ),
  );
}

startPage(page).then(start);
