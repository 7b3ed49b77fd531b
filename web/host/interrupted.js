// The contest that a restart cut off, and the one tap that takes it up again.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { toast } from "../lib/shell.js";
import { contestTitle } from "../lib/standings.js";
import { manageStandings } from "./manage.js";
import { order, QUIETLY, state } from "./session.js";
import { termsNote } from "./terms.js";

/** @import {Contest} from "../lib/protocol.js" */

/** While the host reads the question, another host may continue it, and `stop` would end that. */
function discard() {
  if (!state.status?.interrupted) return toast(t("moved_on"));
  return order("stop", QUIETLY);
}

/** @param {Contest} contest */
export function interruptedOffer(contest) {
  const goOn = () => order("contest continue", QUIETLY);
  return [
    h("div", { role: "alert" }, h("h2.caution", {}, t("panel_interrupted"))),
    h("div", {}, h("h3", {}, contestTitle(contest)), termsNote(contest)),
    h("p", {}, t("panel_about_continuing")),
    ui.button(t("panel_continue"), goOn, { class: "primary large" }),
    ui.actions(
      ui.button(t("standings"), () => manageStandings(contest.id)),
      ui.confirmButton(t("panel_discard"), t("stop_warning"), discard),
    ),
  ];
}
