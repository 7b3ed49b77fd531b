// What the projector shows by turns. Each slide has few enough names to be read from the back.

import { nameOf, t, title } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import {
  bracketTree,
  detailText,
  hasPlaces,
  NAME_ORDER,
  scoreText,
  statusMark,
} from "../lib/standings.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {LadderRow, Season, Standings} from "../lib/protocol.js" */
/** @typedef {{name: string, content: Child}} Slide */

const ROWS = 10;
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
 * @param {string} heading @param {string[]} names @param {number} total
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
        page.map((name) => h("li.bar", { key: name }, name)),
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
 * @param {{key: string, rank: Child, name: Child, detail: Child, score: Child}[]} rows
 */
function rankList(rows) {
  const row = (
    /** @type {typeof rows[0]} */ { key, rank, name, detail, score },
    /** @type {number} */ place,
  ) =>
    h(
      "li.bar",
      {
        key,
        class: `place-${rank}`,
        style: { "--row": place },
        "aria-posinset": place + 1,
        "aria-setsize": rows.length,
      },
      h("b.rank", {}, rank),
      h("span.who", {}, name),
      h("span.note", {}, detail),
      h("b.score", { key: score }, score),
    );
  const steady = rows.map(row).sort((a, b) => NAME_ORDER.compare(a.props.key, b.props.key));
  return h("ol.rows", { style: { "--rows": ROWS } }, steady);
}

/** @param {Standings} standings @returns {Slide[]} */
export function tableSlides(standings) {
  const { players, final, total } = standings;
  // Before anyone has scored, all are first.
  const isLevel = !final && players.every((row) => row.rank === 1);
  return pages(players, ROWS).map((page, index) => ({
    name: `table ${index}`,
    content: [
      h("h2.unseen", {}, t("n_entrants", { count: total })),
      rankList(
        page.map((row, place) => ({
          key: row.name ?? ` ${place}`,
          rank: isLevel || !hasPlaces(standings) ? "–" : row.rank,
          name: [nameOf(row.name), !final && statusMark(row)],
          detail: detailText(row),
          score: row.points,
        })),
      ),
    ],
  }));
}

/** From the round that is being played, in as many parts as that needs. @param {Standings} standings @returns {Slide[]} */
export function bracketSlides({ bracket, final }) {
  if (!bracket) return [];
  const open = bracket.findIndex((round) => round.some((match) => match.winner === null));
  const latest = Math.max(0, bracket.length - ROUNDS);
  const first = open < 0 || final ? latest : Math.min(open, latest);
  const parts = Math.ceil(bracket[first].length / MATCHES);
  return Array.from({ length: parts }, (_, part) => ({
    name: `bracket ${first} ${part}`,
    content: [
      h("h2.unseen", {}, t("bracket")),
      bracketTree(bracket, { first, rounds: ROUNDS, part, parts }),
    ],
  }));
}

/** @param {Season | null} season @returns {Slide[]} */
export function seasonSlides(season) {
  if (!season || season.players.length === 0) return [];
  const rows = season.players.slice(0, ROWS).map(({ name, rank, points, total }) => ({
    key: name,
    rank,
    name,
    detail: t("took_part", { count: points.filter((scored) => scored !== null).length }),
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
          name,
          detail: t("won_drawn_lost", record),
          score: scoreText(record),
        })),
      ),
    ],
  }));
}
