// One person, as a button that is small enough for a whole class to be in view.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { clockText } from "../lib/countdown.js";
import { h } from "../lib/dom.js";
import { hasRound } from "../lib/standings.js";
import { doing } from "./doing.js";
import { manage } from "./manage.js";
import { huntFigures, SHAPES, signsOf } from "./thinking.js";

/** @import {Standings} from "../lib/protocol.js" */
/** @import {Person} from "./people.js" */

const TWO_WINDOWS = "M3 8h13v13H3zM8 8V3h13v13h-5";
const CROSSED_BUBBLE = "M4 5h16v11H10l-6 5zM3 2l18 18";

/** @param {string} path @param {string} label */
function mark(path, label) {
  return h("span.sign", { role: "img", "aria-label": label, title: label }, ui.icon(path));
}

/** @param {Person} person */
function marks({ presence, entry }) {
  const twin = presence?.same_browser;
  return [
    twin && mark(TWO_WINDOWS, t("panel_same_browser_as", { name: twin })),
    presence?.muted && mark(CROSSED_BUBBLE, t("is_muted")),
    entry?.team && h("small.team-badge", {}, t("panel_team_short", { team: entry.team })),
  ];
}

/** @param {number} points */
function score(points) {
  return h("span.tally", { role: "img", "aria-label": t("n_points", { points }) }, points);
}

/** @param {Person} person @param {Standings | null} contest */
export function tile(person, contest) {
  const { name, pupil, entry } = person;
  const { text, tone, seconds } = doing(person, contest);
  const who = h(
    "span.bar",
    {},
    pupil && h("small", {}, pupil.number),
    h("b", {}, name),
    marks(person),
    entry && contest?.state === "running" && score(entry.points),
  );
  const signs =
    hasRound(contest) && signsOf(person).map((sign) => mark(SHAPES[sign], t(`thinking_${sign}`)));
  const time = seconds !== undefined && h("span", {}, clockText(seconds));
  const what = h("span.bar.doing", {}, signs, h("span.words", {}, text), time);
  // The title has whatever is too long for the tile.
  const props = { class: ["line", `is-${tone}`], title: `${name}: ${text}` };
  return h(
    "li",
    { key: name },
    ui.button([who, what, hasRound(contest) && huntFigures(person)], () => manage(name), props),
  );
}
