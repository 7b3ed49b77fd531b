// Everyone's tile, and finding anyone by name or address.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/shell.js";
import { NAME_ORDER } from "../lib/standings.js";
import { classesDialog, classPrompt } from "./classes.js";
import { firstSteps } from "./first-steps.js";
import { banDialog, isAddress, manage } from "./manage.js";
import { isHere } from "./people.js";
import { whatBlocks } from "./reach.js";
import { asName, contains, isSameName } from "./search.js";
import { liveContest, openClass, state } from "./session.js";
import { pickedOut } from "./thinking.js";
import { tile } from "./tile.js";

/** @import {Status} from "../lib/protocol.js" */
/** @import {Person} from "./people.js" */

/** Those who have left, but whose names the projector shows. @param {Person[]} listed @returns {Person[]} */
function absentOnWall(listed) {
  const { contest, ladders = {} } = state.board ?? {};
  const rows = [...(contest?.players ?? []), ...Object.values(ladders).flat()];
  const names = new Set(rows.flatMap(({ name }) => name ?? []));
  for (const { name } of listed) names.delete(name);
  return [...names].sort(NAME_ORDER.compare).map((name) => ({ name }));
}

/** It is read from the field and never written to it, so a half-made syllable is left alone. */
function typedText() {
  const field = /** @type {HTMLInputElement | null} */ (document.querySelector("[name=who]"));
  return field?.value.trim() ?? "";
}

/** @param {Person[]} people */
function searchForm(people) {
  // Only a whole name matches, since a part of one may be the name of someone who has left.
  const pick = async (/** @type {Record<string, string>} */ { who }) => {
    if (isAddress(who)) return banDialog(who);
    if (who) manage(people.find(({ name }) => isSameName(name, who))?.name ?? asName(who));
  };
  const label = t("find_anyone");
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const search = { name: "who", required: true, maxlength: 60, oninput: redraw };
  const field = h("input", { ...plain, ...search, "aria-label": label, placeholder: label });
  return ui.form(pick, field, h("button", {}, t("manage")));
}

/** @param {Person[]} people */
function heading(people) {
  const open = openClass();
  if (!open) return h("h2", {}, t("n_here", { n: state.who?.total ?? 0 }));
  const present = people.filter(isHere);
  const here = present.filter(({ pupil }) => pupil).length;
  const others = present.length - here;
  return h(
    "h2",
    {},
    `${open.name} · ${t("pupils_here", { here, of: open.pupils })} `,
    others > 0 && h("span.note", {}, t("panel_others", { count: others })),
  );
}

/** @param {string} typed @param {Person[]} matching */
function whyNobody(typed, matching) {
  if (matching.length > 0) return t("thinking_nobody");
  return typed ? t("nobody_matches") : t("be_the_first_host");
}

/** @param {Status} status @param {Person[]} people */
export function rosterCard(status, people) {
  const typed = typedText();
  const known = typed ? [...people, ...absentOnWall(people)] : people;
  const shown = known.filter(({ name, presence }) =>
    contains(`${name}/${presence?.address ?? ""}`, typed),
  );
  const contest = liveContest();
  const tiles = pickedOut(shown, contest).map((person) => tile(person, contest));
  return h(
    "section.card.stack.everyone",
    {},
    h(
      "div.roster-head.bar",
      {},
      heading(people),
      state.hasStore && ui.button(t("the_classes"), classesDialog),
      searchForm(known),
    ),
    classPrompt(),
    tiles.length > 0 ? h("ul.roster", {}, tiles) : ui.note(whyNobody(typed, shown)),
    firstSteps(people.length === 0),
    whatBlocks(status),
  );
}
