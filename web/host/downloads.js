// Fetching a workbook or a backup, and saving it under a name that tells it from the others.

import { language, t } from "../lib/catalogue.js";
import { toast } from "../lib/shell.js";
import { contestTitle } from "../lib/standings.js";
import { currentPass } from "./passes.js";
import { reconnect, state } from "./session.js";

/** @import {ClassRow, Contest} from "../lib/protocol.js" */

export const downloadPlayers = () => download("players", t("file_players"), new Date());
export const downloadGames = () => download("games", t("file_games"), new Date());
export const downloadBackup = () => download("backup", t("file_backup"), new Date(), "db");

/** @param {Contest} contest */
export function downloadContest(contest) {
  const { id } = contest;
  const stored = state.contests.find((one) => one.id === id);
  const started = stored ? new Date(stored.started * 1000) : new Date();
  const what = t("file_contest", { id, title: contestTitle(contest).replace(":", "") });
  return download(`contest-${id}`, what, started);
}

/** @param {ClassRow} row */
export function downloadSeason({ id, name }) {
  return download(`season-${id}`, t("file_season", { class: name }), new Date());
}

/** In local time, as `2025-03-14 09.26`: it sorts, and a file's name may have no colon. @param {Date} date */
function stamp(date) {
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  const day = `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
  return `${day} ${two(date.getHours())}.${two(date.getMinutes())}`;
}

/** @param {string} table as the route names it @param {string} what @param {Date} date */
async function download(table, what, date, extension = "xlsx") {
  try {
    const route = `/export/${table}.${extension}?lang=${language}`;
    const response = await fetch(route, { method: "POST", body: currentPass() });
    // The pass has ended. Offering it again finds that out, and says so.
    if (response.status === 403) return reconnect();
    if (!response.ok) return toast(whyRefused(response.status, table), "bad");
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await response.blob());
    link.download = `dugout ${what} ${stamp(date)}.${extension}`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch {
    toast(t("download_broke"), "bad");
  }
}

/** @param {number} status @param {string} table */
function whyRefused(status, table) {
  if (status === 404 && table.startsWith("season")) return t("class_is_gone");
  if (status === 404) return t("refused_no_such_contest");
  if (status === 429) return t("refused_too_many_tries");
  if (status !== 503) return t("failed");
  return state.board?.unsaved ? t("refused_unsaved") : t("refused_store_unavailable");
}
