// Who is here, and finding anyone by name or address.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/shell.js";
import { NAME_ORDER } from "../lib/standings.js";
import { banDialog, isAddress, manage } from "./manage.js";
import { asName, contains, isSameName } from "./search.js";
import { state } from "./session.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Presence} from "../lib/protocol.js" */

/** @param {string} name @param {string} doing @param {string} about @param {Child} [mark] */
function nameRow(name, doing, about, mark) {
  const dot = h("i.dot", { class: doing });
  const go = h("span.go", {}, t("manage"));
  return ui.buttonRow(name, () => manage(name), dot, ui.nameAndNote(name, about), mark, go);
}

/** @param {Presence} row */
function rosterRow(row) {
  const { name, doing, address, muted, registered } = row;
  const about = [ui.activityText(row), address, registered && t("is_registered")];
  const mark = muted && h("span.outcome.lost", {}, t("is_muted"));
  return nameRow(name, doing, about.filter(Boolean).join(" · "), mark);
}

/** The names that the projector shows, of those who have left. @param {Presence[]} here */
function absentOnWall(here) {
  const { contest, ladders = {} } = state.board ?? {};
  const rows = [...(contest?.players ?? []), ...Object.values(ladders).flat()];
  const names = new Set(rows.flatMap(({ name }) => name ?? []));
  for (const { name } of here) names.delete(name);
  return [...names].sort(NAME_ORDER.compare);
}

/** It is read from the field and never written to it, so a half-made syllable is left alone. */
function typedText() {
  const field = /** @type {HTMLInputElement | null} */ (document.querySelector("[name=who]"));
  return field?.value.trim() ?? "";
}

export function rosterCard() {
  const { total = 0, players = [] } = state.who ?? {};
  const typed = typedText();
  const absent = typed ? absentOnWall(players) : [];
  const rows = [
    ...players.filter((row) => contains(`${row.name}/${row.address}`, typed)).map(rosterRow),
    ...absent
      .filter((one) => contains(one, typed))
      .map((one) => nameRow(one, "away", t("not_here"))),
  ];
  // Only a whole name matches, since a part of one may be the name of someone who has left.
  const pick = async (/** @type {Record<string, string>} */ { who }) => {
    if (isAddress(who)) return banDialog(who);
    const names = [...players.map((row) => row.name), ...absent];
    if (who) manage(names.find((name) => isSameName(name, who)) ?? asName(who));
  };
  const search = { name: "who", required: true, maxlength: 60, oninput: redraw };
  return ui.card(
    t("n_here", { n: total }),
    ui.form(pick, ui.field(t("find_anyone"), search), h("button", {}, t("manage"))),
    rows.length > 0
      ? h("ul.lines.roster", {}, rows)
      : ui.note(typed ? t("nobody_matches") : t("be_the_first_host")),
  );
}
