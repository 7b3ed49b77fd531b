// The page's connection, and getting back to the same player whenever that is new.

import { people, refusalText, t } from "../lib/catalogue.js";
import { Connection } from "../lib/connection.js";
import { actions, button, PRIMARY } from "../lib/controls.js";
import { closeDialog, openDialog, toast } from "../lib/shell.js";
import { contestEvents, gameEvents, roomEvents } from "./events.js";
import { isRemembered, recall, remember, stopRemembering, thisTab } from "./identity.js";
import { afresh, clearMemo, isLive, isSeated, state } from "./state.js";

/** @import {Handlers} from "../lib/protocol.js" */

/** @type {Handlers} */
const accountEvents = {
  name({ name }) {
    state.name = name;
    if (connection.status !== "online") return;
    toast(t("your_name_is", { name }), "good");
    // The host may have chosen it, or it may be another player's altogether.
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
    closeDialog();
    if (["quit", "kicked", "banned", "idle"].includes(reason)) forgetPlayer();
  },
  refused({ reason }) {
    if (reason !== "idle_warning") return toast(refusalText(reason), "bad");
    const stay = () => {
      closeDialog();
      return connection.act("");
    };
    openDialog(t("still_there"), () => actions(button(t("stay"), stay, PRIMARY)));
  },
  start(position) {
    if (connection.status === "online" && position.seat !== null) clearMemo();
    gameEvents.start?.(position);
  },
  hello({ name }) {
    Object.assign(state, afresh(), { name, code: "" });
  },
};

export const connection = new Connection(
  { ...gameEvents, ...roomEvents, ...contestEvents, ...accountEvents },
  comeBack,
);

async function comeBack() {
  const before = recall();
  if (!before?.inGame) clearMemo();
  const resumed = before && (await connection.ask(`resume ${before.code}`));
  if (resumed?.refusal === "offline") return;
  // A contest has seated this new guest in the moment before it could resume.
  if (resumed?.refusal === "in_game") return connection.start();
  if (before && resumed?.refusal) {
    // The server has let that player go or been restarted, but the name may still be had.
    const named = await connection.ask(`name ${before.name}`);
    if (named.refusal) toast(t("name_lost", before));
  }
  await connection.ask("code");
  if (before?.inGame && !isSeated()) toast(t("game_ended_meanwhile"));
  if (before?.retake && !isSeated()) await connection.ask(before.retake);
  if (before?.contest && before.contest !== state.contest?.id && !resumed?.refusal) {
    const table = (await connection.ask(`standings ${before.contest}`)).find("standings");
    if (table?.you) state.final = table;
  }
}

/** The server holds a seat, but not a place in a queue or among the watchers. */
function lineToRetake() {
  if (!state.table || !isLive() || isSeated()) return state.waiting;
  return `watch ${people(state.table.position.players)[0]}`;
}

/** Call this often: the tab may be closed or frozen at any moment. */
export function notePlayer() {
  if (connection.status !== "online" || !state.code) return;
  if (thisTab.hasLapsed) return startAsNew();
  const contest = state.isEntrant ? (state.contest?.id ?? null) : null;
  thisTab.set({
    name: state.name,
    code: state.code,
    inGame: isSeated(),
    contest,
    retake: lineToRetake(),
  });
}

function forgetPlayer() {
  thisTab.set(null);
  forgetVisit();
}

/** What the last player heard and typed is not for the next. */
function forgetVisit() {
  Object.assign(state, { chat: [], unread: 0, whisperTo: null, draft: "", final: null });
}

export function startAsNew() {
  forgetPlayer();
  connection.start();
}

/** Whoever has the page next is a new guest. */
export function signOut() {
  stopRemembering(state);
  return connection.act("quit");
}

/** @param {string} code */
export async function resumeAs(code) {
  // It brings this page's own code, which must be here to be set aside.
  await connection.greeting;
  // The player whom this browser remembers stays so, and this one does not take their place.
  const own = state.code;
  state.code = "";
  const reply = await connection.act(`resume ${code}`);
  if (reply) {
    forgetVisit();
    if (!isSeated()) state.table = null;
  } else {
    state.code = own;
  }
  return reply;
}

/** A line that needs no more than to be sent. @param {string} line */
export const command = (line) => () => connection.act(line);
