// Letting the host's own phone in, with a key that works once.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { Countdown, clockText } from "../lib/countdown.js";
import { h } from "../lib/dom.js";
import { openDialog, redraw } from "../lib/shell.js";
import { connection } from "./session.js";

/** A camera needs this many light squares on each side of the code. */
const QR_MARGIN = 4;

const warning = () => h("p.caution", {}, t("not_on_projector"));

/** @param {string[]} rows in which `1` is a dark square */
function qrCode(rows) {
  const size = rows.length + 2 * QR_MARGIN;
  const squares = rows.flatMap((row, y) =>
    [...row].map((square, x) => (square === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const viewBox = `${-QR_MARGIN} ${-QR_MARGIN} ${size} ${size}`;
  const props = { viewBox, role: "img", "aria-label": t("invitation_qr") };
  return h("svg.qr", props, h("path", { d: squares.join("") }));
}

async function showInvitation() {
  const invitation = (await connection.act("invite host"))?.find("invitation");
  if (!invitation) return;
  const { key, link, qr, seconds } = invitation;
  const countdown = new Countdown(seconds);
  const ticking = setInterval(() => {
    if (countdown.seconds === 0) clearInterval(ticking);
    redraw();
  }, 1000);
  const whileValid = () => [
    warning(),
    qr && qrCode(qr),
    h("p", {}, link ? t("scan_or_type", { address: link.split("#")[0] }) : t("no_link_for_phone")),
    h("p.code.board", { translate: "no" }, key),
    h("p.note", { role: "timer" }, t("invitation_left", { time: clockText(countdown.seconds) })),
  ];
  const afterwards = () => [
    h("p", {}, t("invitation_ran_out")),
    ui.button(t("invite_again"), showInvitation, ui.PRIMARY),
  ];
  openDialog(t("invite_phone"), () => (countdown.seconds > 0 ? whileValid() : afterwards()));
}

/** The warning has a dialog of its own, so that it is read before the code is on the screen. */
export function inviteButton() {
  const content = () => [
    h("p", {}, t("about_invitation")),
    warning(),
    ui.button(t("show_invitation"), showInvitation, ui.PRIMARY),
  ];
  return ui.button(t("invite_phone"), () => openDialog(t("invite_phone"), content), ui.QUIET);
}
