// The page's connection, and what the server says of who the player is.

import { refusalText, t } from "../lib/catalogue.js";
import { Connection } from "../lib/connection.js";
import { actions, button, PRIMARY } from "../lib/controls.js";
import { closeDialog, openDialog, toast } from "../lib/shell.js";
import { millisSinceTyping } from "../lib/typing.js";
import { contestEvents, gameEvents, isContinued, roomEvents } from "./events.js";
import { countSignOut, dropVisitor, isRemembered, remember, stopKeeping } from "./identity.js";
import { comeBack, forgetPlayer, forgetVisit, returnAsRemembered } from "./returning.js";
import { afresh, clearMemo, isSeated, state } from "./state.js";

/** @import {Handlers} from "../lib/protocol.js" */

/** The server cannot see typing. After typing this recent, the page answers an idle warning. */
const TYPED_LATELY_MS = 60_000;
const JUST_OVER_MS = 1000;

/** @type {Handlers} */
const accountEvents = {
  name({ name }) {
    const isNew = name !== state.name;
    state.name = name;
    if (connection.status !== "online") return;
    if (isNew) toast(t("your_name_is", { name }), "good");
    if (state.status.claim === name) state.notice = null;
    // The host may have renamed us, or we may now be another player, so ask for both again.
    connection.ask("live on");
    connection.ask("code");
  },
  live(profile) {
    if (connection.status === "online" && profile.player !== state.profile?.player) {
      // With no code, the `code` event cannot replace the player whom this browser remembers.
      dropVisitor(state.code);
      state.code = "";
      // A change of player may have waited for a game to end, and its result has yet to be read.
      const isJustOver = performance.now() - (state.table?.endedAt ?? -Infinity) < JUST_OVER_MS;
      if (!isJustOver) state.table = null;
      forgetVisit();
    }
    state.profile = profile;
  },
  code({ code }) {
    const wasRemembered = isRemembered(state.code) && state.profile?.registered;
    state.code = code;
    if (wasRemembered && connection.status === "online") remember(state);
  },
  registered({ code }) {
    state.code = code;
    if (state.profile) state.profile.registered = true;
  },
  forgotten() {
    stopKeeping(state);
  },
  signed_out({ cause, name }) {
    stopKeeping(state);
    closeDialog();
    const text = t(`signed_out_${cause}`, { name });
    if (cause !== "lesson_over") return Object.assign(state, { notice: text });
    // It has a pupil's name, which must not stay on a shared screen.
    toast(text);
    returnAsRemembered(connection);
  },
  claim(claim) {
    if (claim.state !== "sent" && claim.state !== "received")
      state.notice = t(`claim_${claim.state}`, claim);
  },
  goodbye({ reason }) {
    if (reason === "replaced") closeDialog();
    if (!["kicked", "banned", "idle"].includes(reason)) return;
    // A pupil who only listened to the teacher for a while should not need the host to get back in.
    if (reason !== "idle" || !state.status.lesson?.on_roll) {
      countSignOut();
      dropVisitor(state.code);
    }
    forgetPlayer();
  },
  refused({ reason }) {
    if (reason !== "idle_warning") return toast(refusalText(reason), "bad");
    if (millisSinceTyping() < TYPED_LATELY_MS) return connection.ask("");
    const stay = () => {
      closeDialog();
      return connection.act("");
    };
    openDialog(t("still_there"), () => actions(button(t("stay"), stay, PRIMARY)));
  },
  start(position) {
    const isNew = connection.status === "online" && !isContinued(position);
    if (isNew && position.seat !== null) clearMemo();
    gameEvents.start?.(position);
  },
  paused(event) {
    const isOver = state.pause !== null && !event.on;
    roomEvents.paused?.(event);
    // An outage gives time back.
    if (isOver) catchUp();
  },
  hello({ name }) {
    Object.assign(state, afresh(), { name, code: "" });
    // Keep the game on the page until `comeBack` has found out whether it is still going.
    if (state.table) state.table.isStale = true;
  },
};

/** @type {Connection} */
export const connection = new Connection(
  { ...gameEvents, ...roomEvents, ...contestEvents, ...accountEvents },
  () => comeBack(connection),
  catchUp,
);

/** Resuming with our own code changes nothing, but makes the server resend the game and clocks. */
function catchUp() {
  if ((isSeated() || state.status.in_the_running) && state.code)
    connection.ask(`resume ${state.code}`);
}

/** Makes a click handler that sends this line. @param {string} line */
export const command = (line) => () => connection.act(line);
