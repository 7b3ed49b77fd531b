// What each event does to the state.

import { moduleOf, wordFor } from "../games/registry.js";
import { t } from "../lib/catalogue.js";
import { Countdown } from "../lib/countdown.js";
import { pauseFrom } from "../lib/pause.js";
import { isReadingBack } from "../lib/scrolling.js";
import { clearToasts, closeDialog, hasDialog, speak, toast } from "../lib/shell.js";
import { playSound } from "../lib/sound.js";
import { hasMedal } from "../lib/standings.js";
import { isTyping } from "../lib/typing.js";
import { celebrate, vibrate } from "./celebration.js";
import { currentTab, goTo, isLive, isSeated, state } from "./state.js";

/** @import {Handlers, InContest, Position, Profile} from "../lib/protocol.js" */
/** @import {Table} from "./state.js" */

const CHAT_LINES = 200;
/** While someone reads back, dropping the oldest line would shift the rest under their eyes. */
const CHAT_LINES_WHILE_READ = 1000;
let lastLine = 0;
/** @type {number | null} the contest whose final standings are about to come */
let justEnded = null;
let celebratedRound = "";

/** @param {Position} position @returns {Table} */
function newTable(position) {
  const table = { end: null, isSealed: false, isStale: false, sending: null, hint: null };
  return { ...table, position, clocks: [], absences: [] };
}

/** @param {Partial<Table>} change */
const changeTable = (change) => state.table && Object.assign(state.table, change);

/** @param {Partial<Profile>} change */
const changeProfile = (change) => state.profile && Object.assign(state.profile, change);

/** @param {number | null | undefined} seconds */
const countdown = (seconds) => (typeof seconds === "number" ? new Countdown(seconds) : null);

export function showPlay() {
  closeDialog();
  clearToasts();
  goTo("play");
}

/** Switches to a new game, unless the player is typing. They then see the turn bar instead. */
function callToGame() {
  const sideChat = /** @type {HTMLElement | null} */ (document.querySelector("aside input"));
  // Take the focus off the side chat, so that key presses go to the game.
  if (!isTyping()) sideChat?.blur();
  if (!isTyping() || document.activeElement === sideChat) showPlay();
  vibrate();
}

/** Switches to the Play tab, unless that would interrupt typing or a dialog. */
function showPlayIfFree() {
  if (!isTyping() && !hasDialog()) showPlay();
}

/**
 * A find in a contest's round is heard of twice: at once, and with the round's end.
 * @param {InContest} news @param {"home_run" | "win"} tune
 */
function celebrateOnce({ contest, round }, tune) {
  const which = round ? `${contest} ${round}` : null;
  if (which === null || which !== celebratedRound) celebrate(tune);
  celebratedRound = which ?? celebratedRound;
}

/** Whether it is the game on the page, sent again after a break in the link. @param {Position} position */
export const isContinued = ({ room, seat }) =>
  isLive() && state.table?.position.room === room && state.table?.position.seat === seat;

/** Whether it is the next game of those whom the player has just watched. @param {Position} position */
function isWatchedAgain({ seat, players }) {
  const last = state.table?.end;
  return seat === null && last?.seat === null && players.every((one) => last.players.includes(one));
}

