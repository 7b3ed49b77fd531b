// Stopping the server from the panel.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { connection } from "./session.js";

let hasAsked = false;

async function stopServer() {
  hasAsked = Boolean(await connection.act("shutdown", { twice: true }));
}

export const stopButton = () =>
  ui.confirmButton(t("stop_server"), t("stop_server_warning"), stopServer, ui.DANGER);

/** The panel goes on calling, and so comes back by itself when the server is started again. */
export function hasStoppedServer() {
  return hasAsked && connection.goodbye === "shutdown";
}

export function stoppedView() {
  const news = h("div", { role: "alert" }, h("h1", {}, t("server_stopped")));
  return ui.alone("stopped", null, ui.logo(), news, h("p", {}, t("start_it_again")));
}
