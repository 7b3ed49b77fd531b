// The buttons that take a contest on: start it, end or begin a round, and stop it.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { redraw, toast } from "../lib/shell.js";
import { hasRound } from "../lib/standings.js";
import { manageStandings } from "./manage.js";
import { reasoningButton } from "./reasoning.js";
import { liveContest, openClass, order, QUIETLY, state } from "./session.js";

/** @import {Standings} from "../lib/protocol.js" */

/** The table comes once a second, so after this long it surely shows that a round has begun. */
const BEGINNING_MS = 2500;

let isBeginning = false;

/**
 * While the host reads a question, the round that it is about may end by itself.
 * @param {Standings} seen the contest as it was when the host tapped @param {string} line
 */
function orderUnlessStale(seen, line) {
  const latest = liveContest();
  const isSameContest = latest?.id === seen.id && latest.state === seen.state;
  const isSameRound = latest?.stage?.round === seen.stage?.round && latest?.stage?.open;
  if (!isSameContest || (line === "next" && !isSameRound)) return toast(t("moved_on"));
  return order(line, QUIETLY);
}

/** `next` also ends a round, so a second tap must not end the one that the first has begun. */
async function beginRound() {
  if (isBeginning) return;
  isBeginning = true;
  await order("next", QUIETLY);
  setTimeout(() => {
    isBeginning = false;
    redraw();
  }, BEGINNING_MS);
}

/** @param {Standings} contest one that is open or running */
export function stepButtons(contest) {
  /** @param {string} line @param {string} label @param {string | null} warning */
  const guarded = (line, label, warning, props = {}) =>
    ui.confirmButton(label, warning, () => orderUnlessStale(contest, line), props);
  if (contest.state === "open") {
    const warning = state.status?.games ? t("start_warning") : null;
    const all = openClass()?.pupils ? t("start_class") : t("start_all");
    return ui.actions(
      guarded("start all", all, warning, { class: "primary whole-row" }),
      guarded("start", t("start_joined"), warning),
      guarded("stop", t("call_off"), t("call_off_warning")),
    );
  }
  const beginProps = { class: "primary whole-row", "aria-disabled": isBeginning };
  return ui.actions(
    contest.awaits_host && ui.button(t("panel_next_round"), beginRound, beginProps),
    hasRound(contest) && guarded("next", t("end_round"), t("end_round_warning")),
    state.hasStore && reasoningButton(contest),
    ui.button(t("standings"), () => manageStandings(contest.id)),
    guarded("stop", t("stop_contest"), t("stop_warning")),
  );
}
