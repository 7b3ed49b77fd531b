// What each event does to the state.

import { moduleOf } from "../games/registry.js";
import { t } from "../lib/catalogue.js";
import { Countdown } from "../lib/countdown.js";
import { clearToasts, closeDialog, speak, toast } from "../lib/shell.js";
import {
  currentTab,
  dropChallengesFrom,
  dropSentChallenges,
  goTo,
  isLive,
  isSeated,
  state,
} from "./state.js";

/** @import {Handlers, Position, Profile} from "../lib/protocol.js" */
/** @import {Table} from "./state.js" */

const CHAT_LINES = 200;
let lastLine = 0;
/** @type {number | null} the contest whose final standings are about to come */
let justEnded = null;

/** @param {Position} position @returns {Table} */
function newTable(position) {
  const table = { end: null, isSealed: false, isMoving: false, hint: null };
  return { ...table, position, clocks: [], absences: [] };
}

/** @param {Partial<Table>} change */
const changeTable = (change) => state.table && Object.assign(state.table, change);

/** @param {Partial<Profile>} change */
const changeProfile = (change) => state.profile && Object.assign(state.profile, change);

/** @param {number | null | undefined} seconds */
const countdown = (seconds) => (typeof seconds === "number" ? new Countdown(seconds) : null);

/** Whatever else the player was looking at, this cannot wait. */
export function showPlay() {
  closeDialog();
  clearToasts();
  goTo("play");
}

/** Whether it is the next game of those whom the player has just watched. @param {Position} position */
function isWatchedAgain({ seat, players }) {
  const last = state.table?.end;
  return seat === null && last?.seat === null && players.every((one) => last.players.includes(one));
}

/** @type {Handlers} */
export const gameEvents = {
  waiting({ game }) {
    Object.assign(state, { waiting: game, rematch: null });
  },
  cancelled() {
    dropSentChallenges();
    Object.assign(state, { waiting: null, rematch: null });
  },
  challenge(news) {
    const isOpen = news.state === "sent" || news.state === "received";
    const isSame = (/** @type {typeof news} */ old) =>
      old.name === news.name && (isOpen ? old.state === news.state : old.game === news.game);
    const wasSent = state.challenges.some((old) => isSame(old) && old.state === "sent");
    state.challenges = state.challenges.filter((old) => !isSame(old));
    if (isOpen) state.challenges.push(news);
    else if (wasSent && news.state !== "off") toast(t(`challenge_${news.state}`, news));
    if (news.state === "declined" && news.name === state.rematch?.name) state.rematch = null;
  },
  rematch(news) {
    state.rematch = news.state === "off" ? null : news;
    if (news.state === "sent") state.waiting = null;
    if (news.state === "off") toast(t("rematch_off", news));
  },
  start(position) {
    const isFollowed = isWatchedAgain(position);
    Object.assign(state, { table: newTable(position), final: null });
    if (isFollowed) (currentTab() === "play" ? speak : toast)(t("rematch_watched"));
    // A watcher may not have asked for this game, and so is left where they are.
    if (position.seat === null) return;
    showPlay();
    Object.assign(state, { waiting: null, rematch: null, challenges: [] });
    // The keys are for the game now, and not for the chat beside it.
    /** @type {HTMLElement | null} */ (document.querySelector("aside input"))?.blur();
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  },
  move(position) {
    changeTable({ position, hint: null, clocks: [] });
    speak(moduleOf(position.game).lastMove(position));
  },
  clocks: ({ seconds }) => changeTable({ clocks: seconds.map(countdown) }),
  clock: ({ seconds }) => speak(t("hurry", { n: seconds })),
  away({ seat, seconds }) {
    if (state.table) state.table.absences[seat] = new Countdown(seconds);
  },
  back({ seat }) {
    if (state.table) state.table.absences[seat] = null;
  },
  renamed({ seat, name }) {
    if (state.table) state.table.position.players[seat] = name;
  },
  hint: (hint) => changeTable({ hint }),
  finished: () => changeTable({ isSealed: true, hint: null }),
  end(end) {
    if (end.cause === "stopped" && !end.contest && end.seat !== null) {
      state.table = null;
      return toast(t("made_way"));
    }
    // After a fault the ending has no state.
    const last = end.state ?? state.table?.position.state;
    if (!last) return;
    state.table = { ...newTable({ ...end, state: last, to_move: [], your_turn: false }), end };
    if (end.seat !== null && currentTab() !== "play") toast(t(`result_${end.result ?? "void"}`));
  },
  left() {
    if (isLive() && !isSeated()) state.table = null;
  },
};

/** @type {Handlers} */
export const roomEvents = {
  live(profile) {
    state.profile = profile;
  },
  lobby(lobby) {
    state.lobby = lobby;
    // Nobody is told when an offer of a rematch is taken back, but this shows it.
    const asker = lobby.players.find((row) => row.name === state.rematch?.name);
    const isGone = asker ? asker.doing !== "waiting" : lobby.players.length === lobby.total;
    if (state.rematch?.state === "received" && isGone) state.rematch = null;
  },
  paused({ on, text }) {
    state.pause = on ? { text } : null;
    if (!on) toast(t("play_on"), "good");
  },
  chat(line) {
    state.chat = [...state.chat.slice(1 - CHAT_LINES), { ...line, id: ++lastLine }];
    if (line.kind === "announce") state.announcement = line.text;
    if (line.kind === "told" || line.name === state.name || currentTab() === "chat") return;
    state.unread += 1;
    // In a game it would cover the clocks.
    if (line.kind === "tell" && !isSeated()) toast(`${t("chat_tell", line)}: ${line.text}`);
  },
  chat_skipped: ({ count }) => toast(t("chat_skipped", { n: count })),
  ignore({ name, on }) {
    const others = state.profile?.ignoring.filter((other) => other !== name) ?? [];
    changeProfile({ ignoring: on ? [...others, name] : others });
    if (on) dropChallengesFrom(name);
  },
  muted: ({ on }) => changeProfile({ muted: on }),
  chat_switched: ({ on }) => changeProfile({ chat: on }),
  names_switched: ({ on }) => changeProfile({ names: on }),
};

/** @type {Handlers} */
export const contestEvents = {
  contest(contest) {
    if (contest.state === "over") {
      justEnded = contest.id;
      Object.assign(state, { contest: null, isEntrant: false, progress: null, contestClock: null });
      return toast(t("contest_over"));
    }
    Object.assign(state, { contest, final: null });
    if (contest.state === "running" && state.isEntrant && !isSeated()) {
      state.table = null;
      showPlay();
    }
  },
  joined() {
    state.isEntrant = true;
  },
  withdrawn({ cause }) {
    Object.assign(state, { isEntrant: false, progress: null, contestClock: null });
    toast(t(`withdrawn_${cause}`));
  },
  walkover: ({ games }) => toast(t("walkover", { n: games }), "good"),
  progress(progress) {
    if (progress.next !== state.progress?.next) state.waitClock = countdown(progress.seconds);
    Object.assign(state, { progress, contestClock: countdown(progress.seconds_left) });
  },
  standings(standings) {
    if (standings.id !== justEnded || !standings.you) return;
    justEnded = null;
    state.final = standings;
    if (!isSeated()) showPlay();
  },
};
