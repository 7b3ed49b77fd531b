// A class's season: every pupil by every contest, in the order of the roll.

import { language, refusalText, t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h, render } from "../lib/dom.js";
import { openDialog, redraw } from "../lib/shell.js";
import { downloadSeason } from "./downloads.js";
import { lossText, reasoningNote } from "./loss.js";
import { withSpaces } from "./search.js";
import { bracketed, connection, state } from "./session.js";

/** @import {ClassRow, Season, SeasonRow} from "../lib/protocol.js" */

/** A season with no derby has no reasoning to show. @param {SeasonRow[]} players */
const hasLosses = (players) => players.some(({ loss }) => loss !== null);

/** @param {string} day as `2025-03-14` */
function dayText(day) {
  // With a time and no zone it is local, and so stays the same day.
  return new Date(`${day}T12:00`).toLocaleDateString(language, { month: "short", day: "numeric" });
}

/** @param {SeasonRow} row @param {boolean} hasReasoning */
function pupilRow({ number, name, rank, total, points, loss, slips, losses }, hasReasoning) {
  const cell = (/** @type {number | null} */ scored, /** @type {number} */ index) => {
    if (scored === null) return h("td.absent", {}, t("season_absent"));
    const lost = losses[index];
    return h("td", {}, scored, lost !== null && [" ", h("small", {}, lossText(lost))]);
  };
  return h(
    "tr",
    {},
    h(
      "th",
      { scope: "row" },
      h("div.bar", {}, h("small", {}, number), h("span", {}, withSpaces(name))),
    ),
    // Whoever has never taken part has no place yet.
    h("td", {}, total > 0 ? rank : "–"),
    h("td.total", {}, total),
    hasReasoning && [h("td.total", {}, lossText(loss)), h("td", {}, slips ?? "–")],
    h("td.absences", {}, points.filter((scored) => scored === null).length),
    points.map(cell),
  );
}

/**
 * It may have 50,000 cells, which is too many to compare at every redraw. So it is drawn once, apart
 * from the page.
 * @param {Season} season
 */
function drawTable({ contests, days, players }) {
  const hasReasoning = hasLosses(players);
  const reasoning = hasReasoning ? [t("loss"), t("slips")] : [];
  const own = [t("name"), t("rank"), t("season_total"), ...reasoning, t("absences")];
  const headings = [
    own.map((words) => h("th", { scope: "col" }, words)),
    contests.map((id, index) =>
      h("th", { scope: "col" }, dayText(days[index]), h("small", {}, t("contest_number", { id }))),
    ),
  ];
  const byNumber = [...players].sort((one, other) => one.number - other.number);
  const rows = byNumber.map((row) => pupilRow(row, hasReasoning));
  const table = document.createElement("table");
  render(table, [h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)]);
  return table;
}

/** @param {HTMLElement} table @param {string} label */
function frame(table, label) {
  // A microtask runs after the page has been drawn, when the frame is there.
  queueMicrotask(() => {
    const box = document.querySelector("dialog .season");
    if (box && table.parentNode !== box) box.replaceChildren(table);
  });
  return h("div.season.wide", { role: "region", "aria-label": label, tabindex: 0 });
}

/** @param {ClassRow} first is shown until the host picks another class */
export function seasonDialog(first) {
  /** @type {{row: ClassRow, season?: Season, table?: HTMLElement, problem?: string}} */
  let shown = { row: first };

  const load = async (/** @type {ClassRow} */ row) => {
    // A late answer goes to its own `asked`, which is no longer shown.
    const asked = /** @type {typeof shown} */ ({ row });
    shown = asked;
    const reply = await connection.ask(`season ${bracketed(row.name)}`);
    asked.season = reply.find("season");
    if (asked.season) asked.table = drawTable(asked.season);
    else
      asked.problem = reply.refusal === "offline" ? t("not_sent") : refusalText(`${reply.refusal}`);
    redraw();
  };

  const body = () => {
    const { row, season, table, problem } = shown;
    if (problem) {
      return [
        h("p.refusal", { role: "alert" }, problem),
        ui.button(t("read_list_again"), () => load(row)),
      ];
    }
    if (!season || !table) return ui.note(t("counting_season"));
    if (season.contests.length === 0) return ui.note(t("season_is_empty"));
    const heading = t("season_of", { class: season.class, count: season.contests.length });
    return [
      h("h3", {}, heading),
      frame(table, heading),
      ui.note(`${t("season_rule")} ${t("season_cells")}`),
      hasLosses(season.players) && reasoningNote(),
    ];
  };

  const choose = (/** @type {string} */ id) =>
    load(state.classes.find((one) => `${one.id}` === id) ?? first);
  load(first);
  openDialog(t("show_season"), () => {
    /** @type {[string, string][]} */
    const options = state.classes.map(({ id, name }) => [`${id}`, name]);
    return [
      ui.actions(
        ui.menu(t("the_classes"), options, `${shown.row.id}`, choose),
        ui.button(t("download"), () => downloadSeason(shown.row)),
      ),
      body(),
    ];
  });
}
