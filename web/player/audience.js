// Whom a line of chat is for. It is fixed when typing begins, so a new game cannot change it.

import { people, t } from "../lib/catalogue.js";
import { isLive, setDraft, state } from "./state.js";

/** @typedef {{name: string} | {room: number | null}} Audience a person, a game, or the lobby */

/** @type {Audience} */
const LOBBY = { room: null };

/** @type {number | null} the game in which the player chose to talk to the lobby */
let lobbyChosenIn = null;

/** The game on the page, if it is live or there were others at it. */
function roomInView() {
  const position = state.table?.position;
  if (!position) return null;
  const hadOthers = position.seat === null || people(position.players).length > 1;
  return isLive() || hadOthers ? (position.room ?? null) : null;
}

/** @returns {Audience} */
export function currentAudience() {
  if (state.draft) return state.draft.to;
  if (state.whisperTo) return { name: state.whisperTo };
  const room = roomInView();
  return room === lobbyChosenIn ? LOBBY : { room };
}

/** What goes before the text. It also tells one audience from another. @param {Audience} to */
export const commandFor = (to) =>
  "name" in to ? `tell ${to.name}` : `sayto ${to.room ?? "lobby"}`;

/** The audiences that the player can choose from now, without duplicates. */
export function audiences() {
  const all = [LOBBY, { room: roomInView() }, currentAudience()];
  return [...new Map(all.map((one) => [commandFor(one), one])).values()];
}

/** A half-typed line goes to the new audience too. @param {Audience} to */
export function switchAudience(to) {
  state.whisperTo = "name" in to ? to.name : null;
  if ("room" in to) lobbyChosenIn = to.room === null ? roomInView() : null;
  if (state.draft) setDraft({ ...state.draft, to });
}

/** @param {number | null} room */
function kindOf(room) {
  if (room === null) return "lobby";
  return room === state.table?.position.room ? "game" : "earlier_game";
}

/** In a word or two. @param {Audience} to */
export const audienceName = (to) => ("name" in to ? to.name : t(`audience_${kindOf(to.room)}`));

/** As the field's label. @param {Audience} to */
export const audienceLabel = (to) =>
  "name" in to ? t("chat_told", to) : t(`speak_to_${kindOf(to.room)}`);
