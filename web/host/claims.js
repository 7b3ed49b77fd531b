// Those who say that they are someone, and the host's answer to each.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { closeDialog, toast } from "../lib/shell.js";
import { claimRows, holdStill, takesTaps } from "./claim-rows.js";
import { order, QUIETLY, state } from "./session.js";

/** @import {ClaimRow} from "./claim-rows.js" */

export const countClaims = () => state.status?.claims.length ?? 0;

/**
 * Both names are sent, so that the answer cannot reach another who asks for the same name.
 * @param {ClaimRow} row @param {"admit" | "deny"} verb
 */
async function answer(row, verb) {
  if (row.answer) return;
  row.answer = verb;
  const reply = await order(`${verb} ${row.claim.name} ${row.claim.by}`, QUIETLY);
  // Someone who asks again at once never leaves the list, and needs another answer.
  if (!reply || !row.isOver) row.answer = null;
}

/** @param {ClaimRow} row */
function askToReplace(row) {
  const { name, by } = row.claim;
  ui.confirm(t("replace_holder"), t("replace_holder_warning", { name, by }), async () => {
    // Another host may have let the asker in meanwhile, and then it would be they who were struck out.
    if (row.isOver) return toast(t("asker_gone"));
    if (await order(`deny ${name} ${name}`, QUIETLY)) await answer(row, "admit");
  });
}

/** @param {ClaimRow} row */
function outcome({ answer }) {
  if (!answer) return t("asker_gone");
  return answer === "admit" ? t("asker_admitted") : t("asker_denied");
}

/** @param {ClaimRow} row */
function claimRow(row) {
  const { name, by, in_use, claimed } = row.claim;
  const question = t("asker_says", { name, by });
  /** @param {string} label @param {string} look @param {() => unknown} then */
  const choice = (label, look, then) =>
    ui.button(label, () => takesTaps(row) && then(), {
      class: look,
      "aria-disabled": !takesTaps(row) || row.answer !== null,
    });
  return h(
    "li",
    { key: row.id, class: row.isOver && "over" },
    h(
      "div.question",
      { role: "group", "aria-label": question },
      h("p", {}, h("b", {}, question), in_use && h("small", {}, t("asker_displaces", { name }))),
      claimed && choice(t("yes_and_replace"), "link", () => askToReplace(row)),
      h(
        "div.answers.bar",
        {},
        choice(t("answer_yes"), "primary", () => answer(row, "admit")),
        choice(t("answer_no"), "", () => answer(row, "deny")),
      ),
    ),
    row.isOver && h("p.ended.bar", {}, `${by} → ${name}: ${outcome(row)}`),
  );
}

export function claimList() {
  const rows = claimRows();
  if (rows.length === 0) return null;
  const touches = { onpointermove: holdStill, onpointerdown: holdStill, onkeydown: holdStill };
  return h(
    "section.claims",
    touches,
    h("h2", { "aria-live": "polite" }, t("askers_waiting", { count: countClaims() })),
    h("ul", { onscroll: holdStill }, rows.map(claimRow)),
  );
}

/** A dialog covers the list, so it says that someone is waiting. */
export function claimsBehindDialog() {
  const count = countClaims();
  if (count === 0) return null;
  const see = ui.button(t("see_askers"), closeDialog);
  return h("p.claims-behind.bar", {}, t("askers_waiting", { count }), see);
}
