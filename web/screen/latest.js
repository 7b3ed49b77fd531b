// The line under the table, with the latest results. It stays as the pages turn, so that everyone
// sees their own finish as it happens.

import { nameOf, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { finishMark, isSolo } from "../lib/standings.js";
import { cheeredNames } from "./cheers.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Finish, RecentGame, Row, Standings} from "../lib/protocol.js" */
/** @typedef {Row & {finish: Finish}} Finisher */

/** No more than this could fit. The style hides any of them that do not. */
const MOST = 5;

/** @type {Row["name"][]} those who have finished the open round, in the order of their news */
let finishOrder = [];

/** The server's rows are in order of rank, so the page notes who is new. @param {Row[]} rows */
function newestFirst(rows) {
  const finishers = /** @type {Finisher[]} */ (rows.filter((row) => row.finish));
  finishers.sort((a, b) => a.finish.seconds - b.finish.seconds);
  const names = finishers.map((row) => row.name);
  finishOrder = [...new Set([...finishOrder.filter((name) => names.includes(name)), ...names])];
  return finishers.sort((a, b) => finishOrder.indexOf(b.name) - finishOrder.indexOf(a.name));
}

/** @param {RecentGame} game */
function gameText({ players, winner, draw, forfeit }) {
  const names = players.map(nameOf);
  const [one, other] = names;
  if (winner === null) return t(draw ? "wall_drew" : "wall_no_winner", { one, other });
  const sides = { winner: names[winner], loser: names[1 - winner] };
  return t(forfeit ? "wall_forfeit" : "wall_beat", sides);
}

/** @param {string} heading @param {Child} items */
function line(heading, items) {
  return h(
    "section.latest",
    { "aria-label": t("wall_latest") },
    h("b", {}, heading),
    h("ul", {}, items),
  );
}

/** @param {string} name */
const lastFind = (name) =>
  h("li", { key: name }, name, h("small.finish-mark.found", {}, t("wall_home_run")));

/** @param {Standings} standings @param {boolean} hidesMisses */
function finishesLine({ players, stage }, hidesMisses) {
  const finishers = newestFirst(players);
  // The find that ends a round has no diamond left to be cheered on.
  if (!stage?.open) return line("", cheeredNames().map(lastFind));
  const hunters = players.filter((row) => !row.finish && row.status !== "withdrawn");
  const count = { done: finishers.length, of: finishers.length + hunters.length };
  const item = (/** @type {Finisher} */ { name, finish }) =>
    h("li", { key: name }, nameOf(name), finishMark(finish));
  const named = finishers.filter(({ finish }) => finish.points > 0 || !hidesMisses);
  return line(t("wall_finished", count), named.slice(0, MOST).map(item));
}

/** @param {Standings} standings */
function gamesLine({ recent }) {
  // The first starts afresh with each new result, and so catches the eye.
  const item = (/** @type {RecentGame} */ game, /** @type {number} */ index) =>
    h("li", { key: index === 0 ? JSON.stringify(recent) : null }, gameText(game));
  return line(recent.length > 0 ? t("wall_latest") : "", recent.map(item));
}

/**
 * For a contest that is running. It keeps its room while empty, or the table would jump.
 * @param {Standings} standings @param {boolean} hidesMisses so as not to name those who found nothing
 */
export function latestLine(standings, hidesMisses) {
  return isSolo(standings) ? finishesLine(standings, hidesMisses) : gamesLine(standings);
}
