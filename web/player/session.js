// The page's connection, and getting back to the same player whenever that is new.

import { people, refusalText, t } from "../lib/catalogue.js";
import { Connection } from "../lib/connection.js";
import { actions, button, PRIMARY } from "../lib/controls.js";
import { clearToasts, closeDialog, openDialog, toast } from "../lib/shell.js";
import { millisSinceTyping } from "../lib/typing.js";
import { contestEvents, gameEvents, isContinued, roomEvents } from "./events.js";
import {
  countSignOut,
  hasLapsed,
  isRemembered,
  isSignedOut,
  keepInTab,
  recall,
  remember,
  setTabPlayer,
  stopRemembering,
  tabPlayer,
} from "./identity.js";
import { afresh, clearMemo, isLive, isSeated, setDraft, state } from "./state.js";

/** @import {Handlers} from "../lib/protocol.js" */

/** The server cannot see typing. After typing this recent, the page answers an idle warning. */
const TYPED_LATELY_MS = 60_000;

/** @type {Handlers} */
const accountEvents = {
  name({ name }) {
    const isNew = name !== state.name;
    state.name = name;
    if (connection.status !== "online") return;
    if (isNew) toast(t("your_name_is", { name }), "good");
    // The host may have renamed us, or we may now be another player, so ask for both again.
    connection.ask("live on");
    connection.ask("code");
  },
  code({ code }) {
    const wasRemembered = isRemembered(state.code) && state.profile?.registered;
    state.code = code;
    if (wasRemembered && connection.status === "online") remember(state);
  },
  registered({ code }) {
    state.code = code;
    if (state.profile) state.profile.registered = true;
  },
  forgotten() {
    stopRemembering(state);
  },
  goodbye({ reason }) {
    if (reason === "replaced") closeDialog();
    if (!["kicked", "banned", "idle"].includes(reason)) return;
    countSignOut();
    forgetPlayer();
  },
  refused({ reason }) {
    if (reason !== "idle_warning") return toast(refusalText(reason), "bad");
    if (millisSinceTyping() < TYPED_LATELY_MS) return connection.ask("");
    const stay = () => {
      closeDialog();
      return connection.act("");
    };
    openDialog(t("still_there"), () => actions(button(t("stay"), stay, PRIMARY)));
  },
  start(position) {
    const isNew = connection.status === "online" && !isContinued(position);
    if (isNew && position.seat !== null) clearMemo();
    gameEvents.start?.(position);
  },
  hello({ name }) {
    Object.assign(state, afresh(), { name, code: "" });
    // Keep the game on the page until `comeBack` has found out whether it is still going.
    if (state.table) state.table.isStale = true;
  },
};

export const connection = new Connection(
  { ...gameEvents, ...roomEvents, ...contestEvents, ...accountEvents },
  comeBack,
  catchUp,
);

/** Resuming with our own code changes nothing, but makes the server resend the game and clocks. */
function catchUp() {
  if (isSeated() && state.code) connection.ask(`resume ${state.code}`);
}

async function comeBack() {
  if (hasLapsed() || isSignedOut()) forgetPlayer();
  const before = recall();
  if (!before?.inGame) clearMemo();
  const resumed = before && (await connection.ask(`resume ${before.code}`));
  if (resumed?.refusal === "offline") return;
  // A contest has seated this new guest in the moment before it could resume.
  if (resumed?.refusal === "in_game") return connection.start();
  if (before && resumed?.refusal) {
    // The server has let that player go or been restarted, but the name may still be had.
    const named = await connection.ask(`name ${before.name}`);
    if (named.refusal === "offline") return;
    if (named.refusal) toast(t("name_lost", before));
  }
  if ((await connection.ask("code")).refusal === "offline") return;
  const hasSeat = isSeated() && !state.table?.isStale;
  if (before?.inGame && !hasSeat) toast(t("game_ended_meanwhile"));
  if (before?.retake && !hasSeat) await connection.ask(before.retake);
  if (state.table?.isStale) state.table = null;
  if (before?.contest && before.contest !== state.contest?.id && !resumed?.refusal) {
    const table = (await connection.ask(`standings ${before.contest}`)).find("standings");
    if (table?.you) state.final = table;
  }
}

/** The server holds a seat, but not a place in a queue or among the watchers. */
function lineToRetake() {
  if (!state.table || !isLive() || isSeated()) return state.status.waiting;
  return `watch ${people(state.table.position.players)[0]}`;
}

/** Call this often: the tab may be closed or frozen at any moment. */
export function notePlayer() {
  if (isSignedOut()) return leave();
  if (connection.status !== "online" || !state.code) return;
  if (hasLapsed()) return startAsNew();
  const contest = state.status.entrant ? (state.contest?.id ?? null) : null;
  keepInTab({
    name: state.name,
    code: state.code,
    inGame: isSeated(),
    contest,
    retake: lineToRetake(),
  });
}

function forgetPlayer() {
  setTabPlayer(null);
  forgetVisit();
  clearMemo();
  closeDialog();
  clearToasts();
  Object.assign(state, { code: "", profile: null, table: null });
}

/** Clears the chat and the last standings, so that the tab's next player cannot read them. */
function forgetVisit() {
  Object.assign(state, { chat: [], unsent: [], unread: 0, whisperTo: null, final: null });
  setDraft(null);
}

export function startAsNew() {
  forgetPlayer();
  connection.start();
}

/** Whoever has this tab next, or any other that was the same player, is a new guest. */
export function signOut() {
  stopRemembering(state);
  countSignOut();
  leave();
}

/** Does not wait for the server, so that signing out works even with no network. */
function leave() {
  connection.ask("quit");
  connection.stop();
  connection.goodbye = "quit";
  forgetPlayer();
}

/** Takes the name off all that is stored, and then signs out. */
export async function eraseAndSignOut() {
  // Erasing changes the code, and other tabs know the player by the old one.
  const before = tabPlayer();
  if (!(await connection.act("forget", { twice: true }))) return;
  setTabPlayer(before);
  signOut();
}

/**
 * Sends a line that may make this page another player: `resume`, or `name` with a code in it.
 * @param {string} line @param {(reason: string) => boolean} [explain] as for `act`
 */
export async function identify(line, explain) {
  // The greeting sets `state.code`, so it must finish before the code is cleared below.
  await connection.greeting;
  // With no code, the `code` event cannot replace the player whom this browser remembers.
  const own = state.code;
  state.code = "";
  const reply = await connection.act(line, { explain });
  const hasResumed = reply?.find("live") !== undefined;
  if (hasResumed) {
    forgetVisit();
    if (!isSeated()) state.table = null;
  } else {
    state.code ||= own;
  }
  return reply;
}

/** Makes a click handler that sends this line. @param {string} line */
export const command = (line) => () => connection.act(line);
