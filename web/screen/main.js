// The projector's page. It is no player, and listens to no event that has a code or chat in it.

import { t } from "../lib/catalogue.js";
import { Connection } from "../lib/connection.js";
import { banners, button, farewell, languageButton, logo, QUIET } from "../lib/controls.js";
import { clockText } from "../lib/countdown.js";
import { h } from "../lib/dom.js";
import { redraw, startPage } from "../lib/shell.js";
import { contestTerms, contestTitle, podium, stageText } from "../lib/standings.js";
import { bracketSlides, ladderSlides, nameSlides, tableSlides } from "./slides.js";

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
  /** @type {{link: string, telnet: string | null, ssh: string | null, local_only: boolean} | null} */
  invitation: null,
  /** Our own, which the lobby has for a moment before we are a projector. */
  name: "",
  /** What the slides are of. When that changes, they start again from the first. */
  subject: "",
  slide: 0,
  shownSince: Date.now(),
  isHeld: false,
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
    const invitation = await fetch("/join.json")
      .then((reply) => reply.json())
      .catch(() => null);
    state.invitation = invitation ?? state.invitation;
  },
);

/** @param {number} by */
function turnSlide(by) {
  Object.assign(state, { slide: state.slide + by, shownSince: Date.now() });
  redraw();
}

/** @param {boolean} isLarge */
function joinPanel(isLarge) {
  if (!state.invitation) return null;
  const { link, telnet, ssh, local_only } = state.invitation;
  const address = link.slice("http://".length, -1);
  return h(
    "section.join",
    { class: isLarge && "large", style: { "--length": address.length } },
    h("h2", {}, t("scan_to_play")),
    h("img", { key: link, src: `/qr.svg?${address}`, alt: t("qr_of", { link }) }),
    h("p.link", {}, address),
    isLarge && telnet && h("p.note", {}, `telnet ${telnet}`),
    isLarge && !local_only && ssh && h("p.note", {}, `ssh ${ssh}`),
    local_only && h("p.note", {}, t("local_only")),
  );
}

/** @param {Standings | null} contest */
function slidesFor(contest) {
  const { lobby, board } = state;
  if (!contest) {
    const names = lobby?.players.map((row) => row.name).filter((name) => name !== state.name) ?? [];
    const total = (lobby?.total ?? 0) - (lobby?.players.length ?? 0) + names.length;
    return [
      ...nameSlides(t("n_here", { n: total }), names, total),
      ...ladderSlides(board?.ladders ?? {}),
    ];
  }
  if (contest.state === "open") {
    const names = contest.players.map((row) => row.name ?? "");
    return nameSlides(t("n_entrants", { n: contest.total }), names, contest.total, t("press_join"));
  }
  return [...bracketSlides(contest), ...tableSlides(contest)];
}

/** @param {Standings | null} contest */
function header(contest) {
  const seconds = contest?.seconds_left ?? null;
  const about =
    contest &&
    (contest.state === "open" ? contestTerms(contest) : stageText(contest, contest.stage));
  return h(
    "header",
    {},
    contest ? [logo(), h("h1", {}, contestTitle(contest))] : h("h1", {}, logo()),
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
  const hold = () => Object.assign(state, { isHeld: !state.isHeld, shownSince: Date.now() });
  const fill = () => document.documentElement.requestFullscreen();
  return h(
    "footer",
    {},
    languageButton(),
    document.fullscreenEnabled &&
      !document.fullscreenElement &&
      button(t("full_screen"), fill, QUIET),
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
  if (connection.status === "stopped") return h("main.alone", {}, farewell(connection));
  const contest = state.board?.contest ?? null;
  const subject = `${contest?.id} ${contest?.state}`;
  if (subject !== state.subject)
    Object.assign(state, { subject, slide: 0, shownSince: Date.now() });
  const slides = slidesFor(contest);
  const shown = ((state.slide % slides.length) + slides.length) % slides.length;
  const isGathering = !contest || contest.state === "open";
  return h(
    "div.wall",
    {},
    header(contest),
    banners(connection, state.pause),
    h(
      "main",
      { tabindex: -1, class: isGathering && "gathering" },
      contest?.final ? h("section.honours", {}, podium(contest)) : joinPanel(isGathering),
      h("section.slide.board", { key: `${subject} ${slides[shown].name}` }, slides[shown].content),
    ),
    footer(shown, slides.length),
  );
}

startPage(page).then(() => {
  addEventListener("keydown", ({ key }) => {
    if (key === "ArrowRight" || key === "ArrowLeft") turnSlide(key === "ArrowRight" ? 1 : -1);
  });
  addEventListener("fullscreenchange", redraw);
  setInterval(
    () => !state.isHeld && Date.now() - state.shownSince >= SLIDE_MS && turnSlide(1),
    250,
  );
  connection.start();
});
