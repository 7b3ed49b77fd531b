// The player's page: the frame, and which view is in it.

import { t } from "../lib/catalogue.js";
import { alone, banners, button, farewell, icon, logo, note } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { redraw, startPage } from "../lib/shell.js";
import { accountView } from "./account.js";
import { confettiView } from "./celebration.js";
import { chatView } from "./chat.js";
import { finalView } from "./contest.js";
import { followLink } from "./friends.js";
import { gameView, pressKey, turnBar } from "./game.js";
import { dropVisitor, isRemembered } from "./identity.js";
import { startAsNew, watchVisit } from "./leaving.js";
import { lobbyView, offers } from "./lobby.js";
import { peopleView, resetPeople } from "./people.js";
import { openRecords, recordsView } from "./records.js";
import { rollView } from "./roll.js";
import { connection } from "./session.js";
import { currentTab, isLive, isRollDue, state, TABS } from "./state.js";
import { askWhoIsHere, continueView } from "./welcome.js";

/** @type {Record<string, string>} */
const ICONS = {
  play: "M12 3a9 9 0 1 0 .01 0M6 5.5c3.5 3.5 3.5 9.5 0 13M18 5.5c-3.5 3.5-3.5 9.5 0 13",
  people: "M9 4a3.5 3.5 0 1 0 .01 0M2 20c0-8 14-8 14 0M16 4.5c4 1 4 5 0 6M18 14c3 1 4 3 4 6",
  chat: "M4 4h16v12H10l-6 5z",
  records: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  me: "M12 4a4 4 0 1 0 .01 0M4 21c0-9 16-9 16 0",
};
const PENCIL = "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4";
/** Wide enough for the chat to stay beside the rest. */
const wide = matchMedia("(min-width: 62em)");

function playView() {
  if (state.final && !isLive()) return finalView(state.final);
  if (state.table) return gameView(state.table);
  return state.status.lesson && isRollDue() ? rollView(state.status.lesson) : lobbyView();
}

/** @type {Record<string, () => import("../lib/dom.js").Child>} */
const VIEWS = {
  play: playView,
  people: peopleView,
  chat: () => chatView("h1"),
  records: recordsView,
  me: accountView,
};

/** @param {string} tab */
function tabLink(tab) {
  const isTurn = tab === "play" && currentTab() !== tab && state.table?.position.your_turn;
  const badge = tab === "chat" ? state.unread > 0 && Math.min(state.unread, 99) : isTurn && "!";
  const props = { href: `#${tab}`, "aria-current": currentTab() === tab ? "page" : null };
  return h("a", props, icon(ICONS[tab]), t(`tab_${tab}`), badge && h("b.badge", {}, badge));
}

/**
 * Clocks stand still in a pause, and a seat's while its player is away. They run on while this page
 * is offline, since the server may not have noticed.
 */
function runClocks() {
  const { table, pause, contestClock, waitClock } = state;
  for (const clock of [contestClock, waitClock]) clock?.run(!pause);
  for (const absence of table?.absences ?? []) absence?.grace.run(!pause && absence.isRunning);
  table?.clocks.forEach((clock, seat) => {
    clock?.run(!pause && !table.absences[seat]);
  });
}

/** The player goes on elsewhere, so this tab leaves them be, and does not ask about them again. */
function beAnother() {
  dropVisitor(state.code);
  startAsNew();
  state.isStranger = true;
}

/** @type {string | null} */
let opened = null;

/** Fetches what a newly opened tab shows. @param {string | null} tab */
function open(tab) {
  if (tab === opened) return;
  opened = tab;
  resetPeople();
  if (tab === "records") openRecords();
}

function page() {
  const tab = currentTab();
  watchVisit();
  runClocks();
  open(connection.status === "online" ? tab : null);
  if (connection.status === "online") followLink();
  if (connection.status === "stopped") {
    const mayStartAnew = connection.goodbye === "replaced" && !isRemembered(state.code);
    return farewell(connection, mayStartAnew && button(t("someone_else"), beAnother));
  }
  if (!state.profile)
    return alone(
      "connecting",
      banners(connection, null),
      h("h1", {}, logo()),
      note(t("connecting")),
    );
  if (state.visitor) return continueView(state.visitor);
  const hasSideChat = wide.matches && tab !== "chat";
  if (hasSideChat || tab === "chat") state.unread = 0;
  const isTurn = isLive() && state.table?.position.your_turn;
  document.title = `${isTurn ? t("your_turn") : t(`tab_${tab}`)} · dugout`;
  const isGame = tab === "play" && state.table && (isLive() || !state.final);
  const name = button([h("span", { translate: "no" }, state.name), icon(PENCIL)], askWhoIsHere, {
    class: "name bar",
    title: t("change_name"),
  });
  // An offline page cannot hear that the contest has paused, and its clock runs on.
  const comfort = state.status.in_the_running && t("contest_may_wait");
  return h(
    "div.frame",
    { class: isGame && "in-game" },
    h("header", {}, logo(), name),
    h("nav", { "aria-label": t("sections") }, TABS.map(tabLink)),
    h(
      "div.news",
      {},
      banners(connection, state.pause, comfort),
      tab !== "play" && turnBar(),
      offers(),
    ),
    // A game has its own key, so that it does not keep the lobby's scroll position.
    h("main", { key: isGame ? "game" : tab, class: tab, tabindex: -1 }, VIEWS[tab]()),
    hasSideChat && h("aside", { "aria-label": t("tab_chat") }, chatView("h2")),
    confettiView(),
  );
}

startPage(page, turnBar);
addEventListener("hashchange", redraw);
addEventListener("keydown", pressKey);
wide.addEventListener("change", redraw);
setInterval(redraw, 500);
connection.start();
