// Notices what has just happened in a contest, and lets the room see and hear it.

import { nameOf, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/shell.js";
import { playSound } from "../lib/sound.js";
import { hasMedal, isSolo } from "../lib/standings.js";

/** @import {Row, Standings} from "../lib/protocol.js" */

const CHEER_MS = 4000;
const MOST_NAMES = 3;

/** @type {string[]} Those who are being cheered, newest first. Nobody waits for a turn. */
let cheered = [];
/** Each new home run starts the motion afresh. */
let bursts = 0;

/** @param {string[]} names */
function cheerFor(names) {
  cheered = [...names, ...cheered.filter((name) => !names.includes(name))];
  bursts++;
  playSound("home_run");
  setTimeout(() => {
    cheered = cheered.filter((name) => !names.includes(name));
    redraw();
  }, CHEER_MS);
}

/** Whether they have found it since the last table. @param {Row} before @param {Row} now */
function hasJustFound(before, now) {
  if (before.finish) return false;
  // The find that ends a round is never sent as a `finish`, and shows only in the points.
  return now.finish ? now.finish.points > 0 : now.points > before.points;
}

/** @param {Row} before @param {Row} now */
const hasAdvanced = (before, now) => (now.base ?? 0) > (before.base ?? 0);

/** @param {Standings} before @param {Standings} now */
function noticeRunners(before, now) {
  const earlier = new Map(before.players.map((row) => [row.name, row]));
  /** @param {(before: Row, now: Row) => boolean} test */
  const whoever = (test) =>
    now.players.filter((row) => row.name && test(earlier.get(row.name) ?? row, row));
  const finders = before.stage?.open ? whoever(hasJustFound) : [];
  if (finders.length > 0) cheerFor(finders.map((row) => nameOf(row.name)));
  else if (now.stage?.open && now.stage.round !== before.stage?.round) playSound("play_ball");
  else if (whoever(hasAdvanced).length > 0) playSound("hit");
}

/** For each new table. A page that has just been opened cheers nothing. @param {Standings | null} before @param {Standings | null} now */
export function noticeNews(before, now) {
  if (!before || !now || before.id !== now.id || before.final) return;
  if (now.final) {
    if (now.state === "over" && now.players.some((row) => hasMedal(now, row))) playSound("win");
  } else if (isSolo(now)) {
    noticeRunners(before, now);
  }
}

export const cheeredNames = () => cheered;

/** The latest home runs, or `null` if there is none just now. */
export function cheer() {
  if (cheered.length === 0) return null;
  const more = cheered.length - MOST_NAMES;
  const sparks = Array.from({ length: 12 }, (_, n) => h("i", { style: { "--n": n } }));
  return h(
    "div.cheer",
    { key: bursts },
    sparks,
    h("strong", {}, t("wall_home_run")),
    h(
      "p.cheered",
      {},
      cheered.slice(0, MOST_NAMES).map((name) => [h("b", {}, name), " "]),
      more > 0 && h("span", {}, t("panel_more", { count: more })),
    ),
  );
}
