// A contest's winners, beside its final table.

import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { podium, teamMark } from "../lib/standings.js";
import { joinLine } from "./join.js";

/** @param {import("../lib/protocol.js").Standings} standings */
export function honours(standings) {
  const best = standings.teams.filter((team) => team.rank === 1 && team.points > 0);
  return h(
    "section.honours",
    {},
    best.length > 0 && h("p.best-team", {}, t("wall_best_team"), best.map(teamMark)),
    podium(standings),
    // A result stays until the host moves on, and whoever comes meanwhile needs the way in.
    joinLine(),
  );
}
