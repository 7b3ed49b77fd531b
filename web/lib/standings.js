// A contest in words, and its table, podium and bracket.

import { fill, formatInfo, nameOf, t, title } from "./catalogue.js";
import { button, note } from "./controls.js";
import { clockText } from "./countdown.js";
import { h } from "./dom.js";
import { openDialog } from "./shell.js";
import { tieMark, tieRules } from "./ties.js";

/** @import {Connection} from "./connection.js" */
/** @import {Contest, Match, Row, Stage, Standings, Team, Totals} from "./protocol.js" */

/** @typedef {(name: string) => unknown} OnName is called when a name is tapped */

/** Longer than this, a name is set smaller on the podium. */
const LONG_NAME = 7;
/** If more share a step of the podium, it gives their number and leaves their names to the table. */
const NAMES_ON_STEP = 6;
/** Enough for a class in fours. None is the green of a number that was found. */
const TEAM_COLOURS = [
  "#8fd3ff",
  "#ffb36b",
  "#d3b0ff",
  "#fff08a",
  "#ff9d9d",
  "#7fe8df",
  "#ffc2ec",
  "#d9dee0",
];

/** As the server has it: `2번` comes before `10번`. */
export const NAME_ORDER = new Intl.Collator("en", { numeric: true });

/** @param {Contest} contest */
export function contestTitle({ format, game }) {
  return t("contest_title", { game: title(game), format: fill(formatInfo({ format }).title) });
}

/** Whether secrets are hunted guess by guess, so that there is reasoning to grade. @param {{format: string}} contest */
export const isGraded = (contest) => formatInfo(contest).game === "baseball";

/** Whether each plays alone, in rounds that all share. @param {{format: string}} contest */
export const isSolo = (contest) => formatInfo(contest).seats === 1;

/** Whether a round is open in which each plays alone. @param {Standings | null} contest */
export const hasRound = (contest) =>
  contest?.state === "running" && isSolo(contest) && Boolean(contest.stage?.open);

/** The options that every player is told. @param {Contest} contest */
export function termList({ format, length, same, team_count }) {
  const terms = [
    // A Swiss contest that was given no length gets one when it starts.
    length === 0 ? t("enough_rounds") : fill(formatInfo({ format }).terms, { n: length }),
    same && t("same_secret"),
    team_count > 0 && t("in_teams", { count: team_count }),
  ];
  return terms.filter(Boolean);
}

/** @param {Contest} contest */
export const contestTerms = (contest) => termList(contest).join(" · ");

/** @param {Contest & {interrupted?: boolean}} contest @param {Stage | null} stage */
export function stageText(contest, stage) {
  if (contest.interrupted) return t("waits_for_host");
  if (!stage) return t(`state_${contest.state}`);
  if (stage.still_in !== undefined) return t("still_in", { count: stage.still_in });
  if (stage.round === undefined) {
    return stage.of ? t("games_of", stage) : t("games_so_far", { played: stage.played });
  }
  const values = { number: stage.round, of: contest.length };
  if (stage.open) return t("round_of", values);
  return stage.round === 0 ? t("get_ready") : t("round_done", values);
}

/** Whether an arena's time is up while games are still in play. @param {Standings} standings */
export function isOvertime({ state, format, seconds_left }) {
  return state === "running" && format === "arena" && seconds_left === 0;
}

/** Why a contest seems to stand still, if it does. @param {Standings} standings */
export function holdUpText(standings) {
  if (standings.interrupted) return t("restarted");
  if (standings.awaits_host) return t("next_host");
  return isOvertime(standings) ? t("last_games") : null;
}

/** What the points come from. @param {Row} row */
export function detailText(row) {
  if (!row.rounds) return t("won_drawn_lost", row);
  // No time is counted until a round has ended.
  return row.seconds || row.points ? clockText(row.seconds ?? 0) : "";
}

/** A rating or an average. @param {Totals} record */
export function scoreText({ rating, provisional, average }) {
  return rating ? `${rating}${provisional ? "?" : ""}` : (average?.toFixed(2) ?? "–");
}

/** A team's points, which are a mean and so may have no end of digits. @param {Team} team */
export const teamScore = ({ points }) => points.toFixed(2);

/** What an entrant is doing, or how their hunt ended in the round that is open. @param {Row} row */
export function statusMark({ status, finish }) {
  if (finish && status !== "withdrawn") return finishMark(finish);
  return status && h("small.status", { class: status }, t(`entrant_${status}`));
}

