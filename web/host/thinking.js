// How each entrant's hunt is going while a round is open: who is close, who is stuck, and who has
// stopped using the clues. The figures are the server's. This only picks what to point out.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { isGraded } from "../lib/standings.js";

/** @import {Standings} from "../lib/protocol.js" */
/** @import {Person} from "./people.js" */
/** @typedef {"close" | "stuck" | "astray"} Sign */

/** A guess takes more thought than a move, so a derby has more patience than a game of two. */
const STUCK_SECONDS = 60;
/** Anyone may overlook a clue once. */
const ASTRAY_SLIPS = 2;
const LAST_BASE = 3;

/** Each has a shape of its own, so that nothing rests on colour. @type {Record<Sign, string>} */
export const SHAPES = {
  close: "M6 21V4l13 5-13 5",
  stuck: "M6 3h12L6 21h12z",
  astray: "M12 3l10 18H2zM12 10v5M12 17v2",
};

/** @type {{sign: Sign, round: string} | null} the only kind of tile that the host wants to see, in this round */
let wanted = null;

/** @param {Standings | null} contest */
const roundOf = (contest) => `${contest?.id} ${contest?.stage?.round} ${contest?.stage?.open}`;

/** @param {Standings | null} contest */
const wantedSign = (contest) => (wanted?.round === roundOf(contest) ? wanted.sign : null);

/** Their game in the open round, if they are at it. @param {Person} person */
function huntOf({ entry, game }) {
  return entry?.status === "playing" && !entry.finish ? game : undefined;
}

/** All that hold, with the one that most needs the teacher first. @param {Person} person @returns {Sign[]} */
export function signsOf(person) {
  const hunt = huntOf(person);
  if (!hunt) return [];
  /** @type {(Sign | false)[]} */
  const signs = [
    (hunt.slips ?? 0) >= ASTRAY_SLIPS && "astray",
    hunt.waited >= STUCK_SECONDS && "stuck",
    person.entry?.base === LAST_BASE && "close",
  ];
  return signs.filter((sign) => sign !== false);
}

/** A tile's last line: the inning, and how many secrets are left. @param {Person} person */
export function huntFigures(person) {
  const { inning, remaining } = huntOf(person) ?? {};
  // An empty line keeps the tile as high, so that no finish moves the others.
  if (inning === undefined) return person.entry && h("span.bar.figures");
  if (remaining === undefined) return h("span.bar.figures", {}, t("panel_try", { inning }));
  const base = person.entry?.base ?? 0;
  const pips = [1, 2, 3].map((one) => h("i", { class: one <= base && "reached" }));
  const text = t("panel_figures", { inning, remaining });
  return h("span.bar.figures", {}, h("span", {}, text), h("span.bases.bar", {}, pips));
}

/** Those whom the host has picked out with the key. @param {Person[]} people @param {Standings | null} contest */
export function pickedOut(people, contest) {
  const sign = wantedSign(contest);
  return sign ? people.filter((person) => signsOf(person).includes(sign)) : people;
}

/**
 * The key to the tiles, with a count of each. A tap leaves only those tiles, for a small screen.
 * @param {Person[]} people @param {Standings} contest one whose round is open
 */
export function thinkingKey(people, contest) {
  /** @type {Sign[]} A quiz has no guesses to judge. */
  const signs = isGraded(contest) ? ["close", "stuck", "astray"] : ["stuck"];
  const item = (/** @type {Sign} */ sign) => {
    const count = people.filter((person) => signsOf(person).includes(sign)).length;
    const isWanted = wantedSign(contest) === sign;
    const pick = () => {
      wanted = isWanted ? null : { sign, round: roundOf(contest) };
    };
    const label = [ui.icon(SHAPES[sign]), h("span", {}, t(`thinking_${sign}`)), h("b", {}, count)];
    const props = { class: ["bar", count > 0 && `is-${sign}`], "aria-pressed": isWanted };
    return ui.button(label, pick, props);
  };
  return h("div.thinking-key", { role: "group", "aria-label": t("thinking") }, signs.map(item));
}
