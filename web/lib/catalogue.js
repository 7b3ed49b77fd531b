// The words, the games and the formats of contest, all of which come from the server's own tables.

import { byId } from "./dom.js";
import { load, save } from "./storage.js";

/**
 * @typedef {{key: string, module: string, seats: "solo" | "people" | "computer", ranking: string | null, variant_of: string | null, levels: string[], against_computer: string | null}} GameEntry
 * @typedef {{key: string, usual: number, longest: number, late_entry: boolean}} FormatEntry
 */

export const language =
  [load("localStorage", "language"), ...navigator.languages]
    .map((tag) => String(tag).split("-")[0])
    .find((code) => code === "en" || code === "ko") ?? "en";

/** @type {{words: Record<string, [string, string]>, games: GameEntry[], formats: FormatEntry[]}} */
export const catalogue = JSON.parse(byId("catalogue").textContent);

/** @param {string} key @returns {string | undefined} */
const phraseOf = (key) => catalogue.words[key]?.[language === "en" ? 0 : 1];

export function switchLanguage() {
  save("localStorage", "language", language === "en" ? "ko" : "en");
  location.reload();
}

/**
 * A phrase with its `{gaps}` filled. If it has two forms, as in `one|many`, `n` picks.
 * @param {string} key @param {Record<string, unknown>} values
 */
export function t(key, values = {}) {
  const phrase = phraseOf(key);
  if (phrase === undefined) console.error(`The catalogue has no ${key}`);
  const [one, many = one] = (phrase ?? key).split("|");
  return (values.n === 1 ? one : many).replace(/{(\w+)}/g, (_, gap) => String(values[gap]));
}

/** @param {string} key */
export const gameEntry = (key) =>
  /** @type {GameEntry} */ (catalogue.games.find((game) => game.key === key));

/** Of a card in the lobby, or a row of a record. @param {string} key */
export const entryTitle = (key) => t(`title_${key}`);

/** Of what is being played, which against the computer may go by another key. @param {string} game */
export const title = (game) =>
  entryTitle(catalogue.games.find((one) => one.against_computer === game)?.key ?? game);

export const gamesBetweenPeople = () => catalogue.games.filter((game) => game.seats === "people");

/** @param {{format: string}} contest */
export const formatEntry = (contest) =>
  /** @type {FormatEntry} */ (catalogue.formats.find((format) => format.key === contest.format));

/** Only its players tell that a game is against the computer. @param {(string | null)[]} players */
export const people = (players) => players.filter((name) => name !== "computer");

/** @param {string | null | undefined} player */
export function nameOf(player) {
  return player === "computer" ? t("the_computer") : (player ?? t("forgotten_player"));
}

/** @param {string} reason */
export function refusalText(reason) {
  return phraseOf(`refused_${reason}`) ?? t("failed");
}

/** @param {number} seconds since 1970 */
export function dateText(seconds) {
  return new Date(seconds * 1000).toLocaleString(language, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}
