// Choosing a contest and its options, and opening it.

import { catalogue, fill, formatInfo, gamesFor, t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { isSolo } from "../lib/standings.js";
import { load, save } from "../lib/storage.js";
import { numberField } from "./number-field.js";
import { order, QUIETLY } from "./session.js";

const MOST_SECONDS = 3600;
const MOST_TEAMS = 50;

/** The numbers are not here. They stay in their fields, where no redraw touches them. */
const plan = { format: catalogue.formats[0].key, game: "", same: false, manual: false };

/** @type {{plan: typeof plan, numbers: Record<string, string>} | null} of the last contest opened */
let last = load("localStorage", "plan");
if (catalogue.formats.some(({ key }) => key === last?.plan.format)) Object.assign(plan, last?.plan);

/** What a field had last time, if that was for this format. @param {string} name */
function lastValue(name) {
  const value = last?.plan.format === plan.format && last.numbers[name];
  return value ? { value } : {};
}

/** A format with a game of its own leaves only that game's kinds to choose from, if it has any. */
function gamesOnOffer() {
  const { game, seats } = formatInfo(plan);
  return gamesFor(seats).filter(({ usual }) => !game || usual === game);
}

/** @param {Record<string, string>} numbers each is empty if the host left it to the server */
function open({ length, seconds, teams }) {
  last = { plan: { ...plan }, numbers: { length, seconds, teams } };
  save("localStorage", "plan", last);
  const words = [
    `contest ${plan.format}`,
    plan.game,
    length,
    formatInfo(plan).can_be_same && plan.same && "same",
    seconds && `seconds=${Number(seconds)}`,
    teams && `teams=${Number(teams)}`,
    formatInfo(plan).can_be_manual && plan.manual && "manual",
  ];
  return order(words.filter(Boolean).join(" "), QUIETLY);
}

function lengthField() {
  const { usual, longest, length_label } = formatInfo(plan);
  // A format with no usual length works one out from the number of entrants.
  const start = usual ? { value: usual } : { required: false, placeholder: t("panel_automatic") };
  const props = {
    key: plan.format,
    name: "length",
    max: longest,
    ...start,
    ...lastValue("length"),
  };
  return numberField(fill(length_label), props);
}

function secondsField() {
  const label = isSolo(plan) ? t("panel_round_seconds") : t("panel_move_seconds");
  // The key empties the field when its meaning changes, so a round's time never becomes a move's.
  const props = { key: label, name: "seconds", max: MOST_SECONDS, required: false };
  return numberField(label, {
    ...props,
    ...lastValue("seconds"),
    placeholder: t("panel_as_usual"),
  });
}

function teamsField() {
  const props = { name: "teams", min: 2, max: MOST_TEAMS, required: false };
  return numberField(t("panel_team_count"), {
    ...props,
    ...lastValue("teams"),
    placeholder: t("panel_no_teams"),
  });
}

function options() {
  const setSame = (/** @type {boolean} */ same) => Object.assign(plan, { same });
  const setManual = (/** @type {boolean} */ manual) => Object.assign(plan, { manual });
  return [
    h("div.numbers", {}, lengthField(), secondsField(), teamsField()),
    formatInfo(plan).can_be_same && ui.toggle(t("same_secret"), plan.same, setSame),
    formatInfo(plan).can_be_manual && ui.toggle(t("panel_manual"), plan.manual, setManual),
  ];
}

export function planForm() {
  const { about } = formatInfo(plan);
  /** @type {[string, string][]} */
  const formats = catalogue.formats.map((format) => [format.key, fill(format.title)]);
  const games = ui.gameOptions(gamesOnOffer());
  if (!games.some(([key]) => key === plan.game)) plan.game = games[0]?.[0] ?? "";
  return [
    ui.choice(t("format"), formats, plan.format, (format) => Object.assign(plan, { format })),
    ui.note(fill(about)),
    games.length > 0 &&
      ui.choice(t("game"), games, plan.game, (game) => Object.assign(plan, { game })),
    ui.form(open, options(), ui.submit(t("open_contest")), "stack"),
  ];
}
