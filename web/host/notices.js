// What the host should know without looking for it. It stays at the top of the panel.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";
import { claimList } from "./claims.js";
import { connection, state } from "./session.js";

/** @import {Status} from "../lib/protocol.js" */

/** @type {string | null} the address whose notice the host has read */
let putAway = load("sessionStorage", "turned_away");

/** @param {{address: string, advice: string}} who */
function turnedAway({ address, advice }) {
  const close = () => {
    putAway = address;
    save("sessionStorage", "turned_away", address);
  };
  return h(
    "div.banner.turned-away.bar",
    {},
    h("p", {}, t(`turned_away_${advice}`, { address })),
    ui.button(t("put_away"), close),
  );
}

/** @param {Status} status */
export function notices({ turned_away }) {
  return h(
    "div.notices",
    {},
    // It comes first, so that no other notice can move its buttons.
    claimList(),
    ui.banners(connection, state.pause),
    h(
      "div",
      { role: "status" },
      state.board?.unsaved && h("p.banner.unsaved", {}, t("unsaved_for_host")),
      turned_away && turned_away.address !== putAway && turnedAway(turned_away),
    ),
  );
}