/** @type {Handlers} */
export const gameEvents = {
  player_status(status) {
    // It may have a pupil's name, which must not stay on a shared screen after the lesson.
    if (state.status.lesson && status.lesson?.number !== state.status.lesson.number)
      state.notice = null;
    state.status = status;
  },
  challenge(news) {
    // The new status comes after this event, so the old one still lists our challenge.
    const isOwn = state.status.challenged.includes(news.name);
    const isOver = news.state !== "sent" && news.state !== "received";
    if (isOwn && isOver) toast(t(`challenge_${news.state}`, news));
  },
  rematch(news) {
    if (news.state === "off") toast(t("rematch_off", news));
  },
  start(position) {
    if (isContinued(position)) {
      const isUnchanged =
        JSON.stringify(position.state) === JSON.stringify(state.table?.position.state);
      const hint = isUnchanged ? state.table?.hint : null;
      return changeTable({ position, isStale: false, hint, clocks: [], absences: [] });
    }
    const isFollowed = isWatchedAgain(position);
    state.table = newTable(position);
    state.final = null;
    const tell = currentTab() === "play" ? speak : toast;
    if (isFollowed) tell(t("rematch_watched"));
    // A watcher may not have asked for this game, and so is left where they are.
    if (position.seat !== null) callToGame();
  },
  move(position) {
    const { movesMade, lastMove } = moduleOf(position.game);
    const before = state.table?.position;
    const isProgress = !before || movesMade(position) !== movesMade(before);
    // Where both move at once, the other's move takes nothing from a hint.
    changeTable({ position, hint: isProgress ? null : state.table?.hint, clocks: [] });
    if (isProgress && position.seat !== null) playSound("hit");
    speak(lastMove(position));
  },
  clocks: ({ seconds }) => changeTable({ clocks: seconds.map(countdown) }),
  clock({ seconds }) {
    speak(t("hurry", { n: seconds }));
    vibrate();
  },
  away({ seat, seconds, running }) {
    if (!state.table) return;
    state.table.absences[seat] = { grace: new Countdown(seconds), isRunning: running };
  },
  back({ seat }) {
    if (state.table) state.table.absences[seat] = null;
  },
  renamed({ seat, name }) {
    if (state.table) state.table.position.players[seat] = name;
  },
  hint: (hint) => changeTable({ hint }),
  finished: () => changeTable({ isSealed: true, hint: null }),
  scored: (news) => news.points > 0 && celebrateOnce(news, "home_run"),
  end(end) {
    if (end.streak) state.streak = end.streak.days;
    if (end.cause === "stopped" && !end.contest && end.seat !== null) {
      state.table = null;
      return toast(wordFor(end.game, "made_way"));
    }
    // After a fault the ending has no state.
    const last = end.state ?? state.table?.position.state;
    if (!last) return;
    // A derby's ending may come when another game is on the page.
    const room = end.round ? undefined : state.table?.position.room;
    const position = { ...end, room, state: last, to_move: [], your_turn: false };
    state.table = {
      ...newTable(position),
      end,
      endedAt: end.earlier ? undefined : performance.now(),
    };
    if (end.result === "won" && !end.earlier)
      celebrateOnce(end, end.players.length > 1 ? "win" : "home_run");
    if (end.seat !== null && currentTab() !== "play")
      toast(wordFor(end.game, `result_${end.result ?? "void"}`));
  },
  left() {
    if (isLive() && !isSeated()) state.table = null;
  },
};

/** @type {Handlers} */
export const roomEvents = {
  lobby(lobby) {
    state.lobby = lobby;
  },
  paused(event) {
    // Whoever is still missing after an outage gets their grace afresh.
    if (state.pause?.cause === "outage" && state.progress?.next === "absentee")
      state.waitClock = countdown(state.progress.seconds);
    state.pause = pauseFrom(event);
    if (!event.on) toast(t("play_on"), "good");
  },
  chat(line) {
    const most = isReadingBack() ? CHAT_LINES_WHILE_READ : CHAT_LINES;
    state.chat = [...state.chat.slice(1 - most), { ...line, id: ++lastLine }];
    if (line.kind === "announce") state.announcement = line.text;
    const isOwn = line.kind === "told" || line.name === state.name;
    // Our own line has come back, so drop the oldest one that is shown as being sent.
    const arrived = isOwn && state.unsent.find((one) => !one.isRefused);
    state.unsent = state.unsent.filter((one) => one !== arrived);
    if (isOwn || currentTab() === "chat") return;
    state.unread += 1;
    // No toast during a game, where it would cover the clocks.
    if (line.kind === "tell" && !isSeated()) toast(`${t("chat_tell", line)}: ${line.text}`);
  },
  chat_skipped: ({ count }) => toast(t("chat_skipped", { count })),
  ignore({ name, on }) {
    const others = state.profile?.ignoring.filter((other) => other !== name) ?? [];
    changeProfile({ ignoring: on ? [...others, name] : others });
  },
  muted: ({ on }) => changeProfile({ muted: on }),
  chat_switched: ({ on }) => changeProfile({ chat: on }),
  names_switched: ({ on }) => changeProfile({ names: on }),
};

/** @type {Handlers} */
export const contestEvents = {
  interrupted(contest) {
    state.interrupted = contest;
    // A server that was stopped politely had said that this contest was over.
    if (state.final?.id === contest.id) state.final = null;
    if (state.table?.position.contest === contest.id) state.table = null;
  },
  contest(contest) {
    state.interrupted = null;
    if (contest.state === "over") {
      justEnded = contest.id;
      Object.assign(state, { contest: null, progress: null, contestClock: null });
      return toast(t("contest_over"));
    }
    const isStarting = contest.state === "running" && state.contest?.state === "open";
    state.contest = contest;
    state.final = null;
    if (isStarting && state.status.entrant && !isSeated()) {
      state.table = null;
      showPlayIfFree();
    }
  },
  withdrawn({ cause }) {
    Object.assign(state, { progress: null, contestClock: null });
    toast(t(`withdrawn_${cause}`));
  },
  walkover: ({ games }) => toast(t("walkover", { games }), "good"),
  progress(progress) {
    if (progress.next !== state.progress?.next) state.waitClock = countdown(progress.seconds);
    state.progress = progress;
    state.contestClock = countdown(progress.seconds_left);
  },
  standings(standings) {
    if (standings.id !== justEnded || !standings.you) return;
    justEnded = null;
    state.final = standings;
    if (hasMedal(standings, standings.you)) celebrate("win");
    if (!isSeated()) showPlayIfFree();
  },
};
