// How to join: the link and its QR code. Each is asked for until it has come.

import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/shell.js";

/** @import {Scoreboard} from "../lib/protocol.js" */

/** A request that has taken this long is taken to be lost. */
const PATIENCE_MS = 4000;

/** @type {{link: string, telnet: string | null, ssh: string | null, local_only: boolean} | null} */
let ways = null;
let isUpToDate = false;
let request = new AbortController();
/** It is part of the picture's address, so that counting it up asks for the picture again. */
let pictureAttempt = 0;
let retryTimer = 0;

/** For each new connection and each change of network. */
export function askHowToJoin() {
  isUpToDate = false;
  askForWhatIsMissing();
}

async function askForWhatIsMissing() {
  clearTimeout(retryTimer);
  retryTimer = setTimeout(askForWhatIsMissing, PATIENCE_MS);
  const picture = /** @type {HTMLImageElement | null} */ (document.querySelector(".join img"));
  if (picture?.naturalWidth === 0) {
    pictureAttempt++;
    redraw();
  }
  if (isUpToDate) return;
  request.abort();
  request = new AbortController();
  try {
    ways = await (await fetch("/join.json", { signal: request.signal })).json();
    isUpToDate = true;
    redraw();
  } catch {
    // The timer asks again.
  }
}

/** As people type it. A browser adds `http://` by itself, but not always `https://`. @param {string} link */
const addressOf = (link) => link.replace("http://", "").slice(0, -1);

/** Where there is no room for the QR code. */
export function joinLine() {
  return ways && h("p.note.join-line", {}, t("wall_join_at", { address: addressOf(ways.link) }));
}

/** @param {boolean} isLarge @param {Scoreboard | null} board */
export function joinPanel(isLarge, board) {
  if (!ways) return null;
  const { link, telnet, ssh, local_only } = ways;
  const address = addressOf(link);
  const src = `/qr.svg?${address}&${pictureAttempt}`;
  return h(
    "section.join.stack",
    { class: isLarge && "large", style: { "--length": address.length } },
    h("h2", {}, board?.class ? t("scan_and_tap_name") : t("scan_to_play")),
    // Between contests, the class's name is the page's heading.
    board?.class && board.contest && h("p.note", {}, t("class_is_open", { class: board.class })),
    h("img", { key: link, src, alt: t("qr_of", { link }) }),
    h("p.link", {}, address),
    isLarge && telnet && h("p.note", {}, `telnet ${telnet}`),
    isLarge && !local_only && ssh && h("p.note", {}, `ssh ${ssh}`),
    local_only && h("p.note", {}, t("local_only")),
  );
}
