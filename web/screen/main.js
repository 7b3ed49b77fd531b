// The projector's page. It is no player, and listens to no event that has a code or chat in it.

import { t, title } from "../lib/catalogue.js";
import { Connection } from "../lib/connection.js";
import { banners, button, farewell, languageButton, logo, QUIET } from "../lib/controls.js";
import { clockText } from "../lib/countdown.js";
import { h } from "../lib/dom.js";
import { pauseFrom } from "../lib/pause.js";
import { redraw, startPage } from "../lib/shell.js";
import {
  contestTerms,
  contestTitle,
  hasRound,
  holdUpText,
  isDecided,
  stageText,
} from "../lib/standings.js";
import { noticeNews } from "./cheers.js";
import { diamondSlide } from "./diamond.js";
import { fitText } from "./fit.js";
import { honours } from "./honours.js";
import { askHowToJoin, joinPanel } from "./join.js";
import { latestLine } from "./latest.js";
import { leaders } from "./leaders.js";
import { lesson, lessonTitle } from "./lesson.js";
import { followRemote } from "./remote.js";
import { placeRunners } from "./running.js";
import {
  bracketSlides,
  everyoneSlides,
  ladderSlides,
  nameSlides,
  seasonSlides,
  tableSlides,
  teamSlides,
} from "./slides.js";
import { soundButton, soundOnFirstTap } from "./speaker.js";
import { stepButtons, stepGame } from "./stepping.js";

/** @import {Lobby, Scoreboard, ShownGame, Standings} from "../lib/protocol.js" */

const SLIDE_MS = 7000;
const HURRY_SECONDS = 30;

const state = {
  /** @type {Scoreboard | null} */
  board: null,
  /** @type {Lobby | null} */
  lobby: null,
  /** @type {import("../lib/pause.js").Pause | null} */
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
    scoreboard: (board) => {
      noticeNews(state.board?.contest ?? null, board.contest);
      if (state.board && board.link !== state.board.link) askHowToJoin();
      state.board = board;
    },
    lobby: (lobby) => Object.assign(state, { lobby }),
    paused: (event) => Object.assign(state, { pause: pauseFrom(event) }),
  },
  async () => {
    const { refusal } = await connection.ask("projector");
    if (refusal === "too_many_projectors") {
      await connection.ask("quit");
      connection.goodbye = refusal;
      return redraw();
    }
    // It was entered in a contest in the moment before it became a projector.
    if (refusal === "in_contest" || refusal === "in_game")
      return connection.ask("withdraw").then(() => connection.start());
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
  else if (state.board?.game) stepGame(connection, by);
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
      ...nameSlides(
        t("n_here", { n: total }),
        names.map((name) => ({ name })),
        total,
      ),
      ...seasonSlides(board?.season ?? null),
      ...ladderSlides(board?.ladders ?? {}),
    ];
  }
  if (contest.state === "open") {
    const heading = t("n_entrants", { count: contest.total });
    return nameSlides(heading, contest.players, contest.total, t("press_join"));
  }
  const table = isHalfHidden() ? withoutMisses(contest) : contest;
  return [
    ...(hasRound(contest) ? [diamondSlide(contest)] : []),
    ...teamSlides(contest),
    ...bracketSlides(contest),
    ...tableSlides(upperPart(table)),
    ...(shownRows() < contest.total ? everyoneSlides(table) : []),
    ...seasonSlides(board?.season ?? null, shownRows()),
  ];
}

/** How many may be seen with their place. The host can hide the lower half. */
const shownRows = () => state.board?.shown_rows ?? Infinity;

/** It can be so with every row in view, since all who share a place in the upper half are shown. */
const isHalfHidden = () => shownRows() !== Infinity;

/** "Not found" beside a name would shame as a last place does. @param {Standings} contest @returns {Standings} */
function withoutMisses(contest) {
  const players = contest.players.map((row) =>
    row.finish?.points === 0 ? { ...row, finish: undefined } : row,
  );
  return { ...contest, players };
}

/** @param {Standings} contest @returns {Standings} */
const upperPart = (contest) => ({ ...contest, players: contest.players.slice(0, shownRows()) });

