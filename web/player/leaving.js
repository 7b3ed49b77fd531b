// Signing out, so that the next person at this browser is somebody new.

import { t } from "../lib/catalogue.js";
import { Connection } from "../lib/connection.js";
import * as ui from "../lib/controls.js";
import * as identity from "./identity.js";
import { forgetPlayer, notePlayer } from "./returning.js";
import { connection } from "./session.js";
import { isSeated, state } from "./state.js";

/** @type {import("./identity.js").Identity[]} those who signed out while the server could not hear it */
const unheard = [];
let isSendingErase = false;

/** The server would hold their names and seats. This tells it, when it can be reached. @type {Connection} */
const messenger = new Connection({}, async () => {
  const { name, code, isGuest } = unheard[0];
  const mayResume = isGuest || (await isAway(name));
  if (mayResume && (await messenger.ask(`resume ${code}`)).refusal === "offline") return;
  if ((await messenger.ask("quit")).refusal === "offline") return;
  unheard.shift();
  if (unheard.length > 0) messenger.start();
});

/**
 * A player whose record lasts may have gone on at another device. To sign them out then would
 * throw them off it, and lose their game.
 * @param {string} name
 */
async function isAway(name) {
  const everyone = (await messenger.ask("who all")).find("who");
  return everyone?.players.every((row) => row.name !== name || row.doing === "away");
}

/** Call this often: the tab may be closed or frozen at any moment, and another may sign out. */
export function watchVisit() {
  if (identity.isSignedOut()) return leave();
  // They may have signed out in another tab while this one asks about them, or the lesson ended.
  if (state.visitor && connection.status === "online")
    state.visitor = identity.visitor(state.status.lesson?.number);
  if (connection.status !== "online" || !state.code || state.visitor) return;
  if (identity.hasLapsed()) return startAsNew();
  notePlayer();
  if (state.visit.isErasing && !isSendingErase) finishErasing();
}

export function startAsNew() {
  forgetPlayer();
  connection.start();
}

/** Neither this tab nor any other will be this player again. */
async function signOut() {
  const { name, code, profile } = state;
  identity.stopKeeping(state);
  identity.countSignOut();
  if (await leave()) return;
  unheard.push({ name, code, isGuest: !profile?.registered });
  if (messenger.status === "stopped") messenger.start();
}

/** It needs no network. Gives whether the server heard. */
function leave() {
  const heard = connection.quit();
  forgetPlayer();
  return heard;
}

/** Takes the name off all that is stored, and then signs out. If the network goes, it goes on later. */
async function finishErasing() {
  isSendingErase = true;
  // Erasing changes the code, and other tabs know the player by the old one.
  const before = identity.tabPlayer();
  const explain = (/** @type {string} */ reason) => {
    state.visit.isErasing = reason === "offline";
    return state.visit.isErasing;
  };
  if (await connection.act("forget", { twice: true, explain })) {
    identity.setTabPlayer(before);
    signOut();
  }
  isSendingErase = false;
}

function eraseOption() {
  if (!state.profile?.store) return null;
  if (isSeated()) return ui.note(t("erase_after_game"));
  return ui.button(t("erase_and_sign_out"), () => Object.assign(state.visit, { isErasing: true }));
}

export function confirmSignOut() {
  if (state.profile?.registered)
    ui.confirm(t("sign_out"), t("sign_out_registered", state), signOut);
  else ui.confirm(t("sign_out"), t("sign_out_guest"), signOut, eraseOption);
}

export function signOutAndReturn() {
  signOut();
  state.isStranger = true;
  connection.start();
}

/** It asks first only if this may be a friend, trying the owner's phone, or a game or a contest would be lost. */
export function beSomeoneElse() {
  const hasMuchToLose = identity.isRemembered(state.code) || isSeated() || state.status.entrant;
  if (!hasMuchToLose) return signOutAndReturn();
  const warning = state.profile?.registered ? t("sign_out_registered", state) : t("sign_out_guest");
  ui.confirm(t("someone_else"), warning, signOutAndReturn);
}
