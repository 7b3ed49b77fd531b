// Opening a contest, and running it.

import { catalogue, fill, formatInfo, gamesFor, t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { clockText } from "../lib/countdown.js";
import { h } from "../lib/dom.js";
import { toast } from "../lib/shell.js";
import * as standings from "../lib/standings.js";
import { downloadContest } from "./downloads.js";
import { manage, manageStandings } from "./manage.js";
import { openClass, order, QUIETLY, state } from "./session.js";

/** @import {Standings} from "../lib/protocol.js" */

const ROWS = 8;

const plan = { format: catalogue.formats[0].key, game: "", same: false };

function planForm() {
  const { usual, longest, seats, about, length_label } = formatInfo(plan);
  /** @type {[string, string][]} */
  const formats = catalogue.formats.map((format) => [format.key, fill(format.title)]);
  const games = ui.gameOptions(gamesFor(seats));
  if (!games.some(([key]) => key === plan.game)) plan.game = games[0][0];
  const same = seats === 1 && plan.same ? "same" : "";
  const open = (/** @type {Record<string, string>} */ { length }) =>
    order(`contest ${plan.format} ${plan.game} ${length} ${same}`, QUIETLY);
  const length = { key: plan.format, name: "length", max: longest, value: usual };
  return [
    ui.choice(t("format"), formats, plan.format, (format) => Object.assign(plan, { format })),
    ui.note(fill(about)),
    ui.choice(t("game"), games, plan.game, (game) => Object.assign(plan, { game })),
    seats === 1 && ui.toggle(t("same_secret"), plan.same, (same) => Object.assign(plan, { same })),
    ui.form(open, ui.numberField(fill(length_label), length), ui.submit(t("open_contest"))),
  ];
}

/** @param {Standings} contest */
function controls(contest) {
  const { id, state: now, stage, final } = contest;
  // While the host reads the question, the round that it is about may end by itself.
  const orderUnlessStale = (/** @type {string} */ line) => {
    const latest = state.board?.contest;
    const isSameRound = line !== "next" || latest?.stage?.round === stage?.round;
    const isSame = latest?.id === id && latest.state === now && isSameRound;
    return isSame ? order(line, QUIETLY) : toast(t("moved_on"));
  };
  /** @param {string} line @param {string} label @param {string | null} warning */
  const guarded = (line, label, warning, props = {}) =>
    ui.confirmButton(label, warning, () => orderUnlessStale(line), props);
  const whole = ui.button(t("standings"), () => manageStandings(id));
  if (final)
    return [whole, state.hasStore && ui.button(t("download"), () => downloadContest(contest))];
  if (now === "open") {
    const warning = state.status?.games ? t("start_warning") : null;
    const all = openClass() ? t("start_class") : t("start_all");
    return [
      guarded("stop", t("call_off"), t("call_off_warning")),
      guarded("start", t("start_joined"), warning),
      guarded("start all", all, warning, ui.PRIMARY),
    ];
  }
  return [
    guarded("stop", t("stop_contest"), t("stop_warning")),
    stage?.open && guarded("next", t("end_round"), t("end_round_warning")),
    whole,
  ];
}

/** @param {Standings} contest */
function summary(contest) {
  const { stage, total, seconds_left } = contest;
  return [
    h(
      "div.board.summary.bar",
      {},
      h(
        "div",
        {},
        h("h3", {}, standings.contestTitle(contest)),
        ui.note(`${standings.stageText(contest, stage)} · ${t("n_entrants", { count: total })}`),
      ),
      seconds_left !== null && h("span.clock", { role: "timer" }, clockText(seconds_left)),
    ),
    ui.actions(controls(contest)),
    standings.standingsTable(contest, contest.final ? 3 : ROWS, manage),
  ];
}

export function contestCard() {
  const contest = state.board?.contest;
  return ui.card(
    t("contest"),
    contest && summary(contest),
    (!contest || contest.final) && planForm(),
  );
}
