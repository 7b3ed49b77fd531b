// One list of all whom the lesson is about: the class's pupils, whoever is here, and the entrants.

import { NAME_ORDER } from "../lib/standings.js";
import { liveContest, pupils, state } from "./session.js";

/** @import {GameInPlay, Presence, RollRow, Row} from "../lib/protocol.js" */
/**
 * @typedef {object} Person
 * @property {string} name
 * @property {RollRow} [pupil] if they are on the open class's list
 * @property {Presence} [presence] if they are connected, or a game holds their seat
 * @property {Row} [entry] if they are in the contest that is open or running
 * @property {GameInPlay} [game]
 */

/** @param {Person} person */
export const isHere = ({ presence }) => presence !== undefined && presence.doing !== "away";

/** Pupils by number, and then the others by name. No score moves anyone, so each is easy to find. */
export function everyone() {
  /** @type {Map<string, Person>} */
  const byName = new Map();
  /** @param {string | null} name @param {Partial<Person>} facts */
  const add = (name, facts) => {
    if (name !== null) byName.set(name, { name, ...byName.get(name), ...facts });
  };
  for (const pupil of pupils()) add(pupil.name, { pupil });
  for (const presence of state.who?.players ?? []) add(presence.name, { presence });
  for (const entry of liveContest()?.players ?? []) add(entry.name, { entry });
  for (const game of state.games) {
    // The computer has a seat, but is nobody.
    const known = game.players.filter((name) => name !== null && byName.has(name));
    for (const name of known) add(name, { game });
  }
  const all = [...byName.values()];
  const others = all.filter(({ pupil }) => !pupil);
  others.sort((one, other) => NAME_ORDER.compare(one.name, other.name));
  return [...all.filter(({ pupil }) => pupil), ...others];
}
