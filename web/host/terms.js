// A contest's options, in plain words.

import { fill, formatInfo, t } from "../lib/catalogue.js";

/** @import {Contest} from "../lib/protocol.js" */

/** Whether each plays alone, in rounds that all share. @param {{format: string}} contest */
export const isDerby = (contest) => formatInfo(contest).seats === 1;

/** @param {Contest} contest */
function lengthText(contest) {
  if (contest.length === 0) return t("panel_enough_rounds");
  return fill(formatInfo(contest).terms, { n: contest.length });
}

/** @param {Contest} contest */
function timeText(contest) {
  const { seconds } = contest;
  if (!seconds) return null;
  return isDerby(contest) ? t("panel_per_round", { seconds }) : t("panel_per_move", { seconds });
}

/** @param {Contest} contest */
export function termsText(contest) {
  const terms = [
    lengthText(contest),
    timeText(contest),
    contest.same && t("same_secret"),
    contest.team_count > 0 && t("panel_n_teams", { count: contest.team_count }),
    contest.manual && t("panel_is_manual"),
  ];
  return terms.filter(Boolean).join(" · ");
}
