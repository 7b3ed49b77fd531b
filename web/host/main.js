// The host's panel: every one of the host's commands, once it is unlocked.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { byId, h } from "../lib/dom.js";
import { startPage } from "../lib/shell.js";
import { claimsBehindDialog, countClaims } from "./claims.js";
import { contestCard } from "./contest.js";
import { door, lockButton, takeInvitation } from "./door.js";
import { header, menu } from "./header.js";
import { notices } from "./notices.js";
import { currentPass } from "./passes.js";
import { everyone } from "./people.js";
import { roomCard } from "./room.js";
import { rosterCard } from "./roster.js";
import { connection, start, state } from "./session.js";
import { stepByKeys } from "./shown-game.js";
import { hasStoppedServer, stoppedView } from "./stopping.js";

/** Older browsers have no `:has()`, with which a style sheet could do this. */
function fitDialog() {
  const dialog = byId("dialog");
  dialog.classList.toggle("wide", dialog.querySelector(".wide") !== null);
}

function page() {
  const count = countClaims();
  document.title = `${count > 0 ? `(${count}) ` : ""}${t("host_panel")} · dugout`;
  // A microtask runs after the page has been drawn.
  queueMicrotask(fitDialog);
  const { status } = state;
  if (hasStoppedServer()) return stoppedView();
  if (connection.status === "stopped" && connection.goodbye)
    return ui.farewell(connection, lockButton());
  if (!status || !currentPass()) return door();
  const people = everyone();
  const cards = [contestCard(status, people), rosterCard(status, people), roomCard(status)];
  return h("div.panel", {}, header(), menu(), notices(status), h("main", { tabindex: -1 }, cards));
}

startPage(page, claimsBehindDialog);
start();
stepByKeys();
takeInvitation();
// A phone may open the link in a tab that has the panel already.
addEventListener("hashchange", takeInvitation);
