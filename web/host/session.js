// The panel's connection. It is the host and a projector: no player, and never idle.

import { refusalText, t } from "../lib/catalogue.js";
import { Connection } from "../lib/connection.js";
import { closeDialog, redraw, toast } from "../lib/shell.js";
import { forgetClaims, noteClaims } from "./claim-rows.js";
import * as passes from "./passes.js";

/** @import {ClassRow, Events, GameInPlay, Scoreboard, Standings, Status, StoredContest} from "../lib/protocol.js" */

const REFRESH_MS = 2000;
const RETRY_MS = 10_000;

/** @type {{key: string, ifWrong: string} | null} held only until it has been changed for a pass */
let offered = null;
let retryTimer = 0;

export const state = {
  /** @type {string | null} why the panel is not open, in words */
  refusal: null,
  hasStore: false,
  /** @type {Events["paused"] | null} */
  pause: null,
  /** @type {Scoreboard | null} */
  board: null,
  /** @type {number | null} the contest that is open or running */
  liveId: null,
  /** @type {Standings | null} its table, for while the scoreboard has a stored contest instead */
  offTheWall: null,
  /** @type {Events["who"] | null} */
  who: null,
  /** @type {GameInPlay[]} */
  games: [],
  /** @type {Status | null} */
  status: null,
  /** @type {StoredContest[]} */
  contests: [],
  /** @type {ClassRow[]} */
  classes: [],
  /** @type {Events["roll"] | null} */
  roll: null,
  /** Our own, as a projector. */
  name: "",
};

/** The contest that is open or running, whatever the projector shows. */
export function liveContest() {
  const onWall = state.board?.contest;
  if (onWall && !onWall.final) return onWall;
  const { offTheWall, liveId } = state;
  return offTheWall?.id === liveId && !offTheWall.final ? offTheWall : null;
}

export const openClass = () => state.classes.find((one) => one.open);

/** Those of the open class. Just after a switch, the roll that we have is still the last one's. */
export const pupils = () => (state.roll?.class === openClass()?.name && state.roll?.players) || [];

/**
 * The server takes what is in angle brackets as a class's name, and never as `off` or `delete`.
 * @param {string} name
 */
export const bracketed = (name) => `<${name}>`;

export const connection = new Connection(
  {
    hello: ({ name }) => Object.assign(state, { name, pause: null, liveId: null }),
    live: ({ store }) => Object.assign(state, { hasStore: store }),
    paused: (pause) => Object.assign(state, { pause: pause.on ? pause : null }),
    scoreboard: (board) => {
      state.board = board;
      askForLiveTable();
    },
    who: (who) => Object.assign(state, { who }),
    matches: ({ games }) => Object.assign(state, { games }),
    status: (status) => {
      state.status = status;
      noteClaims(status.claims);
    },
    claim: () => askForStatus(),
    classes: ({ classes }) => Object.assign(state, { classes }),
    roll: (roll) => Object.assign(state, { roll }),
    contests: ({ contests }) => Object.assign(state, { contests }),
    contest: ({ id, state: now }) => {
      state.liveId = now === "over" ? null : id;
      if (now === "over") listContests();
    },
  },
  async () => {
    const isHost = offered ? await enterWithKey(offered) : await enterWithPass();
    if (!isHost) return;
    state.refusal = null;
    await connection.ask("projector");
    listContests();
    await refresh();
  },
);

/** @param {{key: string, ifWrong: string}} offer @returns {Promise<boolean>} */
async function enterWithKey({ key, ifWrong }) {
  const asHost = await connection.ask(`host ${key}`);
  const reply = asHost.refusal ? asHost : await connection.ask("pass");
  if (reply.refusal === "offline") return false;
  offered = null;
  if (!reply.refusal) {
    passes.giveUpPass();
    passes.keepPass(reply.find("pass")?.key ?? null);
    return true;
  }
  // A phone that opens its used invitation again still has the pass that it got the first time.
  if (passes.currentPass()) return enterWithPass();
  const advice = reply.refusal === "key_not_here" ? ` ${t("invite_from_there")}` : "";
  shut(reply.refusal === "wrong_key" ? ifWrong : refusalText(reply.refusal) + advice);
  return false;
}

/** @returns {Promise<boolean>} */
async function enterWithPass() {
  const { refusal } = await connection.ask(`host ${passes.currentPass()}`);
  if (refusal === "wrong_key") {
    passes.keepPass(null);
    shut(t("pass_ended"));
  } else if (refusal && refusal !== "offline") {
    // The server is refusing tries for now. Our pass may still be good, so keep it and retry.
    shut(t("pass_must_wait", { why: refusalText(refusal) }));
    retryTimer = setTimeout(connect, RETRY_MS);
  }
  return !refusal;
}

/** Starts afresh with whatever key or pass there is now. */
function connect() {
  clearTimeout(retryTimer);
  if (offered || passes.currentPass()) connection.start();
  else shut(null);
  redraw();
}

/** Leaves the server, and takes all that it said off the page. @param {string | null} refusal */
function shut(refusal) {
  // Without `quit`, the server would hold our name as if we had dropped.
  connection.ask("quit");
  connection.stop();
  connection.goodbye = null;
  closeDialog();
  Object.assign(state, { refusal, status: null, who: null, board: null, contests: [] });
  Object.assign(state, { classes: [], roll: null, games: [], offTheWall: null });
  forgetClaims();
}

function listContests() {
  if (state.hasStore) connection.ask("contests");
}

export async function askForClasses() {
  if (!state.hasStore) return;
  await connection.ask("classes");
  if (openClass()) await connection.ask("roll");
}

/** The scoreboard has it only while no stored contest is on the projector. */
async function askForLiveTable() {
  const { liveId, board } = state;
  if (liveId === null || !board?.contest?.final) return;
  const table = (await connection.ask(`standings ${liveId}`)).find("standings");
  if (table) state.offTheWall = table;
  redraw();
}

async function refresh() {
  connection.ask("who all");
  connection.ask("matches");
  await Promise.all([askForClasses(), askForStatus(), askForLiveTable()]);
}

/** A hidden tab shows only its title, which counts the claims. */
function poll() {
  if (connection.status !== "online") return;
  if (!document.hidden) refresh();
  else if (state.status?.claims.length) askForStatus();
}

async function askForStatus() {
  const { refusal } = await connection.ask("status");
  // The pass has ended while we were connected. Offering it again finds that out, and says so.
  if (refusal === "not_host") reconnect();
}

export function reconnect() {
  connection.ask("quit");
  connect();
}

/** @param {string} key the host key or an invitation @param {string} ifWrong what to say then */
export function unlock(key, ifWrong) {
  offered = { key, ifWrong };
  state.refusal = null;
  reconnect();
}

/** It is locked here at once. If the server does not hear of it now, it will when it next can. */
export async function lock() {
  const pass = passes.currentPass();
  const revoking = connection.status === "online" ? connection.ask("lock") : null;
  offered = null;
  passes.giveUpPass();
  clearTimeout(retryTimer);
  closeDialog();
  const reply = await revoking;
  if (reply && !reply.refusal) passes.noteRevoked(pass);
  if (!offered) shut(null);
  passes.revokeGivenUp();
}

export function start() {
  passes.watchPasses(reconnect);
  connect();
  setInterval(poll, REFRESH_MS);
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
