// The room as a whole: what everyone is told, and the switches.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { order, QUIETLY } from "./session.js";

/** @import {Status} from "../lib/protocol.js" */

/** The command of the button that was pressed last. A redraw may come before the form is sent. */
let verb = "announce";

/** One field serves both buttons. Enter presses the first, and so never pauses the room. */
function messageForm() {
  const send = (/** @type {Record<string, string>} */ { text }) => order(`${verb} ${text}`);
  /** @param {string} label @param {string} itsVerb */
  const sendButton = (label, itsVerb) => {
    const onclick = () => {
      verb = itsVerb;
    };
    return h("button", { onclick }, label);
  };
  const label = t("announcement");
  const field = { name: "text", maxlength: 200, required: true, autocomplete: "off" };
  return ui.form(send, h("input", { ...field, "aria-label": label, placeholder: label }), [
    sendButton(t("announce"), "announce"),
    sendButton(t("panel_pause_with_text"), "pause"),
  ]);
}

/** @param {string} label @param {boolean} isOn @param {string} onLine @param {string} offLine */
function roomSwitch(label, isOn, onLine, offLine) {
  return ui.toggle(label, isOn, (on) => order(on ? onLine : offLine, QUIETLY));
}

/** @param {Status} status */
export function roomCard({ chat, names, top_half }) {
  return h(
    "section.card.stack.room",
    { "aria-label": t("the_room") },
    messageForm(),
    h(
      "div.switches",
      {},
      roomSwitch(t("allow_chat"), chat, "chat on", "chat off"),
      roomSwitch(t("allow_names"), names, "names on", "names off"),
      roomSwitch(t("panel_top_half"), top_half, "show half", "show all"),
    ),
  );
}
