// What the projector shows by turns. Each slide has few enough names to be read from the back.

import { nameOf, t, title } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import {
  bracketTree,
  detailText,
  finishMark,
  hasMedal,
  hasPlaces,
  isDecided,
  NAME_ORDER,
  scoreText,
  statusMark,
  teamMark,
  teamScore,
} from "../lib/standings.js";
import { tieMark, tieRules } from "../lib/ties.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {LadderRow, Row, Season, Standings} from "../lib/protocol.js" */
/** @typedef {{name: string, content: Child}} Slide */
/** @typedef {{key: string, rank: Child, medal: boolean, name: Child, detail: Child, score: Child}} Line */

const ROWS = 10;
/** A few teams get taller rows, but no taller than if there were this many. */
const FEWEST_ROWS = 5;
const NAMES = 24;
/** A bracket shows this many matches of its first column, and so this many rounds. */
const MATCHES = 4;
const ROUNDS = 3;

/** @template T @param {T[]} items @param {number} size @returns {T[][]} at least one */
function pages(items, size) {
  const count = Math.max(1, Math.ceil(items.length / size));
  return Array.from({ length: count }, (_, page) => items.slice(page * size, (page + 1) * size));
}

/**
 * @param {string} heading @param {(Pick<Row, "name"> & Partial<Row>)[]} names @param {number} total
 * @param {string} [advice] @returns {Slide[]}
 */
export function nameSlides(heading, names, total, advice) {
  return pages(names, NAMES).map((page, index, all) => ({
    name: `names ${index}`,
    content: [
      h("h2", {}, heading, advice && h("span.advice.note", {}, advice)),
      h(
        "ul.names",
        { class: names.length <= NAMES / 2 && "few" },
        page.map(({ name, team = null, finish }) =>
          h(
            "li.bar",
            { key: name },
            nameOf(name),
            teamMark({ team }),
            finish && finishMark(finish),
          ),
        ),
        index === all.length - 1 &&
          total > names.length &&
          h("li.note.bar", {}, `+${total - names.length}`),
      ),
      total === 0 && !advice && h("p.note", {}, t("be_the_first")),
    ],
  }));
}

/**
 * The rows are placed by a style and not by their order, so that one that overtakes slides up.
 * @param {Line[]} rows @param {number} room for how many rows the height is shared out
 */
function rankList(rows, room = ROWS) {
  const row = (
    /** @type {Line} */ { key, rank, medal, name, detail, score },
    /** @type {number} */ place,
  ) =>
    h(
      "li.bar",
      {
        key,
        class: medal && `place-${rank}`,
        style: { "--row": place },
        "aria-posinset": place + 1,
        "aria-setsize": rows.length,
      },
      h("b.rank", {}, rank),
      h("span.who", {}, name),
      detail,
      h("b.score", { key: score }, score),
    );
  const steady = rows.map(row).sort((a, b) => NAME_ORDER.compare(a.props.key, b.props.key));
  return h("ol.rows", { measured: true, style: { "--rows": room } }, steady);
}

/** @param {string} text */
const aside = (text) => h("span.note", {}, text);

/** A room that plays in pairs wants to know who has drawn whom. @param {Row} row */
function doingMark(row) {
  if (row.status !== "playing" || !row.opponent) return statusMark(row);
  return h("small.status", {}, t("paired_with", { name: row.opponent }));
}

/** @param {Standings} standings @returns {Slide[]} */
export function tableSlides(standings) {
  const { players, final, total } = standings;
  // Until someone has scored, a place says nothing.
  const isRanked = hasPlaces(standings) && players.some((row) => row.points > 0);
  /** @param {Row} row @param {number} place @returns {Line} */
  const line = (row, place) => ({
    key: row.name ?? ` ${place}`,
    rank: isRanked ? row.rank : "–",
    medal: hasMedal(standings, row),
    name: [nameOf(row.name), teamMark(row), !final && doingMark(row)],
    detail: (isRanked && tieMark(row)) || aside(detailText(row)),
    score: row.points,
  });
  return pages(players, ROWS).map((page, index) => ({
    name: `table ${index}`,
    content: [
      h("h2.unseen", {}, t("n_entrants", { count: total })),
      rankList(page.map(line)),
      h("p.tie-rules", {}, isRanked && tieRules(page)),
    ],
  }));
}

/**
 * In place of the table's lower half. It has the upper half too, or it would be a list of the losers.
 * @param {Standings} standings @returns {Slide[]}
 */
export function everyoneSlides({ players, total }) {
  const byName = [...players].sort((a, b) => NAME_ORDER.compare(nameOf(a.name), nameOf(b.name)));
  return nameSlides(t("wall_everyone"), byName, total);
}

/** @param {Standings} standings @returns {Slide[]} */
export function teamSlides({ teams }) {
  // A page of zeros would only take the wall from the first round's finishes.
  if (!teams.some((row) => row.points > 0)) return [];
  const lines = teams.map((row) => ({
    key: `${row.team}`,
    rank: row.rank,
    medal: row.points > 0,
    name: h("span.team-name", {}, teamMark(row)),
    detail: aside(t("n_members", { count: row.members })),
    score: teamScore(row),
  }));
  const heading = h("h2", {}, t("wall_teams"), h("span.advice.note", {}, t("wall_team_scoring")));
  return pages(lines, ROWS).map((page, index) => ({
    name: `teams ${index}`,
    content: [heading, rankList(page, Math.max(page.length, FEWEST_ROWS))],
  }));
}

/** From the round that is being played, in as many parts as that needs. @param {Standings} standings @returns {Slide[]} */
export function bracketSlides(standings) {
  const { bracket } = standings;
  if (!bracket) return [];
  const open = bracket.findIndex((round) => round.some((match) => match.winner === null));
  const latest = Math.max(0, bracket.length - ROUNDS);
  const first = open < 0 || isDecided(standings) ? latest : Math.min(open, latest);
  const parts = Math.ceil(bracket[first].length / MATCHES);
  return Array.from({ length: parts }, (_, part) => ({
    name: `bracket ${first} ${part}`,
    content: [
      h("h2.unseen", {}, t("bracket")),
      bracketTree(bracket, { first, rounds: ROUNDS, part, parts }),
    ],
  }));
}

/** @param {Season | null} season @param {number} most rows @returns {Slide[]} */
export function seasonSlides(season, most = ROWS) {
  if (!season || season.players.length === 0) return [];
  const rows = season.players
    .slice(0, Math.min(most, ROWS))
    .map(({ name, rank, points, total }) => ({
      key: name,
      rank,
      medal: true,
      name,
      detail: aside(t("took_part", { count: points.filter((scored) => scored !== null).length })),
      score: total,
    }));
  const heading = t("season_of", { class: season.class, count: season.contests.length });
  return [{ name: "season", content: [h("h2", {}, heading), rankList(rows)] }];
}

/** @param {Record<string, LadderRow[]>} ladders @returns {Slide[]} */
export function ladderSlides(ladders) {
  const played = Object.entries(ladders).filter(([, rows]) => rows.length > 0);
  return played.map(([game, rows]) => ({
    name: `ladder ${game}`,
    content: [
      h("h2", {}, t("best_at", { game: title(game) })),
      rankList(
        rows.slice(0, ROWS).map(({ name, rank, placed, record }) => ({
          key: name,
          rank: placed ? rank : "–",
          medal: placed,
          name,
          detail: aside(t("won_drawn_lost", record)),
          score: scoreText(record),
        })),
      ),
    ],
  }));
}
