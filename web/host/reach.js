// Whether other devices can reach the server: the address to share, and what may be in the way.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { order, state } from "./session.js";

/** @import {Status} from "../lib/protocol.js" */

/** With more here than a host's own tabs, people are getting in through a tunnel or a proxy. */
const OWN_TABS = 2;

/** @param {Status} status */
export function addressChoice({ addresses, chosen_address }) {
  if (addresses.length < 2 && !chosen_address) return null;
  /** @type {[string, string][]} */
  const options = addresses.map((own) => [own.address, `${own.address} (${own.interface})`]);
  options.sort(([one], [other]) => one.localeCompare(other));
  options.unshift(["auto", t("address_auto")]);
  const chosen = chosen_address ? addresses[0]?.address : "auto";
  const choose = (/** @type {string} */ address) => order(`set address ${address}`);
  return h("label.field", {}, t("address"), ui.menu(t("address"), options, chosen, choose));
}

/** @param {Status} status */
export function whatBlocks(status) {
  const { other_device, link } = status;
  if (other_device || (state.who?.total ?? 0) > OWN_TABS) return null;
  const hasNoNetwork = link?.startsWith("http://127.");
  const causes = hasNoNetwork ? ["no_network"] : ["wifi", "firewall", "apart"];
  return h(
    "div.reach.stack",
    {},
    h("p", {}, h("b", {}, t("no_device_yet")), " ", t("try_this_link", { link })),
    h(
      "ul.note",
      {},
      causes.map((cause) => h("li", {}, t(`blocker_${cause}`))),
    ),
    addressChoice(status),
  );
}

/** @param {string[]} networks all that the host lets in besides the usual ones */
export const letIn = (networks) => order(`set allow ${networks.join(", ") || "none"}`);
