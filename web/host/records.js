// The records: downloads, past contests, and starting afresh.

import { dateText, t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { toast } from "../lib/shell.js";
import { contestTitle, showStandings } from "../lib/standings.js";
import { connection, order, state } from "./session.js";

/** @import {StoredContest} from "../lib/protocol.js" */

/** @param {string} table as the route names it */
export async function download(table) {
  try {
    const response = await fetch(`/export/${table}.csv`, { method: "POST", body: state.key });
    if (!response.ok)
      return toast(response.status === 429 ? t("refused_too_many_tries") : t("failed"), "bad");
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: `dugout-${table}.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch {
    toast(t("not_sent"), "bad");
  }
}

/** @param {StoredContest} contest */
function contestRow(contest) {
  const { id, started, total } = contest;
  const about = `${dateText(started)} · ${t("n_entrants", { n: total })}`;
  return h(
    "li.line",
    { key: id },
    h(
      "span.about",
      {},
      ui.button(contestTitle(contest), () => showStandings(connection, id), { class: "link" }),
      h("span.note", {}, about),
    ),
    ui.button("CSV", () => download(`contest-${id}`), {
      "aria-label": `CSV: ${contestTitle(contest)} ${about}`,
    }),
  );
}

export function recordsCard() {
  if (!state.hasStore) return ui.card(t("tab_records"), ui.note(t("refused_no_store")));
  const reset = () =>
    ui.confirm(t("reset_all"), t("reset_all_warning"), () => order("reset all", { twice: true }));
  return ui.card(
    t("tab_records"),
    ui.actions(
      ui.button(t("download_players"), () => download("players")),
      ui.button(t("download_games"), () => download("games")),
    ),
    state.contests.length > 0 && h("ul.lines", {}, state.contests.map(contestRow)),
    ui.button(t("reset_all"), reset, ui.QUIET),
  );
}
