// The words, the games and the formats of contest, all of which come from the server's own tables.

import { byId } from "./dom.js";
import { load, save } from "./storage.js";

/**
 * @typedef {{key: string, usual: string, digits?: number, module: string, people: number, ranking: string | null, heading: string[], title: string[]}} GameInfo
 * @typedef {{key: string, usual: number, longest: number, seats: number, game: string | null, has_bracket: boolean, can_be_manual: boolean, can_be_same: boolean, title: string[], about: string[], length_label: string[], terms: string[]}} FormatInfo
 */

export const language =
  [load("localStorage", "language"), ...navigator.languages]
    .map((tag) => String(tag).split("-")[0])
    .find((code) => code === "en" || code === "ko") ?? "en";

/** @type {{words: Record<string, [string, string]>, games: GameInfo[], menu: string[], levels: string[], formats: FormatInfo[]}} */
export const catalogue = JSON.parse(byId("catalogue").textContent);

/** @param {string[]} texts one text in English, and the same in Korean */
const inOwnLanguage = (texts) => texts[language === "en" ? 0 : 1];

export function switchLanguage() {
  save("localStorage", "language", language === "en" ? "ko" : "en");
  location.reload();
}

/**
 * Fills the `{gaps}` of a phrase. An empty one is the plural ending of the number before it.
 * @param {string[]} phrase in both languages @param {Record<string, unknown>} values
 */
export function fill(phrase, values = {}) {
  let isOne = false;
  return inOwnLanguage(phrase).replace(/{(\w*)}/g, (_, gap) => {
    if (!gap) return isOne ? "" : "s";
    if (!(gap in values)) console.error(`Nothing fills {${gap}} in: ${phrase[0]}`);
    isOne = values[gap] === 1;
    return String(values[gap]);
  });
}

/** The phrase that has that key. @param {string} key @param {Record<string, unknown>} [values] */
export function t(key, values) {
  if (!catalogue.words[key]) console.error(`The catalogue has no ${key}`);
  return fill(catalogue.words[key] ?? [key, key], values);
}

/** @param {string} key */
export const gameInfo = (key) =>
  /** @type {GameInfo} */ (catalogue.games.find((game) => game.key === key));

/** Of a card in the lobby, or a row of a record. @param {string} key */
export const heading = (key) => inOwnLanguage(gameInfo(key).heading);

/** Of what is being played. @param {string} key */
export const title = (key) => inOwnLanguage(gameInfo(key).title);

/** Those with a person in each of so many seats. @param {number} people */
export const gamesFor = (people) =>
  catalogue.games.filter((game) => game.people === people && game.ranking);

/** @param {{format: string}} contest */
export const formatInfo = (contest) =>
  /** @type {FormatInfo} */ (catalogue.formats.find((format) => format.key === contest.format));

/** Only its players tell that a game is against the computer. @param {(string | null)[]} players */
export const people = (players) => players.filter((name) => name !== "computer");

/** @param {string | null | undefined} player */
export function nameOf(player) {
  return player === "computer" ? t("the_computer") : (player ?? t("forgotten_player"));
}

/** The server words its own refusals. These are its latest words for each reason. */
export const refusals = new Map();

/** @param {string} reason @returns {string} */
export const refusalText = (reason) => refusals.get(reason) ?? t("failed");

/** @param {number} seconds since 1970 */
export function dateText(seconds) {
  return new Date(seconds * 1000).toLocaleString(language, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}