/** @param {import("./protocol.js").Finish} finish */
export function finishMark({ points }) {
  if (points === 0) return h("small.finish-mark", {}, t("finish_missed"));
  return h("small.finish-mark.found", {}, t("finish_found", { points }));
}

/** @param {{team: number | null}} entrant @param {boolean} isShort if there is room only for its number */
export function teamMark({ team }, isShort = false) {
  if (!team) return null;
  const style = { "--team": TEAM_COLOURS[(team - 1) % TEAM_COLOURS.length] };
  return h("small.team-mark", { style }, isShort ? team : t("team_n", { team }));
}

/** A name, which goes on to a second line after a `_` if it can. @param {string} name */
export function breakable(name) {
  return name.split("_").map((part, index) => [index > 0 && ["_", h("wbr")], part]);
}

/** @param {string | null} name @param {OnName} [onName] */
function entrantName(name, onName) {
  const text = breakable(nameOf(name));
  if (name === null || !onName) return text;
  // With a key, a tap cannot land on another name that has just taken this one's place.
  return button(text, () => onName(name), { class: "link", key: name, "aria-label": name });
}

/** @param {string[]} headings @param {import("./dom.js").Child} rows */
export function table(headings, rows) {
  const head = h(
    "tr",
    {},
    headings.map((words) => h("th", { scope: "col" }, words)),
  );
  return h("table.ranks", {}, h("thead", {}, head), h("tbody", {}, rows));
}

/** @param {Standings} standings @param {number} most @param {OnName} [onName] */
export function standingsTable(standings, most = Infinity, onName) {
  if (standings.total === 0) return note(t("no_entrants"));
  const me = standings.you?.name ?? null;
  const line = (/** @type {Row} */ row) =>
    h(
      "tr",
      { class: me !== null && row.name === me && "own" },
      h("td", {}, hasPlaces(standings) ? row.rank : "–"),
      h(
        "th",
        { scope: "row" },
        entrantName(row.name, onName),
        teamMark(row),
        statusMark(row),
        row.rounds && h("small.detail", {}, row.rounds.join(" · ")),
        row.opponent && h("small.detail", {}, t("paired_with", { name: row.opponent })),
        hasPlaces(standings) && tieMark(row),
      ),
      h("td.note", {}, detailText(row)),
      h("td.score", {}, row.points),
    );
  const detail = isSolo(standings) ? t("time") : t("games");
  const rows = standings.players.slice(0, most);
  const rules = hasPlaces(standings) && tieRules(rows);
  return [
    table([t("rank"), t("name"), detail, t("points")], rows.map(line)),
    rules ? note(rules) : null,
  ];
}

/** @param {Standings} standings */
function teamsTable({ teams, state, you }) {
  if (teams.length === 0 || state === "open") return null;
  const line = (/** @type {Team} */ row) =>
    h(
      "tr",
      { class: row.team === you?.team && "own" },
      h("td", {}, row.rank),
      h("th", { scope: "row" }, t("team_n", row)),
      h("td.note", {}, t("n_members", { count: row.members })),
      h("td.score", {}, teamScore(row)),
    );
  return table([t("rank"), t("team"), t("team_size"), t("team_average")], teams.map(line));
}

/** A contest that a restart cut off is listed as final, but may yet go on. @param {Standings} standings */
export const isDecided = ({ final, interrupted }) => final && !interrupted;

/** A knockout's places mean nothing until it is over. @param {Contest & {interrupted?: boolean}} contest */
export function hasPlaces({ state, format, interrupted }) {
  const isUnfinished = state === "running" || interrupted;
  return state !== "open" && !(formatInfo({ format }).has_bracket && isUnfinished);
}

/** @param {Standings} standings @param {Row} row */
export function hasMedal(standings, { rank, points, decided_by }) {
  if (rank > 3 || !hasPlaces(standings)) return false;
  if (decided_by === "unplayed" || decided_by === "absent") return false;
  // In a knockout of two, the loser is still second.
  const isPlayedOut = formatInfo(standings).has_bracket && standings.state === "over";
  return standings.players[0].points > 0 && (points > 0 || isPlayedOut);
}

/**
 * What decided a knockout's final, if that ended level. It is read from the champion's row, since
 * the table that a player is sent at the end has no bracket.
 * @param {Standings} standings
 */
export function levelFinal({ state, players }) {
  const reason = players[0]?.decided_by;
  return state === "over" && (reason === "thinking_time" || reason === "seed") ? reason : null;
}

