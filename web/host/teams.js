// A contest's teams: how they stand, and moving someone to another.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { teamScore } from "../lib/standings.js";
import { order, QUIETLY } from "./session.js";

/** @import {Row, Standings, Team} from "../lib/protocol.js" */

/** @param {Team} row @param {boolean} isRanked */
function teamItem(row, isRanked) {
  const { team, rank, members } = row;
  return h(
    "li.bar",
    { key: team },
    isRanked && h("small", {}, t("panel_place", { rank })),
    h("span", {}, t("team_n", { team }), " ", h("small", {}, t("panel_members", { members }))),
    isRanked && h("b", {}, teamScore(row)),
  );
}

/** @param {Standings} contest */
export function teamList({ teams }) {
  if (teams.length === 0) return null;
  // Until someone has scored, a place says nothing.
  const isRanked = teams[0].points > 0;
  const items = teams.map((team) => teamItem(team, isRanked));
  const heading = isRanked ? t("panel_team_standings") : t("panel_teams");
  return h("div.watch", {}, h("h3", {}, heading), h("ol.team-list", {}, items));
}

/** @param {Standings} contest @param {Row} entry */
export function teamChoice({ team_count }, { name, team }) {
  if (team_count === 0) return null;
  const numbers = Array.from({ length: team_count }, (_, index) => index + 1);
  /** @type {[string, string][]} */
  const options = numbers.map((number) => [`${number}`, t("team_n", { team: number })]);
  const move = (/** @type {string} */ to) => order(`team ${name} ${to}`, QUIETLY);
  return ui.choice(t("panel_teams"), options, `${team}`, move);
}
