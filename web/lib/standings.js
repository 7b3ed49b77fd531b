// A contest in words, and its table, podium and bracket.

import { fill, formatInfo, nameOf, t, title } from "./catalogue.js";
import { button, note } from "./controls.js";
import { clockText } from "./countdown.js";
import { h } from "./dom.js";
import { openDialog } from "./shell.js";

/** @import {Connection} from "./connection.js" */
/** @import {Contest, Match, Row, Stage, Standings, Totals} from "./protocol.js" */

/** @typedef {(name: string) => unknown} OnName is called when a name is tapped */

/** Longer than this, a name is set smaller on the podium. */
const LONG_NAME = 7;

/** As the server has it: `2번` comes before `10번`. */
export const NAME_ORDER = new Intl.Collator("en", { numeric: true });

/** @param {Contest} contest */
export function contestTitle({ format, game }) {
  return t("contest_title", { game: title(game), format: fill(formatInfo({ format }).title) });
}

/** @param {Contest} contest */
export function contestTerms({ format, length, same }) {
  return fill(formatInfo({ format }).terms, { n: length }) + (same ? ` · ${t("same_secret")}` : "");
}

/** @param {Contest} contest @param {Stage | null} stage */
export function stageText(contest, stage) {
  if (!stage) return t(`state_${contest.state}`);
  if (stage.still_in !== undefined) return t("still_in", { count: stage.still_in });
  if (stage.round === undefined) {
    return stage.of ? t("games_of", stage) : t("games_so_far", { played: stage.played });
  }
  const values = { number: stage.round, of: contest.length };
  if (stage.open) return t("round_of", values);
  return stage.round === 0 ? t("get_ready") : t("round_done", values);
}

/** What the points come from. @param {Row} row */
export function detailText(row) {
  return row.rounds ? clockText(row.seconds ?? 0) : t("won_drawn_lost", row);
}

/** A rating or an average. @param {Totals} record */
export function scoreText({ rating, provisional, average }) {
  return rating ? `${rating}${provisional ? "?" : ""}` : (average?.toFixed(2) ?? "–");
}

/** @param {Row} row */
export function statusMark({ status }) {
  return status && h("small.status", { class: status }, t(`entrant_${status}`));
}

/** A name, which goes on to a second line after a `_` if it can. @param {string} name */
function breakable(name) {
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
        statusMark(row),
        row.rounds && h("small.detail", {}, row.rounds.join(" · ")),
      ),
      h("td.note", {}, detailText(row)),
      h("td.score", {}, row.points),
    );
  const detail = formatInfo(standings).seats === 1 ? t("time") : t("games");
  const rows = standings.players.slice(0, most).map(line);
  return table([t("rank"), t("name"), detail, t("points")], rows);
}

/** A knockout's places mean nothing until it is over. @param {Contest} contest */
export function hasPlaces({ state, format }) {
  return state !== "open" && !(formatInfo({ format }).has_bracket && state === "running");
}

/**
 * The first three, if they scored. Any others who share a place with them are counted.
 * @param {Standings} standings
 */
export function podium({ players, format, state }) {
  // In a knockout of two, the loser is still second.
  const isEarned = formatInfo({ format }).has_bracket && state === "over";
  const placed = players.filter((row) => row.rank <= 3 && (row.points > 0 || isEarned));
  if (placed.length === 0) return h("p.note.tied", {}, t("nobody_scored"));
  const step = (/** @type {Row} */ row) =>
    h(
      "li",
      { class: `place-${row.rank}` },
      h(
        "span.who",
        { class: nameOf(row.name).length > LONG_NAME && "long" },
        entrantName(row.name),
      ),
      h(
        "span.step",
        {},
        h("b", {}, row.rank),
        h("small", {}, t("n_points", { points: row.points })),
      ),
    );
  return [
    h("ol.podium", {}, placed.slice(0, 3).map(step)),
    placed.length > 3 && h("p.note.tied", {}, t("also_placed", { n: placed.length - 3 })),
  ];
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
function matchBox({ players, filled, points, winner }, isFirstRound, onName) {
  const nobody = isFirstRound ? t("bye") : "…";
  const isMet = !filled.includes(false);
  const side = (/** @type {string | null} */ name, /** @type {number} */ index) =>
    h(
      "span.side.bar",
      { class: filled[index] ? winner !== null && (winner === index ? "won" : "lost") : "empty" },
      h("span", {}, filled[index] ? entrantName(name, onName) : nobody),
      isMet && h("b", {}, points[index]),
    );
  return h("li", {}, h("div.match", {}, players.map(side)));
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
    if (!standings.final) standings = latest() ?? standings;
    const count = t("n_entrants", { count: standings.total });
    return [
      note(`${contestTerms(standings)} · ${stageText(standings, standings.stage)} · ${count}`),
      standings.unsaved && note(t("not_saved")),
      standingsTable(standings, Infinity, onName),
      standings.bracket && h("div.board", {}, bracketTree(standings.bracket, { onName })),
    ];
  });
}

/** @param {Connection} connection @param {number | undefined} id */
export const standingsButton = (connection, id) =>
  button(t("standings"), () => showStandings(connection, id));
