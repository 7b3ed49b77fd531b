// The projector's page. It is no player, and listens to no event that has a code or chat in it.

import { t } from "../lib/catalogue.js";
import { Connection } from "../lib/connection.js";
import { banners, button, farewell, languageButton, logo, QUIET } from "../lib/controls.js";
import { clockText } from "../lib/countdown.js";
import { h } from "../lib/dom.js";
import { redraw, startPage } from "../lib/shell.js";
import { contestTerms, contestTitle, podium, stageText } from "../lib/standings.js";
import { fitText } from "./fit.js";
import { askHowToJoin, joinPanel } from "./join.js";
import { followRemote } from "./remote.js";
import { bracketSlides, ladderSlides, nameSlides, seasonSlides, tableSlides } from "./slides.js";

/** @import {Lobby, Scoreboard, Standings} from "../lib/protocol.js" */

const SLIDE_MS = 7000;
const HURRY_SECONDS = 30;

const state = {
  /** @type {Scoreboard | null} */
  board: null,
  /** @type {Lobby | null} */
  lobby: null,
  /** @type {{text: string | null} | null} */
  pause: null,
  /** Our own, which the lobby has for a moment before we are a projector. */
  name: "",
  /** What the slides are of. When that changes, they start again from the first. */
  subject: "",
  slide: 0,
  /** By `performance.now()`, which a change to the computer's clock does not move. */
  shownSince: performance.now(),
  isHeld: false,
  isBlank: false,
};

const connection = new Connection(
  {
    hello: ({ name }) => Object.assign(state, { name, pause: null }),
    scoreboard: (board) => Object.assign(state, { board }),
    lobby: (lobby) => Object.assign(state, { lobby }),
    paused: ({ on, text }) => Object.assign(state, { pause: on ? { text } : null }),
  },
  async () => {
    const { refusal } = await connection.ask("projector");
    if (refusal === "too_many_projectors") {
      await connection.ask("quit");
      connection.goodbye = refusal;
      return redraw();
    }
    // It was entered in a contest in the moment before it became a projector.
    if (refusal === "in_contest") return connection.ask("withdraw").then(() => connection.start());
    askHowToJoin();
  },
);

/** @param {number} by */
function turnSlide(by) {
  state.slide += by;
  state.shownSince = performance.now();
  redraw();
}

/** As in a slide show, the first key after blanking only brings the page back. @param {number} by */
function turnByRemote(by) {
  if (state.isBlank) toggleBlank();
  else turnSlide(by);
}

function toggleBlank() {
  state.isBlank = !state.isBlank;
  redraw();
}

function fillScreen() {
  // A browser that refuses leaves the page as it is, which is all that can be done.
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
}

/**
 * Nobody touches a projector's computer, so it would go to sleep. A browser offers this only to
 * its own computer or over HTTPS, may refuse, and lets go whenever the page is hidden.
 */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

/** @param {Standings | null} contest */
function slidesFor(contest) {
  const { lobby, board } = state;
  if (!contest) {
    const names = lobby?.players.map((row) => row.name).filter((name) => name !== state.name) ?? [];
    const total = (lobby?.total ?? 0) - (lobby?.players.length ?? 0) + names.length;
    return [
      ...nameSlides(t("n_here", { n: total }), names, total),
      ...seasonSlides(board?.season ?? null),
      ...ladderSlides(board?.ladders ?? {}),
    ];
  }
  if (contest.state === "open") {
    const names = contest.players.map((row) => row.name ?? "");
    return nameSlides(
      t("n_entrants", { count: contest.total }),
      names,
      contest.total,
      t("press_join"),
    );
  }
  return [
    ...bracketSlides(contest),
    ...tableSlides(contest),
    ...seasonSlides(board?.season ?? null),
  ];
}

/** @param {Standings | null} contest */
function header(contest) {
  const seconds = contest?.seconds_left ?? null;
  const about =
    contest &&
    (contest.state === "open" ? contestTerms(contest) : stageText(contest, contest.stage));
  const heading = contest ? contestTitle(contest) : state.board?.class;
  return h(
    "header",
    {},
    heading ? [logo(), h("h1", {}, heading)] : h("h1", {}, logo()),
    about && h("p.stage", {}, about),
    seconds !== null &&
      h(
        "p.clock",
        { role: "timer", class: seconds <= HURRY_SECONDS && "hurry" },
        clockText(seconds),
      ),
  );
}

/** @param {number} shown @param {number} count */
function footer(shown, count) {
  const hold = () => Object.assign(state, { isHeld: !state.isHeld, shownSince: performance.now() });
  return h(
    "footer",
    {},
    languageButton(),
    document.fullscreenEnabled &&
      !document.fullscreenElement &&
      button(t("full_screen"), fillScreen, QUIET),
    count > 1 && [
      button(t("hold_page"), hold, { ...QUIET, "aria-pressed": state.isHeld }),
      button(`${shown + 1} / ${count} ›`, () => turnSlide(1), {
        class: "quiet pages",
        "data-repeats": true,
      }),
    ],
  );
}

function page() {
  document.title = `${t("projector")} · dugout`;
  if (connection.status === "stopped") return farewell(connection);
  if (state.isBlank) return h("main.blank", { onclick: toggleBlank }, h("h1", {}, t("blanked")));
  const contest = state.board?.contest ?? null;
  const subject = `${contest?.id} ${contest?.state}`;
  if (subject !== state.subject)
    Object.assign(state, { subject, slide: 0, shownSince: performance.now() });
  const slides = slidesFor(contest);
  const shown = ((state.slide % slides.length) + slides.length) % slides.length;
  const isGathering = !contest || contest.state === "open";
  const isUnsaved = connection.status === "online" && state.board?.unsaved;
  // A microtask runs after the page has been drawn, when text can be measured.
  queueMicrotask(fitText);
  return h(
    "div.wall",
    { class: state.pause && "in-pause" },
    header(contest),
    h(
      "div",
      {},
      banners(connection, state.pause),
      h("div", { role: "status" }, isUnsaved && h("p.banner.unsaved", {}, t("unsaved_for_room"))),
    ),
    h(
      "main",
      { tabindex: -1, class: !isGathering && !contest.final && "under-way" },
      contest?.final
        ? h("section.honours", {}, podium(contest))
        : joinPanel(isGathering, state.board),
      h(
        "section.slide.board.stack",
        { key: `${subject} ${slides[shown].name}` },
        slides[shown].content,
      ),
    ),
    footer(shown, slides.length),
  );
}

startPage(page);
followRemote({ turn: turnByRemote, blank: toggleBlank, fill: fillScreen });
addEventListener("fullscreenchange", redraw);
addEventListener("resize", redraw);
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
setInterval(() => {
  if (!state.isHeld && performance.now() - state.shownSince >= SLIDE_MS) turnSlide(1);
}, 250);
connection.start();
