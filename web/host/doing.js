// What a person is doing, in the few words that fit their tile.

import { nameOf, t } from "../lib/catalogue.js";
import { activityText } from "../lib/controls.js";
import { isSolo } from "../lib/standings.js";
import { delayBy, isStall, rivalOf } from "./delay.js";
import { isHere } from "./people.js";
import { signsOf } from "./thinking.js";

/** @import {Row, Standings} from "../lib/protocol.js" */
/** @import {Person} from "./people.js" */
/** @import {Sign} from "./thinking.js" */
/**
 * @typedef {object} Doing
 * @property {string} text
 * @property {"absent" | "plain" | "good" | "bad" | "urgent" | Sign} tone only repeats what the words say
 * @property {number} [seconds]
 */

/** Shorter waits get no clock, or a room that is playing briskly would be full of 0:00. */
const NOTICEABLE_SECONDS = 5;

const noticeable = (seconds = 0) => (seconds >= NOTICEABLE_SECONDS ? seconds : undefined);

/** @param {Person} person @param {Standings | null} contest @returns {Doing} */
export function doing(person, contest) {
  const { entry, presence } = person;
  if (contest && entry) return asEntrant(person, entry, contest);
  if (!presence) return { text: t("pupil_not_here"), tone: "absent" };
  if (!isHere(person)) return { text: t("doing_away"), tone: "absent" };
  // Before the start it is no cause for alarm, since the host can start with everyone here.
  const tone = contest?.state === "open" ? "plain" : "urgent";
  if (contest) return { text: t("panel_not_entered"), tone };
  return inGameOfTwo(person) ?? { text: activityText(presence), tone: "plain" };
}

/** @param {Person} person @param {Row} entry @param {Standings} contest @returns {Doing} */
function asEntrant(person, entry, contest) {
  const { status, finish, opponent } = entry;
  if (status === "withdrawn") return { text: t("entrant_withdrawn"), tone: "absent" };
  if (finish?.points === 0) return { text: t("panel_failed"), tone: "bad" };
  if (finish) return { text: t("panel_solved", finish), tone: "good", seconds: finish.seconds };
  if (status === "away") return offline(person);
  if (contest.state === "open") return { text: t("panel_entered"), tone: "good" };
  if (isSolo(contest) && status === "playing") return hunting(person);
  const inGame = inGameOfTwo(person);
  if (inGame) return inGame;
  if (opponent) return { text: t("panel_waits_for", { name: nameOf(opponent) }), tone: "plain" };
  if (isKnockedOut(person, contest)) return { text: t("panel_knocked_out"), tone: "plain" };
  return { text: status === "playing" ? t("entrant_playing") : t("panel_free"), tone: "plain" };
}

/** @param {Person} person @returns {Doing} */
function offline(person) {
  const delay = delayBy(person);
  const tone = delay ? "urgent" : "absent";
  return { text: t("doing_away"), tone, seconds: noticeable(delay?.seconds) };
}

/** @param {Person} person @returns {Doing} */
function hunting(person) {
  const [tone] = signsOf(person);
  const { waited, slips = 0 } = person.game ?? {};
  if (tone === "stuck") return { text: t("panel_no_guess"), tone, seconds: waited };
  if (tone === "close") return { text: t("panel_close"), tone };
  const text = slips > 0 ? t("panel_slips", { slips }) : t("panel_hunting");
  return { text, tone: tone ?? "plain" };
}

/** @param {Person} person @returns {Doing | null} */
function inGameOfTwo(person) {
  const rival = rivalOf(person);
  if (!rival) return null;
  const delay = delayBy(person);
  const seconds = noticeable(person.game?.waited);
  if (!delay) return { text: t("panel_waits_for", { name: rival }), tone: "plain", seconds };
  const tone = isStall(delay) ? "urgent" : "plain";
  return { text: t("panel_to_move", { name: rival }), tone, seconds };
}

/** @param {Person} person @param {Standings} contest */
function isKnockedOut({ name }, { bracket = [] }) {
  return bracket
    .flat()
    .some(({ players, winner }) => winner !== null && players[1 - winner] === name);
}
