// Getting back to the same player on each new connection, and noting who that is.

import { people, t } from "../lib/catalogue.js";
import { clearToasts, closeDialog, toast } from "../lib/shell.js";
import * as identity from "./identity.js";
import { clearMemo, isLive, isSeated, newVisit, setDraft, state } from "./state.js";

/** @import {Connection} from "../lib/connection.js" */
/** @import {Identity} from "./identity.js" */

/** Whom the browser remembers, unless somebody else has borrowed this tab. */
const owner = () => (state.isStranger ? null : identity.remembered());

/** @param {Connection} connection */
export async function comeBack(connection) {
  if (identity.hasLapsed() || identity.isSignedOut()) forgetPlayer();
  // Once a page has pinged, the server takes its silence to mean that the link is down.
  connection.ask("ping");
  const greeted = connection.ask(`browser ${identity.browserToken()}`);
  // Whether a pupil's visit goes on depends on the lesson, which comes with the first answers.
  if (!identity.tabPlayer() && identity.mayHaveVisitor() && (await greeted).refusal) return;
  const own = owner();
  const last = identity.tabPlayer() ? null : identity.visitor(state.status.lesson?.number);
  state.visitor = last?.code === own?.code ? null : last;
  await returnAs(connection, state.visitor ? null : (identity.tabPlayer() ?? last ?? own));
}

/** For when a pupil's lesson is over. @param {Connection} connection */
export async function returnAsRemembered(connection) {
  const own = owner();
  if (own) await returnAs(connection, own);
}

/** @param {Connection} connection @param {Identity | null} before */
export async function returnAs(connection, before) {
  if (!before?.inGame) clearMemo();
  if (before?.isStranger) state.isStranger = true;
  const resumed = before && (await connection.ask(`resume ${before.code}`));
  if (resumed?.refusal === "offline") return;
  // A contest has seated this new guest in the moment before it could resume.
  if (resumed?.refusal === "in_game") return connection.start();
  state.visit = before?.visit ?? newVisit();
  if (before && resumed?.refusal) await startOver(connection, before);
  if ((await connection.ask("code")).refusal === "offline") return;
  // The network may have gone just as they said that the device is their own.
  if (identity.isRemembered(state.code) && !state.profile?.registered)
    await connection.ask("register");

  const hasTable = () => state.table !== null && !state.table.isStale;
  // Their game has not ended. It comes back when the host continues the contest.
  const isWaiting = state.interrupted !== null && before?.contest === state.interrupted.id;
  if (!isWaiting) {
    if ((before?.inGame || before?.atResult) && !hasTable()) await connection.ask("result");
    if (before?.inGame && !hasTable()) toast(t("game_ended_meanwhile"));
  }
  if (state.table?.isStale) state.table = null;
  // In another class that name may be a namesake's, which would be given at once.
  const isSameLesson = before?.claim?.lesson === state.status.lesson?.number;
  if (before?.claim && isSameLesson && !isSeated())
    await connection.ask(`iam ${before.claim.name}`);
  if (before?.retake && !isSeated()) await connection.ask(before.retake);
  if (before?.contest && before.contest !== state.contest?.id && !resumed?.refusal && !isWaiting) {
    const table = (await connection.ask(`standings ${before.contest}`)).find("standings");
    if (table?.you) state.final = table;
  }
}

/** For a player whose code no longer works. @param {Connection} connection @param {Identity} before */
async function startOver(connection, before) {
  const { hasPlayed, isErasing } = state.visit;
  if (identity.isRemembered(before.code)) identity.remember(null);
  identity.dropVisitor(before.code);
  if (isErasing) return;
  if (!before.isGuest) {
    forgetVisit();
    if (before.lesson) return returnAsRemembered(connection);
    state.notice = t("not_remembered", before);
    return;
  }
  // The server has let that guest go or been restarted, but the name may still be had.
  state.visit.hasPlayed = false;
  if (hasPlayed) state.notice = t("games_not_kept");
  if (before.isNameless) return;
  const { refusal } = await connection.ask(`name ${before.name}`);
  if (refusal && refusal !== "offline") state.notice = t("name_lost", before);
  await connection.ask("live on");
}

/** The server holds a seat, but not a place in a queue or among the watchers. */
function lineToRetake() {
  if (!state.table || !isLive() || isSeated()) return state.status.waiting;
  return `watch ${people(state.table.position.players)[0]}`;
}

/** For a page that is online, and knows its code. */
export function notePlayer() {
  const { name, code, profile, status, table, visit } = state;
  visit.hasPlayed ||= isSeated();
  if (identity.isRemembered(code)) state.isStranger = false;
  /** @type {Identity} */
  const player = {
    name,
    code,
    isGuest: !profile?.registered,
    isNameless: !profile?.named,
    isStranger: state.isStranger,
    lesson: status.lesson?.on_roll ? status.lesson.number : null,
    inGame: isSeated(),
    atResult: typeof table?.end?.seat === "number",
    contest: status.entrant ? (state.contest?.id ?? null) : null,
    retake: lineToRetake(),
    claim: status.claim ? { name: status.claim, lesson: status.lesson?.number } : null,
    visit,
  };
  identity.keepInTab(player);
  const hasSomethingToLose = profile?.named || visit.hasPlayed || status.entrant;
  if (hasSomethingToLose && !document.hidden) identity.keepAsVisitor(player);
}

export function forgetPlayer() {
  identity.setTabPlayer(null);
  forgetVisit();
  clearMemo();
  closeDialog();
  clearToasts();
  Object.assign(state, { code: "", profile: null, table: null, notice: null, isStranger: false });
}

/** Clears the chat and the last standings, so that the tab's next player cannot read them. */
export function forgetVisit() {
  Object.assign(state, { chat: [], unsent: [], unread: 0, whisperTo: null, final: null });
  state.streak = 0;
  state.streakOf = 0;
  state.visit = newVisit();
  setDraft(null);
}
