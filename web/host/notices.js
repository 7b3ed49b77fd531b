// What the host should know without looking for it. It stays at the top of the panel.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";
import { claimList } from "./claims.js";
import { letIn } from "./reach.js";
import { connection, order, QUIETLY, state } from "./session.js";
import { shownGameBar } from "./shown-game.js";

/** @import {Status} from "../lib/protocol.js" */

/** @type {string | null} the address whose notice the host has read */
let putAway = load("sessionStorage", "turned_away");

/** @param {NonNullable<Status["turned_away"]>} who @param {string[]} allowed */
function turnedAway({ address, advice, network }, allowed) {
  const allow = () => letIn([...allowed, network]);
  const close = () => {
    putAway = address;
    save("sessionStorage", "turned_away", address);
  };
  return h(
    "div.banner.with-button.bar",
    {},
    h("p", {}, t(`turned_away_${advice}`, { address })),
    ui.confirmButton(t("let_in"), t("let_in_warning", { network }), allow),
    ui.button(t("put_away"), close),
  );
}

/** @param {number | null} seconds until it goes on by itself, once most are back */
function outage(seconds) {
  const next = seconds === null ? t("panel_outage_waits") : t("panel_outage_ends");
  return h(
    "div.banner.with-button.bar",
    {},
    h("p", {}, h("strong", {}, t("panel_outage")), " ", next),
    ui.button(t("panel_go_on_now"), () => order("unpause", QUIETLY)),
  );
}

/** @param {Status} status */
export function notices({ turned_away, allow }) {
  const { pause } = state;
  const isOutage = pause?.cause === "outage";
  return h(
    "div.notices",
    {},
    // It comes first, so that no other notice can move its buttons.
    claimList(),
    shownGameBar(),
    ui.banners(connection, isOutage ? null : pause),
    h(
      "div",
      { role: "status" },
      isOutage && connection.status === "online" && outage(pause.seconds),
      state.board?.unsaved && h("p.banner.unsaved", {}, t("unsaved_for_host")),
      turned_away && turned_away.address !== putAway && turnedAway(turned_away, allow),
    ),
  );
}
