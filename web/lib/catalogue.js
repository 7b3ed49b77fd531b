// The words, the games and the formats of contest, all of which come from the server's own tables.

import { byId } from "./dom.js";
import { load, save } from "./storage.js";

/**
 * @typedef {{key: string, usual: string, digits?: number, module: string, people: number, ranking: string | null, heading: string[], title: string[]}} GameInfo
 * @typedef {{key: string, usual: number, longest: number, late_entry: boolean}} FormatInfo
 */

export const language =
  [load("localStorage", "language"), ...navigator.languages]
    .map((tag) => String(tag).split("-")[0])
    .find((code) => code === "en" || code === "ko") ?? "en";

/** @type {{words: Record<string, [string, string]>, games: GameInfo[], menu: string[], levels: string[], formats: FormatInfo[]}} */
export const catalogue = JSON.parse(byId("catalogue").textContent);

/** Which of a pair of texts is in that language. */
const OWN = language === "en" ? 0 : 1;

/** @param {string} key @returns {string | undefined} */
const phraseOf = (key) => catalogue.words[key]?.[OWN];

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
export const gameInfo = (key) =>
  /** @type {GameInfo} */ (catalogue.games.find((game) => game.key === key));

/** Of a card in the lobby, or a row of a record. @param {string} key */
export const heading = (key) => gameInfo(key).heading[OWN];

/** Of what is being played. @param {string} key */
export const title = (key) => gameInfo(key).title[OWN];

export const gamesBetweenPeople = () => catalogue.games.filter((game) => game.people === 2);

/** @param {{format: string}} contest */
export const formatInfo = (contest) =>
  /** @type {FormatInfo} */ (catalogue.formats.find((format) => format.key === contest.format));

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
