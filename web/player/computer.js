// The computer's card in the lobby: which game, who moves first, and how hard.

import { moduleOf } from "../games/registry.js";
import { catalogue, gamesFor, t } from "../lib/catalogue.js";
import { button, gameOptions, icon, menu, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { command } from "./session.js";

/** @import {Card} from "./lobby.js" */

const ROBOT = "M4 8h16v12H4zM12 8V3M9 11v3M15 11v3M9 17h6M1.5 12v4M22.5 12v4";

const plan = { game: "", isFirst: false };

/** @returns {Card} */
export function computerCard() {
  const games = gameOptions(gamesFor(2));
  plan.game ||= games[0][0];
  const { hasTurns } = moduleOf(plan.game);
  const line = `computer ${plan.game}${hasTurns && plan.isFirst ? " first" : ""}`;
  const more = [
    h(
      "div.others",
      {},
      menu(t("game"), games, plan.game, (game) => Object.assign(plan, { game })),
      hasTurns &&
        toggle(t("move_first"), plan.isFirst, (isFirst) => Object.assign(plan, { isFirst })),
    ),
    h(
      "div.others",
      {},
      catalogue.levels.map((level) => button(t(`level_${level}`), command(`${line} ${level}`))),
    ),
  ];
  return { emblem: icon(ROBOT), line, game: plan.game, more };
}
