// A contest's teams: how they stand, and moving someone to another.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { order, QUIETLY } from "./session.js";

/** @import {Row, Standings, Team} from "../lib/protocol.js" */

/** @param {Team} team @param {boolean} hasStarted */
function teamItem({ team, rank, points, members }, hasStarted) {
  return h(
    "li.bar",
    { key: team },
    hasStarted && h("small", {}, t("panel_place", { rank })),
    h("span", {}, t("panel_team", { team }), " ", h("small", {}, t("panel_members", { members }))),
    hasStarted && h("b", {}, points),
  );
}

/** @param {Standings} contest */
export function teamList({ teams, state }) {
  if (teams.length === 0) return null;
  const hasStarted = state !== "open";
  const items = teams.map((team) => teamItem(team, hasStarted));
  const heading = hasStarted ? t("panel_team_standings") : t("panel_teams");
  return h("div.watch", {}, h("h3", {}, heading), h("ol.team-list", {}, items));
}

/** @param {Standings} contest @param {Row} entry */
export function teamChoice({ team_count }, { name, team }) {
  if (team_count === 0) return null;
  const numbers = Array.from({ length: team_count }, (_, index) => index + 1);
  /** @type {[string, string][]} */
  const options = numbers.map((number) => [`${number}`, t("panel_team", { team: number })]);
  const move = (/** @type {string} */ to) => order(`team ${name} ${to}`, QUIETLY);
  return ui.choice(t("panel_teams"), options, `${team}`, move);
}