/** @param {Standings | null} contest */
function header(contest) {
  // A clock that stood at 0:00 would look broken, and the news says what is going on.
  const seconds = contest && !holdUpText(contest) ? contest.seconds_left : null;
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

/** All that the room must be told, above the rest. @param {Standings | null} contest */
function news(contest) {
  const board = connection.status === "online" ? state.board : null;
  const holdUp = board && contest && !state.pause && holdUpText(contest);
  return h(
    "div",
    {},
    banners(connection, state.pause),
    h(
      "div",
      { role: "status" },
      board?.announcement &&
        h(
          "p.banner.announced",
          {},
          h("strong", {}, t("wall_announcement")),
          " ",
          board.announcement,
        ),
      holdUp && h("p.banner.hold-up", {}, holdUp),
      board?.unsaved && h("p.banner.unsaved", {}, t("unsaved_for_room")),
    ),
  );
}

/** @param {number} shown @param {number} count */
function pageButtons(shown, count) {
  const hold = () => Object.assign(state, { isHeld: !state.isHeld, shownSince: performance.now() });
  return [
    button(t("hold_page"), hold, { ...QUIET, "aria-pressed": state.isHeld }),
    button(`${shown + 1} / ${count} ›`, () => turnSlide(1), {
      class: "quiet pages",
      "data-repeats": true,
    }),
  ];
}

/** @param {import("../lib/dom.js").Child} buttons which turn what is shown */
function footer(buttons) {
  return h(
    "footer",
    {},
    languageButton(),
    soundButton(),
    document.fullscreenEnabled &&
      !document.fullscreenElement &&
      button(t("full_screen"), fillScreen, QUIET),
    buttons,
  );
}

/** @param {ShownGame} shown */
function lessonPage(shown) {
  const { game, step, steps, open } = shown;
  const stage = `${title(game)} · ${step} / ${steps}`;
  return [
    h("header", {}, logo(), h("h1", {}, lessonTitle(shown)), h("p.stage", {}, stage)),
    news(null),
    h("main.lesson", { tabindex: -1, class: open.length > 1 && "of-two" }, lesson(shown)),
    footer(stepButtons(connection)),
  ];
}

/** @param {Standings | null} contest */
function slidesPage(contest) {
  const subject = `${contest?.id} ${contest?.state} ${hasRound(contest) && contest?.stage?.round}`;
  if (subject !== state.subject)
    Object.assign(state, { subject, slide: 0, shownSince: performance.now() });
  const slides = slidesFor(contest);
  const shown = ((state.slide % slides.length) + slides.length) % slides.length;
  const { name, content } = slides[shown];
  const isGathering = !contest || contest.state === "open";
  const isOver = contest !== null && isDecided(contest);
  const isDiamond = contest !== null && name === "diamond";
  const beside = isOver ? honours(upperPart(contest)) : joinPanel(isGathering, state.board);
  return [
    header(contest),
    news(contest),
    h(
      "main",
      { tabindex: -1, class: !isGathering && !isOver && "under-way" },
      isDiamond ? h("div.sideline", {}, leaders(contest, shownRows()), beside) : beside,
      h("section.slide.board.stack", { key: `${subject} ${name}` }, content),
    ),
    contest?.state === "running" && !state.pause && latestLine(contest, isHalfHidden()),
    footer(slides.length > 1 && pageButtons(shown, slides.length)),
  ];
}

function page() {
  document.title = `${t("projector")} · dugout`;
  if (connection.status === "stopped") return farewell(connection);
  if (state.isBlank) return h("main.blank", { onclick: toggleBlank }, h("h1", {}, t("blanked")));
  const { game, contest = null, announcement } = state.board ?? {};
  // A microtask runs after the page has been drawn, when text can be measured.
  queueMicrotask(fitText);
  queueMicrotask(placeRunners);
  const props = { class: (state.pause || announcement) && "with-news" };
  return h("div.wall", props, game ? lessonPage(game) : slidesPage(contest));
}

startPage(page);
followRemote({ turn: turnByRemote, blank: toggleBlank, fill: fillScreen });
addEventListener("fullscreenchange", redraw);
addEventListener("resize", redraw);
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
soundOnFirstTap();
setInterval(() => {
  const isDue = performance.now() - state.shownSince >= SLIDE_MS;
  // The diamond has everyone on it, and gives way to the table only if someone turns the page.
  if (isDue && !state.isHeld && !document.querySelector(".ballpark")) turnSlide(1);
  // The server sends the start of an outage's count, and not each second of it.
  if (state.pause?.count) redraw();
}, 250);
connection.start();
