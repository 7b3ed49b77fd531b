// Who holds the contest up.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { clockText } from "../lib/countdown.js";
import { h } from "../lib/dom.js";
import { isSolo } from "../lib/standings.js";
import { delayBy, isStall } from "./delay.js";
import { manage } from "./manage.js";
import { andMore, namesLine } from "./names.js";

/** @import {Standings} from "../lib/protocol.js" */
/** @import {Delay} from "./delay.js" */
/** @import {Person} from "./people.js" */

const MOST_STALLS = 3;

/** @param {Person[]} entrants */
function derbyRound(entrants) {
  const stillIn = entrants.filter(({ entry }) => entry?.status !== "withdrawn");
  const unfinished = stillIn.filter(({ entry }) => !entry?.finish);
  const failed = stillIn.filter(({ entry }) => entry?.finish?.points === 0).length;
  const solved = stillIn.length - unfinished.length - failed;
  return h(
    "div.watch",
    {},
    solved + failed > 0 && h("p", {}, t("panel_round_so_far", { solved, failed })),
    namesLine(t("panel_round_waits_for"), unfinished),
  );
}

/** @param {Delay & {name: string}} stall */
function stallRow({ name, waiter, seconds, isAway }) {
  const names = { name, waiter };
  const text = isAway ? t("panel_stall_away", names) : t("panel_stall", names);
  const time = h("span.clock", {}, clockText(seconds));
  return ui.buttonRow(name, () => manage(name), h("span.about", {}, text), time);
}

/** @param {Person[]} people */
function longWaits(people) {
  const stalls = people.flatMap((person) => {
    const delay = delayBy(person);
    return delay && isStall(delay) ? [{ name: person.name, ...delay }] : [];
  });
  stalls.sort((one, other) => other.seconds - one.seconds);
  if (stalls.length === 0) return h("p.watch.note", {}, t("panel_no_stalls"));
  return h(
    "div.watch",
    {},
    h("div.name-line", {}, h("h3", {}, t("panel_stalls")), andMore(stalls.length - MOST_STALLS)),
    h("ul.stalls", {}, stalls.slice(0, MOST_STALLS).map(stallRow)),
  );
}

/** @param {Standings} contest @param {Person[]} people */
export function waits(contest, people) {
  if (contest.state !== "running") return null;
  if (contest.awaits_host) return h("p.watch", {}, t("panel_awaits_you"));
  if (isSolo(contest))
    return contest.stage?.open && derbyRound(people.filter(({ entry }) => entry));
  // Someone who is no entrant may hold one up too, in a game that began before the contest.
  const entrants = new Set(contest.players.map(({ name }) => name));
  const meetsEntrant = (/** @type {Person} */ { game }) =>
    game?.players.some((name) => entrants.has(name));
  return longWaits(people.filter((person) => person.entry || meetsEntrant(person)));
}
