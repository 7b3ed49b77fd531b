// All that the player's page knows. Events change it, and the views only read it.

import { load, save } from "../lib/storage.js";

/** @import {Audience} from "./audience.js" */
/** @import {Countdown} from "../lib/countdown.js" */
/** @import {ChatLine, Contest, End, Hint, Lobby, PlayerStatus, Position, Profile, Progress, Standings} from "../lib/protocol.js" */

/**
 * The game on the page, which stays after its end until the player moves on.
 * @typedef {object} Table
 * @property {Position} position
 * @property {End | null} end
 * @property {number} [endedAt] when that came, unless the game had ended earlier
 * @property {boolean} isSealed it is over, and its end waits for the end of a derby's round
 * @property {boolean} isStale it is from before the connection was lost, and the game may be over
 * @property {{move: string, movesBefore: number, since: number} | null} sending until it is answered
 * @property {(Countdown | null)[]} clocks by seat
 * @property {({grace: Countdown, isRunning: boolean} | null)[]} absences by seat
 * @property {Hint | null} hint
 * @property {boolean} [hasAskedForHint] so the warning of what one costs is not shown again
 */

/** @typedef {{text: string, to: Audience, isRefused?: boolean}} Draft a line of chat */

/**
 * What only the page knows of its player. It is kept with them across a reload.
 * @typedef {object} Visit
 * @property {boolean} isShared they have said that the device is not their own
 * @property {boolean} hasPlayed
 * @property {boolean} isErasing they have asked to be erased and signed out
 * @property {number | null} skippedLesson the lesson whose list they have said that they are not on
 */

/** @returns {Visit} */
export const newVisit = () => ({
  isShared: false,
  hasPlayed: false,
  isErasing: false,
  skippedLesson: null,
});

/** The part of the state that is reset on each new connection, which sends it again. */
export const afresh = () => ({
  /** @type {import("../lib/pause.js").Pause | null} */
  pause: null,
  /** @type {Contest | null} if it is open or running */
  contest: null,
  /** @type {Contest | null} if a restart has cut it off, and the host may continue it */
  interrupted: null,
  /** @type {Progress | null} */
  progress: null,
  /** @type {Countdown | null} of the round or the arena */
  contestClock: null,
  /** @type {Countdown | null} of a break, or of the wait for an opponent */
  waitClock: null,
});

export const state = {
  ...afresh(),
  /** @type {PlayerStatus} what the lobby last said that the player is doing, and may do */
  status: {
    entrant: false,
    in_the_running: false,
    waiting: null,
    asked_again: null,
    challenged: [],
    offers: [],
    following: false,
    can: [],
    lesson: null,
    claim: null,
    friend: null,
  },
  /** @type {Table | null} */
  table: null,
  name: "",
  code: "",
  visit: newVisit(),
  /** @type {import("./identity.js").Identity | null} while a new tab asks whether it is them */
  visitor: null,
  /** They have said that they are someone else, so this tab never turns to whom the browser remembers. */
  isStranger: false,
  /** @type {string | null} news of who the player is, until it is put away */
  notice: null,
  /** @type {Profile | null} */
  profile: null,
  /** @type {Lobby | null} */
  lobby: null,
  /** @type {(ChatLine & {id: number})[]} */
  chat: [],
  unread: 0,
  /** @type {string | null} */
  whisperTo: null,
  /** @type {Draft | null} what is being typed, which outlasts a reload for a new version */
  draft: load("sessionStorage", "draft"),
  /** @type {Draft[]} */
  unsent: [],
  /** @type {string | null} the host's latest, until it is put away */
  announcement: null,
  /** @type {Standings | null} of the contest that has just ended, until the player moves on */
  final: null,
  /** For how many days in a row they have solved the daily puzzle. */
  streak: 0,
  /** The player whose streak has been asked for. After that, each daily's ending brings it. */
  streakOf: 0,
};

/** @param {Draft | null} draft */
export function setDraft(draft) {
  state.draft = draft;
  save("sessionStorage", "draft", draft);
}

export const TABS = ["play", "people", "chat", "records", "me"];

/** The tab is kept in the address, so that Back and a reload return to it. */
export const currentTab = () => TABS.find((tab) => location.hash === `#${tab}`) ?? "play";

/** @param {string} tab */
export function goTo(tab) {
  if (currentTab() !== tab) location.hash = tab;
}

/** Whether the game on the page is still being played. */
export const isLive = () => state.table !== null && !state.table.end && !state.table.isSealed;

export const isSeated = () => isLive() && state.table?.position.seat !== null;

/** Whether a class is open, whose list the player has yet to pick a name from. */
export function isRollDue() {
  const { lesson } = state.status;
  return lesson?.on_roll === false && lesson.number !== state.visit.skippedLesson;
}

/** Whether the server would accept that action now. @param {string} action */
export const can = (action) => state.status.can.includes(action);

/** @type {{game: string, values: Record<string, any>}} */
let memo = load("sessionStorage", "memo") ?? { game: "", values: {} };

/** @param {Position} position */
const memoKey = ({ game, room }) => `${game} ${room}`;

/** A game module's own notes and half-typed move. @param {Position} position */
export const memoFor = (position) => (memo.game === memoKey(position) ? memo.values : {});

/** @param {Position} position @param {Record<string, any>} values */
export function setMemo(position, values) {
  memo = { game: memoKey(position), values };
  save("sessionStorage", "memo", memo);
}

export function clearMemo() {
  memo = { game: "", values: {} };
  save("sessionStorage", "memo", null);
}
