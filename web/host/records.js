// The records: downloads, past contests, and starting afresh.

import { dateText, t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { closeDialog, openDialog } from "../lib/shell.js";
import { contestTitle } from "../lib/standings.js";
import { downloadContest, downloadGames, downloadPlayers } from "./downloads.js";
import { manageStandings } from "./manage.js";
import { reasoningButton } from "./reasoning.js";
import { order, state } from "./session.js";

/** @import {StoredContest} from "../lib/protocol.js" */

/** @param {number} id */
async function putOnWall(id) {
  if (await order(`show contest ${id}`)) closeDialog();
}

/** @param {StoredContest} contest */
function contestRow(contest) {
  const { id, started, total } = contest;
  const about = `${dateText(started)} · ${t("n_entrants", { count: total })}`;
  // Every row has the same buttons, so a screen reader needs to hear whose they are.
  const labelled = (/** @type {string} */ label) => ({
    "aria-label": `${label}: ${contestTitle(contest)} ${about}`,
  });
  const show = ui.button(t("panel_show"), () => putOnWall(id), labelled(t("panel_show")));
  return h(
    "li.line.bar",
    { key: id },
    h(
      "span.about",
      {},
      ui.button(contestTitle(contest), () => manageStandings(id), { class: "link" }),
      h("span.note", {}, about),
      reasoningButton(contest, { class: "link note" }),
    ),
    show,
    ui.button(t("workbook"), () => downloadContest(contest), labelled(t("workbook"))),
  );
}

function records() {
  if (!state.hasStore) return ui.note(t("refused_no_store"));
  const reset = () => order("reset all", { twice: true });
  return [
    ui.actions(
      ui.button(t("download_players"), downloadPlayers),
      ui.button(t("download_games"), downloadGames),
    ),
    state.contests.length > 0 && h("ul.lines.stored", {}, state.contests.map(contestRow)),
    ui.confirmButton(t("reset_all"), t("reset_all_warning"), reset, ui.QUIET),
  ];
}

export function recordsDialog() {
  openDialog(t("tab_records"), records);
}
