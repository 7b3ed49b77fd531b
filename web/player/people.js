// Who is here and what is being played, and all that one player can do with another.

import { gamesFor, nameOf, people, t, title } from "../lib/catalogue.js";
import {
  actions,
  activityText,
  button,
  buttonRow,
  card,
  nameAndNote,
  note,
  PRIMARY,
  titled,
} from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { closeDialog, openDialog } from "../lib/shell.js";
import { switchAudience } from "./audience.js";
import { showPlay } from "./events.js";
import { inviteButton } from "./friends.js";
import { showRecord } from "./records.js";
import { command, connection } from "./session.js";
import { can, goTo, isSeated, state } from "./state.js";

/** @import {Events, InPlay, Presence} from "../lib/protocol.js" */

const CHIPS = 12;

/** @type {(() => Events["who"] | undefined) | null} the whole list, once that is wanted */
let everyone = null;

function listEveryone() {
  everyone ??= connection.follow("who all", "who");
}

export function resetPeople() {
  everyone = null;
}

const present = () => everyone?.() ?? state.lobby;

/** @param {string | null} name */
async function watch(name) {
  if (await connection.act(`watch ${name}`)) showPlay();
}

/** @param {string} name */
export function showPerson(name) {
  const andClose = (/** @type {string} */ line) => async () => {
    if (await connection.act(line)) closeDialog();
  };
  const whisper = () => {
    switchAudience({ name });
    closeDialog();
    goTo("chat");
  };
  openDialog(name, () => {
    const row = present()?.players.find((one) => one.name === name);
    const isBusy = row?.doing === "playing" || row?.doing === "away";
    const challenge = (/** @type {{key: string}} */ { key }) =>
      button(t("challenge", { game: title(key) }), andClose(`challenge ${name} ${key}`), PRIMARY);
    const ignore = state.profile?.ignoring.includes(name) ? t("stop_ignoring") : t("ignore");
    return [
      row && note(activityText(row)),
      can("watch") && isBusy && button(t("watch"), () => watch(name), PRIMARY),
      can("play") && !isBusy && gamesFor(2).map(challenge),
      actions(
        button(t("whisper"), whisper),
        state.profile?.store && button(t("record"), () => showRecord(name)),
        button(ignore, command(`ignore ${name}`)),
      ),
    ];
  });
}

/** @param {Presence} row */
function personRow(row) {
  const dot = h("i.dot", { class: row.doing });
  const activity = h("span.note", {}, activityText(row));
  return buttonRow(row.name, () => showPerson(row.name), dot, h("b", {}, row.name), activity);
}

/** @param {InPlay} row */
function gameRow({ game, players, watchers }) {
  const [person] = people(players);
  const about = title(game) + (watchers ? ` · ${t("n_watching", { n: watchers })}` : "");
  const text = nameAndNote(players.map(nameOf).join(t("versus")), about);
  return buttonRow(person, () => watch(person), text, h("span.go", {}, t("watch")));
}

export function gamesCard() {
  const games = can("watch") ? (state.lobby?.games ?? []) : [];
  return games.length > 0 && card(t("being_played"), h("ul.lines", {}, games.map(gameRow)));
}

/** Those who could take a challenge now. */
export function freeCard() {
  const free =
    state.lobby?.players.filter(
      ({ name, doing }) => name !== state.name && ["lobby", "waiting", "watching"].includes(doing),
    ) ?? [];
  const chip = (/** @type {Presence} */ { name, doing }) =>
    button([h("i.dot", { class: doing }), " ", name], () => showPerson(name), { key: name });
  return (
    free.length > 0 && card(t("tap_someone"), h("div.chips", {}, free.slice(0, CHIPS).map(chip)))
  );
}

export function peopleView() {
  // The server sends no `lobby` events to a seated player, so the list must be asked for.
  if (isSeated()) listEveryone();
  const { total, players } = present() ?? { total: 1, players: [] };
  const others = players.filter((row) => row.name !== state.name);
  return titled(
    t("n_here", { n: total }),
    card(
      t("tap_someone"),
      others.length ? h("ul.lines", {}, others.map(personRow)) : note(t("nobody_else")),
      players.length < total && button(t("show_everyone"), listEveryone),
    ),
    inviteButton(),
    gamesCard(),
  );
}
