// A contest pupil by pupil: reasoning beside points, and each game, which a tap puts on the wall.

import { nameOf, t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { closeDialog, openDialog } from "../lib/shell.js";
import { contestTitle, hasPlaces, isGraded } from "../lib/standings.js";
import { load, save } from "../lib/storage.js";
import { lossText, reasoningNote } from "./loss.js";
import { withSpaces } from "./search.js";
import { connection, order, QUIETLY } from "./session.js";

/** @import {PlayedGame, Row, Standings} from "../lib/protocol.js" */

let isAnonymous = load("localStorage", "anonymous") === true;
let sortedBy = "points";

/** @param {boolean} on */
function setAnonymous(on) {
  isAnonymous = on;
  save("localStorage", "anonymous", on);
}

/** @param {number} id */
async function putOnWall(id) {
  if (await order(`show game ${id}${isAnonymous ? " anonymous" : ""}`, QUIETLY)) closeDialog();
}

/**
 * Which game it is, and how it went.
 * @param {Row} row @param {PlayedGame} game @param {number} index among that pupil's games
 */
function gameLabel({ name, rounds }, { round, players, winner, draw }, index) {
  if (players.length === 1) {
    // A game that an earlier release stored has no round.
    if (round === null) return [index + 1, t(winner === null ? "finish_missed" : "outcome_won")];
    return [t("panel_round_n", { round }), t("n_points", { points: rounds?.[round - 1] ?? 0 })];
  }
  const seat = players.indexOf(name);
  const outcome = draw ? "drawn" : winner === seat ? "won" : "lost";
  return [t("paired_with", { name: nameOf(players[1 - seat]) }), t(`outcome_${outcome}`)];
}

/** @param {Row} row @param {PlayedGame[]} games */
function gameButtons(row, games) {
  const own = games.filter(({ players }) => row.name !== null && players.includes(row.name));
  own.sort((one, other) => one.id - other.id);
  return own.map((game, index) => {
    const [which, outcome] = gameLabel(row, game, index);
    const label = `${t("panel_show")}: ${row.name}, ${which}, ${outcome}`;
    const content = [h("small", {}, which), " ", outcome];
    return ui.button(content, () => putOnWall(game.id), { key: game.id, "aria-label": label });
  });
}

/** @param {Standings} contest @param {PlayedGame[]} games @param {boolean} hasLosses */
function pupilTable(contest, games, hasLosses) {
  const rows = [...contest.players];
  const last = Number.MAX_VALUE;
  if (hasLosses && sortedBy === "loss")
    rows.sort((one, other) => (one.loss ?? last) - (other.loss ?? last));
  const figures = hasLosses ? [t("loss"), t("slips")] : [];
  const headings = [t("rank"), t("name"), t("points"), ...figures, t("panel_their_games")];
  const line = (/** @type {Row} */ row) =>
    h(
      "tr",
      { key: row.name },
      h("td", {}, hasPlaces(contest) ? row.rank : "–"),
      h("th", { scope: "row" }, withSpaces(nameOf(row.name))),
      h("td.total", {}, row.points),
      hasLosses && [h("td.total", {}, lossText(row.loss)), h("td", {}, row.slips ?? "–")],
      h("td.their-games", {}, gameButtons(row, games)),
    );
  const head = headings.map((words) => h("th", { scope: "col" }, words));
  return h("table.by-pupil", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows.map(line)));
}

function orderChoice() {
  /** @type {[string, string][]} */
  const options = [
    ["points", t("panel_by_points")],
    ["loss", t("panel_by_reasoning")],
  ];
  return ui.choice(t("panel_order"), options, sortedBy, (value) => {
    sortedBy = value;
  });
}

/** @param {number} id of a contest */
async function reasoningDialog(id) {
  const first = (await connection.act(`standings ${id}`))?.find("standings");
  if (!first) return;
  const latestTable = connection.follow(`standings ${id}`, "standings", first);
  const latestGames = connection.follow(`played ${id}`, "played");
  openDialog(contestTitle(first), () => {
    const contest = latestTable() ?? first;
    const played = latestGames();
    const hasLosses = contest.players.some((row) => row.loss !== undefined);
    const left = played ? played.total - played.games.length : 0;
    return [
      h(
        "div.reasoning-head.wide.bar",
        {},
        h("p", {}, played?.total === 0 ? t("panel_no_games_yet") : t("panel_tap_a_game")),
        ui.toggle(t("panel_anonymous"), isAnonymous, setAnonymous),
        hasLosses && orderChoice(),
      ),
      hasLosses && reasoningNote(),
      pupilTable(contest, played?.games ?? [], hasLosses),
      left > 0 && ui.note(t("panel_older_games", { count: left })),
    ];
  });
}

/** @param {{id: number, format: string}} contest @param {Record<string, any>} [props] */
export function reasoningButton({ id, format }, props) {
  const label = isGraded({ format }) ? t("panel_reasoning") : t("panel_go_through");
  return ui.button(label, () => reasoningDialog(id), props);
}
