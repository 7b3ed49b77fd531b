// The contest's card, from the plan to the result.

import { nameOf, t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { clockText } from "../lib/countdown.js";
import { h } from "../lib/dom.js";
import { contestTitle, hasRound, isOvertime, stageText, standingsTable } from "../lib/standings.js";
import { downloadContest } from "./downloads.js";
import { interruptedOffer } from "./interrupted.js";
import { manage, manageStandings } from "./manage.js";
import { missing, sharedBrowsers } from "./missing.js";
import { planForm } from "./plan.js";
import { reasoningButton } from "./reasoning.js";
import { liveContest, order, QUIETLY, state } from "./session.js";
import { stepButtons } from "./steps.js";
import { teamList } from "./teams.js";
import { termsNote } from "./terms.js";
import { thinkingKey } from "./thinking.js";
import { waits } from "./waits.js";

/** @import {Standings, Status} from "../lib/protocol.js" */
/** @import {Person} from "./people.js" */

/** A knockout has two who are third. "Standings" has the rest. */
const RESULT_ROWS = 4;

/** @type {number | null} the contest whose result the host has left, to plan the next */
let leftBehind = null;

/** @param {number | null} id */
function leaveBehind(id) {
  leftBehind = id;
}

const clearWallButton = () => ui.button(t("panel_clear_wall"), () => order("show off", QUIETLY));

/** @param {Standings} contest */
function summary(contest) {
  const { stage, total, seconds_left } = contest;
  const hasClock = seconds_left !== null && !isOvertime(contest);
  return h(
    "div.board.summary",
    {},
    h("h2", {}, contestTitle(contest)),
    h("p", {}, `${stageText(contest, stage)} · ${t("n_entrants", { count: total })}`),
    hasClock && h("span.clock", { role: "timer" }, clockText(seconds_left)),
    termsNote(contest),
  );
}

/**
 * What comes and goes is under the buttons, so that it never moves them.
 * @param {Standings} contest @param {Person[]} people
 */
function underWay(contest, people) {
  const isOnWall = state.board?.contest?.id === contest.id;
  return [
    summary(contest),
    stepButtons(contest),
    !isOnWall && [ui.note(t("panel_wall_is_past")), ui.actions(clearWallButton())],
    isOvertime(contest) && h("p.watch", {}, t("last_games")),
    hasRound(contest) && thinkingKey(people, contest),
    waits(contest, people),
    missing(contest, people),
    sharedBrowsers(people),
    teamList(contest),
  ];
}

/** @param {Standings} contest */
function result(contest) {
  const { sharpest } = contest;
  const download = ui.button(t("download"), () => downloadContest(contest));
  return [
    summary(contest),
    ui.actions(
      ui.button(t("panel_new_contest"), () => leaveBehind(contest.id), ui.PRIMARY),
      ui.button(t("standings"), () => manageStandings(contest.id)),
      state.hasStore && reasoningButton(contest),
      h("div.actions.lesser.whole-row", {}, state.hasStore && download, clearWallButton()),
    ),
    standingsTable(contest, RESULT_ROWS, manage),
    sharpest && h("p.watch", {}, `${t("sharpest")}: `, h("b", {}, nameOf(sharpest.name))),
    teamList(contest),
  ];
}

/** @param {boolean} hasResult */
function planning(hasResult) {
  const back = ui.button(t("panel_back_to_result"), () => leaveBehind(null), ui.QUIET);
  return [h("div.card-head.bar", {}, h("h2", {}, t("contest")), hasResult && back), planForm()];
}

/** @param {Status} status @param {Person[]} people */
export function contestCard(status, people) {
  // Each has a key, so that the focus never passes from one's button to another's in that place.
  /** @param {string} key @param {import("../lib/dom.js").Child} content */
  const card = (key, content) => h("section.card.stack.contest", { key }, content);
  const live = liveContest();
  const onWall = state.board?.contest;
  if (live) return card(live.state, underWay(live, people));
  if (status.interrupted) return card("interrupted", interruptedOffer(status.interrupted));
  // The table of an interrupted contest may be here a moment before the status says so.
  const hasResult = Boolean(onWall && !onWall.interrupted);
  if (onWall && hasResult && onWall.id !== leftBehind) return card("over", result(onWall));
  return card("plan", planning(hasResult));
}
