// The open class's list, on which a pupil taps their name.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { closeDialog, openDialog } from "../lib/shell.js";
import { signOutAndReturn } from "./leaving.js";
import { connection } from "./session.js";
import { state } from "./state.js";
import { claim } from "./welcome.js";

/** @import {Events} from "../lib/protocol.js" */

/** @type {{lesson: number, latest: () => Events["roll"] | undefined} | null} */
let followed = null;

/** At a tab that was left open, the games so far may be somebody else's. @param {string} name */
function askWhoseGames(name) {
  if (!state.visit.hasPlayed || state.profile?.registered) return claim(name);
  const claimAfresh = async () => {
    signOutAndReturn();
    await connection.untilSettled();
    await claim(name);
  };
  openDialog(t("whose_games", state), () => [
    ui.button(t("my_games"), () => claim(name), ui.PRIMARY),
    ui.button(t("not_my_games"), claimAfresh),
  ]);
}

/** A slip of the finger would take a classmate's name. @param {{number: number, name: string}} pupil */
function confirmName({ number, name }) {
  openDialog(t("is_it_you", { name }), () => [
    h("p.code.board", { translate: "no" }, `${number}. ${name}`),
    ui.actions(
      ui.button(t("not_me"), closeDialog),
      ui.button(t("it_is_me"), () => askWhoseGames(name), { ...ui.PRIMARY, autofocus: true }),
    ),
  ]);
}

/** @param {{class: string, number: number}} lesson */
export function rollView(lesson) {
  if (followed?.lesson !== lesson.number) {
    followed = { lesson: lesson.number, latest: connection.follow("roll", "roll") };
  }
  const pupils = followed.latest()?.players;
  const buttons = pupils?.map((pupil) =>
    ui.button(
      [h("small", {}, pupil.number), " ", h("b", { translate: "no" }, pupil.name)],
      () => confirmName(pupil),
      {
        key: pupil.name,
        class: (pupil.claimed || pupil.here) && "taken",
      },
    ),
  );
  return h(
    "div.stack",
    { key: "roll" },
    h("div", {}, ui.note(lesson.class), h("h1", {}, t("tap_your_name"))),
    pupils?.length === 0 ? ui.note(t("roll_is_empty")) : h("div.pupils", {}, buttons),
    ui.button(
      t("not_on_roll"),
      () => Object.assign(state.visit, { skippedLesson: lesson.number }),
      ui.QUIET,
    ),
  );
}
