// A round of a derby or a quiz, as runners on a baseball diamond. running.js places them.
// A row says only which base a runner has reached, so there is no digit here to give away.

import { nameOf, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { breakable, isGraded, NAME_ORDER, teamMark } from "../lib/standings.js";
import { cheer } from "./cheers.js";

/** @import {Row, Standings} from "../lib/protocol.js" */

const HOME = 4;
/** With more runners than these, they lose their little figures, and then their names. */
const MOST_WITH_FIGURES = 40;
const MOST_WITH_NAMES = 130;
/** In letters as wide as a Latin one. A longer name is set smaller, on two lines. */
const LONG_NAME = 12;

const FIGURES = {
  running: "M15 4h.1M6 10l3.5-2.5L14 9l2 3 3 1M13 9l-2.5 5 3.5 3-1 4M10.5 14l-2 3H4",
  home: "M12 3l2.6 6 6.4.6-4.8 4.3 1.4 6.4-5.6-3.4-5.6 3.4 1.4-6.4L3 9.6 9.4 9z",
};

/** @param {Row} row */
const baseOf = ({ finish, base = 0 }) => (finish && finish.points > 0 ? HOME : base);

/** @param {string} name */
const isLong = (name) => name.replace(/[^ -~]/g, "..").length > LONG_NAME;

/** @param {Row} row @param {number} index */
function runner(row, index) {
  const base = baseOf(row);
  const name = nameOf(row.name);
  const isAway = row.status === "away" && !row.finish;
  const d = base === HOME ? FIGURES.home : FIGURES.running;
  return h(
    "li.runner.bar",
    { key: row.name ?? ` ${index}`, class: [`on-${base}`, isAway && "away"], "data-base": base },
    h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d })),
    h("b", { class: isLong(name) && "long" }, breakable(name)),
    teamMark(row, true),
    h("span.unseen", {}, t(`wall_base_${base}`), isAway && ` ${t("entrant_away")}`),
  );
}

/** @param {number} base @param {Row[]} runners */
function sign(base, runners) {
  const count = runners.filter((row) => baseOf(row) === base).length;
  const props = { class: `on-${base}` };
  return h("p.base", props, h("span", {}, t(`wall_base_${base}`)), h("b", { key: count }, count));
}

/** It is stretched to the field, so its units are hundredths of the width and of the height. */
function ground() {
  const paths = "M50 90L73 53 50 16 27 53z";
  return h(
    "svg.ground",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
    h("path.dirt", { d: "M50 99L18 47.5C24 -10 76 -10 82 47.5z" }),
    h("path.grass", { d: "M50 84L69 53 50 22 31 53z" }),
    h("path.chalk", { d: `${paths}M73 53l27-43.4M27 53L0 9.6` }),
  );
}

/** @param {Standings} contest @returns {import("./slides.js").Slide} */
export function diamondSlide(contest) {
  const runners = contest.players.filter((row) => row.status !== "withdrawn");
  // In an order that no score changes, since an element that is moved stops in mid-run.
  runners.sort((one, other) => NAME_ORDER.compare(nameOf(one.name), nameOf(other.name)));
  const hasBases = isGraded(contest);
  const crowd = [
    runners.length > MOST_WITH_FIGURES && "crowded",
    runners.length > MOST_WITH_NAMES && "nameless",
  ];
  const advice = h("p.how", {}, hasBases ? t("wall_how_to_run") : t("wall_how_to_score"));
  const content = h(
    "div.ballpark",
    { class: [...crowd, !hasBases && "no-bases"] },
    h("h2.unseen", {}, t("wall_field")),
    ground(),
    [0, 1, 2, 3, HOME].map((base) => sign(base, runners)),
    h("ul", {}, runners.map(runner)),
    h("div.mound", {}, cheer() ?? advice),
  );
  return { name: "diamond", content };
}
