// A contest's winners, beside its final table.

import { nameOf, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { podium, teamMark } from "../lib/standings.js";
import { joinLine } from "./join.js";

/** @import {Sharpest, Standings} from "../lib/protocol.js" */

/** Points are partly luck, so the best reasoning has an honour of its own. @param {Sharpest} best */
function sharpestCard({ name }) {
  return h(
    "div.sharpest.board",
    {},
    h("h2", {}, t("sharpest")),
    h("b", {}, nameOf(name)),
    h("p.note", {}, t("wall_sharpest_because")),
  );
}

/** @param {Standings} standings */
export function honours(standings) {
  const best = standings.teams.filter((team) => team.rank === 1 && team.points > 0);
  return h(
    "section.honours",
    {},
    best.length > 0 &&
      h(
        "p.best-team",
        {},
        t("wall_best_team"),
        best.map((team) => teamMark(team)),
      ),
    podium(standings),
    standings.sharpest && sharpestCard(standings.sharpest),
    // A result stays until the host moves on, and whoever comes meanwhile needs the way in.
    joinLine(),
  );
}