/** A step for each of the first three places, with all who share it. @param {Standings} standings */
export function podium(standings) {
  const { players } = standings;
  const placed = players.filter((row) => hasMedal(standings, row));
  if (placed.length === 0) {
    const hasPoints = players.some((row) => row.points > 0);
    return h("p.note.tied", {}, hasPoints ? t("nobody_played") : t("nobody_scored"));
  }
  const ranks = [...new Set(placed.map((row) => row.rank))];
  const steps = ranks.map((rank) => podiumStep(placed.filter((row) => row.rank === rank)));
  const reason = levelFinal(standings);
  return [
    h("ol.podium", {}, steps),
    reason && h("p.note.tied", {}, `${t("final_was_level")} ${t(`tie_rule_${reason}`)}`),
  ];
}

/** @param {Row[]} rows which share a rank */
function podiumStep(rows) {
  const { rank, points } = rows[0];
  const who = (/** @type {Row} */ { name }) => {
    const isSmall = nameOf(name).length > LONG_NAME || rows.length > 2;
    return h("span.who", { class: isSmall && "long" }, entrantName(name));
  };
  return h(
    "li",
    { class: `place-${rank}` },
    rows.length > NAMES_ON_STEP ? t("n_members", { count: rows.length }) : rows.map(who),
    h("span.step", {}, h("b", {}, rank), h("small", {}, t("n_points", { points }))),
  );
}

/**
 * @param {Match[][]} bracket
 * @param {{first?: number, rounds?: number, part?: number, parts?: number, onName?: OnName}} view
 *   so many rounds from the first, and of those only one of several equal parts
 */
export function bracketTree(
  bracket,
  { first = 0, rounds = Infinity, part = 0, parts = 1, onName } = {},
) {
  const columns = bracket.slice(first, first + rounds).map((round, index) => {
    const share = round.length / parts;
    const matches = round.slice(part * share, (part + 1) * share);
    const size = round.length * 2;
    const heading = size > 4 ? t("last_n", { size }) : size > 2 ? t("semi_finals") : t("final");
    const list = matches.map((match) => matchBox(match, first + index === 0, onName));
    return h("div.round", {}, h("p", {}, heading), h("ol", {}, list));
  });
  const label = { role: "group", "aria-label": t("bracket"), tabindex: 0 };
  return h("div.bracket", label, columns);
}

/** @param {Match} match @param {boolean} isFirstRound in which an empty side is a bye @param {OnName} [onName] */
function matchBox({ players, filled, points, winner, decided_by }, isFirstRound, onName) {
  const nobody = isFirstRound ? t("bye") : "…";
  const isMet = !filled.includes(false);
  const side = (/** @type {string | null} */ name, /** @type {number} */ index) =>
    h(
      "span.side.bar",
      { class: filled[index] ? winner !== null && (winner === index ? "won" : "lost") : "empty" },
      h("span", {}, filled[index] ? entrantName(name, onName) : nobody),
      isMet && h("b", {}, points[index]),
    );
  const reason = decided_by && h("small.tie-mark", {}, t(`level_by_${decided_by}`));
  const sides = players.map((name, index) => [side(name, index), index === winner && reason]);
  return h("li", {}, h("div.match", {}, sides));
}

/**
 * Asks for all of a contest, and shows it.
 * @param {Connection} connection @param {number | undefined} id @param {OnName} [onName]
 */
export async function showStandings(connection, id, onName) {
  const first = (await connection.act(`standings ${id}`))?.find("standings");
  if (!first) return;
  const latest = connection.follow(`standings ${first.id}`, "standings", first);
  let standings = first;
  openDialog(contestTitle(first), () => {
    if (!isDecided(standings)) standings = latest() ?? standings;
    const holdUp = holdUpText(standings);
    const count = t("n_entrants", { count: standings.total });
    return [
      note(`${contestTerms(standings)} · ${stageText(standings, standings.stage)} · ${count}`),
      holdUp && note(holdUp),
      standings.unsaved && note(t("not_saved")),
      teamsTable(standings),
      standingsTable(standings, Infinity, onName),
      standings.bracket && h("div.board", {}, bracketTree(standings.bracket, { onName })),
    ];
  });
}

/** @param {Connection} connection @param {number | undefined} id */
export const standingsButton = (connection, id) =>
  button(t("standings"), () => showStandings(connection, id));
