// The puzzles' card in the lobby: today's with its streak, and the three levels.

import { moduleOf } from "../games/registry.js";
import { catalogue, t } from "../lib/catalogue.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/shell.js";
import { command, connection } from "./session.js";
import { state } from "./state.js";

/** @import {Card} from "./lobby.js" */

async function fetchStreak() {
  const { profile, visit } = state;
  const mayHaveOne = profile?.store && (profile.registered || profile.pupil || visit.hasPlayed);
  if (!mayHaveOne || state.streakOf === profile.player || connection.status !== "online") return;
  state.streakOf = profile.player;
  const stats = (await connection.ask("stats")).find("stats");
  if (stats) state.streak = stats.records.puzzle?.streak ?? 0;
  else if (connection.status !== "online") state.streakOf = 0;
  redraw();
}

/** @returns {Card} */
export function puzzleCard() {
  fetchStreak();
  const streak = state.streak > 0 && h("span.streak", {}, " ", t("streak", { days: state.streak }));
  const levels = catalogue.levels.map((level) =>
    button(t(`level_${level}`), command(`puzzle ${level}`), {
      "aria-label": t("puzzle_at", { level: t(`level_${level}`) }),
    }),
  );
  const more = [
    h("div.others", {}, button([t("daily"), streak], command("daily"))),
    h("div.others", {}, levels),
  ];
  return { emblem: moduleOf("puzzle").emblem("puzzle"), line: "puzzle", game: "puzzle", more };
}
