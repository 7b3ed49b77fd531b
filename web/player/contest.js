// A contest, as a player sees it: joining, the wait between games, and the end.

import { fill, formatInfo, nameOf, t } from "../lib/catalogue.js";
import { actions, button, confirmButton, note, PRIMARY, QUIET, titled } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import * as standings from "../lib/standings.js";
import { tieMark, tieRules } from "../lib/ties.js";
import { reviewButton } from "./review.js";
import { command, connection } from "./session.js";
import { can, state } from "./state.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Contest, Progress, Row, Standings} from "../lib/protocol.js" */

/** @param {Progress} progress */
function waitText({ next, scored, hunting, name }) {
  const n = state.waitClock?.seconds ?? 0;
  if (next === "hunters")
    return `${t("round_points", { n: scored })} ${t("still_hunting", { n: hunting })}`;
  return next === "playing" ? null : t(`next_${next}`, { n, name: nameOf(name) });
}

/** @param {Progress} progress */
function matchText({ match }) {
  if (!match) return null;
  const rule = match.decided_by && t(`tie_rule_${match.decided_by}`);
  const values = { name: nameOf(match.opponent), own: match.points[0], theirs: match.points[1] };
  if (rule) return `${t(match.lost ? "match_lost_level" : "match_won_level", values)} ${rule}`;
  if (match.opponent === null && !match.lost) return t("through");
  return t(match.lost ? "match_lost" : "match_stands", values);
}

/** An entrant's place, and what they are waiting for. */
export function progressLines() {
  const { progress, contest } = state;
  if (!progress || !contest) return null;
  const place = t("your_place", { ...progress, of: progress.total });
  const lines = [matchText(progress), waitText(progress)].filter(Boolean).join(" ");
  // A countdown would be read aloud every second.
  return h(
    "div.progress",
    { "aria-live": "off" },
    // Until the round ends, the place is still that from before it.
    standings.hasPlaces(contest) &&
      progress.stage &&
      progress.next !== "hunters" &&
      h("b", {}, place),
    h("p", {}, lines),
    progress.team && h("p", {}, t("your_team"), standings.teamMark(progress)),
  );
}

/** Something to do for an entrant who waits, unless the next round is already counting down. */
export const waitingPuzzle = () =>
  state.status.in_the_running &&
  state.progress?.next !== "break" &&
  can("puzzle") &&
  button(t("puzzle_meanwhile"), command("puzzle"), PRIMARY);

/** @param {string} eyebrow @param {Contest} contest @param {Child[]} content */
function contestBoard(eyebrow, contest, ...content) {
  const heading = h("h2", {}, standings.contestTitle(contest));
  return h("section.contest-card.board.stack", {}, h("p.eyebrow", {}, eyebrow), heading, content);
}

/** @param {Contest} contest */
function interruptedCard(contest) {
  return contestBoard(
    t("waits_for_host"),
    contest,
    h("p", {}, t("restarted")),
    note(t("game_comes_back")),
    actions(standings.standingsButton(connection, contest.id)),
  );
}

export function contestCard() {
  const { contest, interrupted, progress } = state;
  if (interrupted) return interruptedCard(interrupted);
  if (!contest) return null;
  const warning = contest.state === "open" ? null : t("withdraw_warning");
  return contestBoard(
    standings.stageText(contest, progress?.stage ?? null),
    contest,
    note(`${standings.contestTerms(contest)} · ${fill(formatInfo(contest).about)}`),
    progressLines(),
    actions(
      waitingPuzzle(),
      state.status.in_the_running && can("review") && reviewButton(t("last_review"), "round"),
      can("withdraw") && confirmButton(t("withdraw"), warning, command("withdraw"), QUIET),
      standings.standingsButton(connection, contest.id),
      can("join") && button(t("join"), command("join"), PRIMARY),
    ),
  );
}

/** @param {Standings} table @param {Row} you */
function ownTie(table, you) {
  if (!you.decided_by) return null;
  const isUnderPodium = you.decided_by === standings.levelFinal(table);
  return h("p.note.tied", {}, tieMark(you), !isUnderPodium && tieRules([you]));
}

/** @param {Standings} table */
export function finalView(table) {
  const { id, total, you, teams } = table;
  const team = teams.find((one) => one.team === you?.team);
  const moveOn = () => Object.assign(state, { final: null, table: null });
  const lastGame = () => Object.assign(state, { final: null });
  return titled(
    t("contest_over"),
    contestBoard(
      t(`state_${table.state}`),
      table,
      standings.podium(table),
      you && h("b.own-place", { role: "status" }, t("your_place", { ...you, of: total })),
      you && ownTie(table, you),
      team && h("p.tied", {}, t("team_place", { ...team, of: teams.length })),
      table.unsaved && note(t("not_saved")),
    ),
    actions(
      state.table?.end && button(t("last_game"), lastGame),
      standings.standingsButton(connection, id),
      button(t("to_lobby"), moveOn, PRIMARY),
    ),
  );
}
