// Who is playing: a name, whether the device is their own, and having played before.
//
// The lobby asks these one at a time, above the games, so nobody has to answer before they play.

import { refusalText, t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { closeDialog, openDialog, toast } from "../lib/shell.js";
import { dropVisitor, isRemembered, keepInTab, remember } from "./identity.js";
import { beSomeoneElse } from "./leaving.js";
import { returnAs } from "./returning.js";
import { connection } from "./session.js";
import { can, goTo, isSeated, state } from "./state.js";

/** For a new tab, in a browser that someone was playing in. @param {import("./identity.js").Identity} visitor */
export function continueView(visitor) {
  const goOn = () => {
    state.visitor = null;
    // With no code the tab goes on keeping the visitor, so if the link is dead the next will do this.
    state.code = "";
    keepInTab(visitor);
    return returnAs(connection, visitor);
  };
  const beNew = () => {
    state.visitor = null;
    state.isStranger = true;
    dropVisitor(visitor.code);
  };
  return ui.alone(
    "continue",
    ui.banners(connection, null),
    ui.logo(),
    h("h1", {}, t("continue_as", visitor)),
    ui.button(t("it_is_me"), goOn, ui.PRIMARY),
    ui.button(t("someone_else"), beNew),
  );
}

const isOffRoll = () => state.status.lesson?.on_roll === false;

const isNameless = () => !state.profile?.named && can("name");

/** After signing in the code is the last thing to arrive, and there is nothing to keep without it. */
export function mayKeepOnDevice() {
  const { named, store, pupil } = state.profile ?? {};
  return named && store && !pupil && state.code !== "" && !isRemembered(state.code);
}

const isDeviceUnknown = () => mayKeepOnDevice() && !state.visit.isShared;

/** The one question that is open, if any is. */
export function welcomeCard() {
  const board = (
    /** @type {string} */ title,
    /** @type {import("../lib/dom.js").Child} */ content,
  ) => h("section.welcome.card.stack", { key: title }, h("h2", {}, title), content);
  if (isDeviceUnknown()) return board(t("own_device"), deviceAnswers());
  if (isOffRoll()) return rollButton();
  return isNameless() && board(t("ask_name"), nameForm(false));
}

/** The same for a result, since a child may play again and again without seeing the lobby. */
export function welcomeButton() {
  if (isDeviceUnknown()) return ui.button(t("keep_record"), askAboutDevice, ui.QUIET);
  return state.profile?.store && isNameless() && ui.button(t("give_name"), askForName, ui.QUIET);
}

export function showRoll() {
  state.visit.skippedLesson = null;
  Object.assign(state, { table: null, final: null });
  if (can("leave")) connection.ask("leave");
  closeDialog();
  goTo("play");
}

const rollButton = () => ui.button(t("pick_from_roll"), showRoll, ui.PRIMARY);

/** @param {boolean} inDialog */
function nameForm(inDialog) {
  const askIfTheirs = (/** @type {string} */ name) => (/** @type {string} */ reason) => {
    const mayBeTheirs = reason === "name_registered" || reason === "name_held";
    if (mayBeTheirs) askIfItIsThem(name);
    return mayBeTheirs;
  };
  const save = async (/** @type {Record<string, string>} */ { name }) => {
    if (!(await connection.act(`name ${name}`, { explain: askIfTheirs(name) }))) return;
    state.visit.isShared = false;
    // In the lobby, the card goes on to the next question by itself.
    if (inDialog) await askAboutDeviceOrClose();
  };
  const label = state.profile?.named ? t("new_name") : t("my_name");
  const field = ui.wordField(label, { name: "name", autofocus: inDialog });
  return [ui.form(save, field, ui.submit(t("save"))), playedBeforeButton()];
}

async function askAboutDeviceOrClose() {
  // A new name has the page ask who it now is, and this is answered after that.
  await connection.ask("ping");
  if (isDeviceUnknown() && !isSeated()) askAboutDevice();
  else closeDialog();
}

export function askAboutDevice() {
  openDialog(t("own_device"), deviceAnswers);
}

function deviceAnswers() {
  const share = () => {
    state.visit.isShared = true;
    closeDialog();
  };
  const words = (/** @type {string} */ answer, /** @type {string} */ meaning) => [
    h("b", {}, answer),
    h("span", {}, meaning),
  ];
  return [
    ui.button(words(t("device_mine"), t("device_mine_means")), keepOnDevice, {
      class: "answer primary",
    }),
    ui.button(words(t("device_shared"), t("device_shared_means")), share, { class: "answer" }),
  ];
}

/** It is noted here first, so that if the network goes the next connection finishes it. */
async function keepOnDevice() {
  remember(state);
  closeDialog();
  const { refusal } = state.profile?.registered
    ? { refusal: null }
    : await connection.ask("register");
  if (!refusal) return toast(t("device_remembers", state), "good");
  if (refusal === "offline") return;
  remember(null);
  toast(refusalText(refusal), "bad");
}

const playedBeforeButton = () =>
  !isSeated() && ui.button(t("played_before"), askWhoBefore, ui.QUIET);

/** Takes a name or a code. Gives whether the server took it. @param {string} who */
export async function claim(who) {
  const reply = await connection.act(`iam ${who}`);
  if (!reply) return false;
  state.notice = null;
  // A claim that waits for the host has not changed who they are yet.
  if (reply.find("claim")) closeDialog();
  else await askAboutDeviceOrClose();
  return true;
}

function askWhoBefore() {
  const field = ui.wordField(t("earlier_name"), { name: "who", autofocus: true });
  openDialog(t("played_before"), () => [
    ui.form(({ who }) => claim(who), field, ui.submit(t("resume"))),
    ui.note(t("host_will_check")),
  ]);
}

/** For a name that is taken by someone who is not here. @param {string} name */
function askIfItIsThem(name) {
  openDialog(t("name_in_use"), () => [
    h("p", {}, t("is_it_you", { name })),
    ui.button(t("it_is_me"), () => claim(name), ui.PRIMARY),
    ui.button(t("pick_another_name"), askForName),
  ]);
}

/** Why the name cannot be changed now, if it cannot. */
function nameLock() {
  const { profile } = state;
  if (can("name")) return false;
  if (profile?.pupil) return t("refused_pupil");
  if (profile?.name_locked) return t("refused_name_locked");
  if (!profile?.names) return t("refused_names_off");
  if (profile.muted) return t("refused_muted");
  return isSeated() && t("refused_in_game");
}

function askForName() {
  // Once shown, the field stays. If it went as a game began, the next keys would go to the game.
  let hasField = false;
  openDialog(state.profile?.named ? t("change_name") : t("ask_name"), () => {
    const lock = nameLock();
    hasField ||= !lock;
    return [
      isOffRoll() && !isSeated() && rollButton(),
      lock && h("p", {}, lock),
      hasField ? nameForm(true) : playedBeforeButton(),
    ];
  });
}

/** For a tap on the name. At a tab that was left open, it is most likely the next person's tap. */
export function askWhoIsHere() {
  if (!state.profile?.named) return askForName();
  openDialog(state.name, () => [
    ui.button(t("someone_else"), beSomeoneElse, { ...ui.PRIMARY, autofocus: true }),
    nameLock() ? ui.note(nameLock()) : ui.button(t("only_change_name"), askForName),
    isOffRoll() && !isSeated() ? rollButton() : playedBeforeButton(),
  ]);
}
