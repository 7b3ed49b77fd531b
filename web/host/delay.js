// Whom a person keeps waiting, and for how long.

import { nameOf, people } from "../lib/catalogue.js";

/** @import {Person} from "./people.js" */
/** @typedef {{waiter: string, seconds: number, isAway: boolean}} Delay */

/** Any shorter wait is only thinking. */
const LONG_WAIT_SECONDS = 15;

/** The other person in their game. @param {Person} person */
export function rivalOf({ name, game }) {
  const rival = people(game?.players ?? []).find((one) => one !== name);
  return rival === undefined ? null : nameOf(rival);
}

/** @param {Person} person @returns {Delay | null} */
export function delayBy(person) {
  const { name, game, entry } = person;
  const rival = rivalOf(person);
  if (game && rival && game.to_move.includes(name)) {
    return { waiter: rival, seconds: game.waited, isAway: game.away.includes(name) };
  }
  // Their game cannot begin until they are back.
  if (!game && entry?.opponent !== undefined && entry.waited !== undefined) {
    return { waiter: nameOf(entry.opponent), seconds: entry.waited, isAway: true };
  }
  return null;
}

/** Whether the host should look into it. @param {Delay} delay */
export const isStall = ({ seconds, isAway }) => isAway || seconds >= LONG_WAIT_SECONDS;
