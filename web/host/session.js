// The panel's connection. It is the host and a projector: no player, and never idle.

import { refusalText, t } from "../lib/catalogue.js";
import { Connection } from "../lib/connection.js";
import { closeDialog, redraw, toast } from "../lib/shell.js";
import { VisitSecret } from "../lib/storage.js";

/** @import {Events, Scoreboard, Status, StoredContest} from "../lib/protocol.js" */

const REFRESH_MS = 2000;

const keptKey = new VisitSecret("key");

export const state = {
  /** @type {string | null} It is kept for this tab alone, so that a reload does not ask again. */
  key: keptKey.get(),
  /** @type {string | null} why the last key did not work */
  refusal: null,
  hasStore: false,
  /** @type {{text: string | null} | null} */
  pause: null,
  /** @type {Scoreboard | null} */
  board: null,
  /** @type {Events["who"] | null} */
  who: null,
  /** @type {Status | null} */
  status: null,
  /** @type {StoredContest[]} */
  contests: [],
  /** Our own, as a projector. */
  name: "",
};

export const connection = new Connection(
  {
    hello: ({ name }) => Object.assign(state, { name, pause: null }),
    live: ({ store }) => Object.assign(state, { hasStore: store }),
    paused: ({ on, text }) => Object.assign(state, { pause: on ? { text } : null }),
    scoreboard: (board) => Object.assign(state, { board }),
    who: (who) => Object.assign(state, { who }),
    status: (status) => Object.assign(state, { status }),
    contests: ({ contests }) => Object.assign(state, { contests }),
    contest: ({ state: now }) => now === "over" && listContests(),
  },
  async () => {
    const { refusal } = await connection.ask(`host ${state.key}`);
    if (refusal === "offline") return;
    if (refusal) return lock(refusalText(refusal));
    keptKey.set(state.key);
    await connection.ask("projector");
    listContests();
    await refresh();
  },
);

function listContests() {
  if (state.hasStore) connection.ask("contests");
}

function refresh() {
  connection.ask("who all");
  return connection.ask("status");
}

/** @param {string} key */
export function unlock(key) {
  Object.assign(state, { key, refusal: null });
  connection.start();
}

/** @param {string | null} refusal */
export async function lock(refusal = null) {
  await connection.ask("quit");
  connection.stop();
  closeDialog();
  keptKey.set(null);
  Object.assign(state, { key: null, refusal, status: null, who: null, board: null });
  redraw();
}

export function start() {
  if (state.key) connection.start();
  setInterval(() => {
    if (connection.status !== "online") return;
    keptKey.set(state.key);
    if (!document.hidden) refresh();
  }, REFRESH_MS);
}

/**
 * Gives one of the host's commands, and then looks at what it has changed.
 * @param {string} line @param {{twice?: boolean, quietly?: boolean}} how
 */
export async function order(line, { twice = false, quietly = false } = {}) {
  const reply = await connection.act(line, { twice });
  if (!reply) return null;
  const isUnsaved = state.hasStore && reply.find("done")?.saved === false;
  if (isUnsaved || !quietly) toast(isUnsaved ? t("until_restart") : t("done"), "good");
  await refresh();
  return reply;
}

export const QUIETLY = { quietly: true };
