// Beside the diamond: who leads, and how many are away.

import { nameOf, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { teamMark, teamScore } from "../lib/standings.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Row, Standings} from "../lib/protocol.js" */

const LEADERS = 3;
const TEAMS = 4;

/** @param {string} heading @param {Child[]} lines */
const list = (heading, lines) => lines.length > 0 && [h("h2", {}, heading), h("ol", {}, lines)];

/** @param {number} rank @param {Child} who @param {Child} score */
const line = (rank, who, score) =>
  h(
    "li.bar",
    { class: `place-${rank}` },
    h("b.rank", {}, rank),
    h("span.who", {}, who),
    h("b.score", {}, score),
  );

/** @param {{points: number}} row */
const hasScored = (row) => row.points > 0;

/** Points count once a round is over, so the first round has only its best finds. @param {Row[]} players */
function bestFinds(players) {
  const finds = players.flatMap(({ name, finish }) => (finish ? [{ name, ...finish }] : []));
  finds.sort((one, other) => other.points - one.points || one.seconds - other.seconds);
  return finds.map((find, index) => ({ ...find, rank: index + 1 }));
}

/** There is room for one, and a room that plays in teams cares most about those. @param {Standings} contest @param {number} most */
function table({ players, teams }, most) {
  if (teams.some(hasScored)) {
    const lines = teams.map((row) => line(row.rank, teamMark(row), teamScore(row)));
    return list(t("wall_teams"), lines.slice(0, TEAMS));
  }
  const rows = players.some(hasScored) ? players : bestFinds(players);
  const first = rows.slice(0, Math.min(LEADERS, most)).filter(hasScored);
  const lines = first.map((row) => line(row.rank, nameOf(row.name), row.points));
  return list(t("wall_leaders"), lines);
}

/** @param {Standings} contest @param {number} most rows that may be shown with their place */
export function leaders(contest, most) {
  const away = contest.players.filter((row) => row.status === "away" && !row.finish).length;
  return h(
    "div.leaders",
    {},
    table(contest, most),
    away > 0 && h("p.away-key", {}, t("wall_away", { count: away })),
  );
}
