// The records: downloads, past contests, and starting afresh.

import { dateText, t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { contestTitle } from "../lib/standings.js";
import { downloadContest, downloadGames, downloadPlayers } from "./downloads.js";
import { manageStandings } from "./manage.js";
import { order, state } from "./session.js";

/** @import {StoredContest} from "../lib/protocol.js" */

/** @param {StoredContest} contest */
function contestRow(contest) {
  const { id, started, total } = contest;
  const about = `${dateText(started)} · ${t("n_entrants", { count: total })}`;
  return h(
    "li.line.bar",
    { key: id },
    h(
      "span.about",
      {},
      ui.button(contestTitle(contest), () => manageStandings(id), { class: "link" }),
      h("span.note", {}, about),
    ),
    ui.button(t("workbook"), () => downloadContest(contest), {
      "aria-label": `${t("workbook")}: ${contestTitle(contest)} ${about}`,
    }),
  );
}

export function recordsCard() {
  if (!state.hasStore) return ui.card(t("tab_records"), ui.note(t("refused_no_store")));
  const reset = () => order("reset all", { twice: true });
  return ui.card(
    t("tab_records"),
    ui.actions(
      ui.button(t("download_players"), downloadPlayers),
      ui.button(t("download_games"), downloadGames),
    ),
    state.contests.length > 0 && h("ul.lines", {}, state.contests.map(contestRow)),
    ui.confirmButton(t("reset_all"), t("reset_all_warning"), reset, ui.QUIET),
  );
}
