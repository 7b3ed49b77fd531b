// What the host can do about one person's part in the contest.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { isSameName } from "./search.js";
import { liveContest, order } from "./session.js";
import { teamChoice } from "./teams.js";

/** @param {string} name @param {boolean} isHere */
export function entryActions(name, isHere) {
  const contest = liveContest();
  if (!contest) return null;
  const entry = contest.players.find((row) => isSameName(row.name, name));
  const isIn = entry !== undefined && entry.status !== "withdrawn";
  const canEnter = !isIn && (isHere || entry !== undefined);
  const hasGames = entry !== undefined && contest.state === "running";
  const enter = () => order(`enter ${name}`);
  const withdraw = () => order(`withdraw ${name}`);
  const strikeOut = () => order(`withdraw ${name} void`);
  return [
    ui.actions(
      canEnter && ui.button(t("panel_enter"), enter, ui.PRIMARY),
      isIn && ui.confirmButton(t("expel"), t("expel_warning", { name }), withdraw),
      hasGames && ui.confirmButton(t("panel_void"), t("panel_void_warning", { name }), strikeOut),
    ),
    isIn && teamChoice(contest, entry),
  ];
}
