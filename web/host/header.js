// The top of the panel: the pause, and the way to all that a lesson seldom needs.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { lockButton } from "./door.js";
import { inviteButton } from "./invitation.js";
import { recordsDialog } from "./records.js";
import { serverDialog } from "./server.js";
import { order, QUIETLY, state } from "./session.js";

function pauseButton() {
  if (state.pause) return ui.button(t("unpause"), () => order("unpause", QUIETLY), ui.PRIMARY);
  return ui.button(t("pause"), () => order("pause", QUIETLY));
}

export function header() {
  return h("header.board", {}, ui.logo(), h("h1", {}, t("host_panel")), pauseButton());
}

/** It is apart from the header, so that a phone can have it at the foot of the page. */
export function menu() {
  return h(
    "nav.board.bar",
    {},
    h("a", { href: "/screen", target: "_blank" }, t("open_projector")),
    ui.button(t("tab_records"), recordsDialog, ui.QUIET),
    ui.button(t("the_server"), serverDialog, ui.QUIET),
    inviteButton(),
    ui.languageButton(),
    lockButton(),
  );
}
