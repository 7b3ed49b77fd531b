// The host's panel: every one of the host's commands, once it is unlocked.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { byId, h } from "../lib/dom.js";
import { startPage } from "../lib/shell.js";
import { claimsBehindDialog, countClaims } from "./claims.js";
import { classesCard, firstClassCard } from "./classes.js";
import { contestCard } from "./contest.js";
import { door, lockButton, takeInvitation } from "./door.js";
import { inviteButton } from "./invitation.js";
import { notices } from "./notices.js";
import { currentPass } from "./passes.js";
import { recordsCard } from "./records.js";
import { roomCard, serverCard } from "./room.js";
import { rosterCard } from "./roster.js";
import { connection, start, state } from "./session.js";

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
  const { status, hasStore } = state;
  const hasClasses = state.classes.length > 0;
  if (connection.status === "stopped" && connection.goodbye)
    return ui.farewell(connection, lockButton());
  if (!status || !currentPass()) return door();
  return h(
    "div.panel",
    {},
    h(
      "header",
      {},
      ui.logo(),
      h("h1", {}, t("host_panel")),
      h("a", { href: "/screen", target: "_blank" }, t("open_projector")),
      inviteButton(),
      ui.languageButton(),
      lockButton(),
    ),
    notices(status),
    h(
      "main",
      { tabindex: -1 },
      h("div.stack", {}, roomCard(status), contestCard()),
      h("div.stack", {}, hasClasses && classesCard(), rosterCard()),
      h(
        "div.stack",
        {},
        recordsCard(),
        hasStore && !hasClasses && firstClassCard(),
        serverCard(status),
      ),
    ),
  );
}

startPage(page, claimsBehindDialog);
start();
takeInvitation();
// A phone may open the link in a tab that has the panel already.
addEventListener("hashchange", takeInvitation);
