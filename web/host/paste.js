// The dialog into which a class's list is pasted, and which shows what it will become.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { closeDialog, openDialog, toast } from "../lib/shell.js";
import { table } from "../lib/standings.js";
import { Draft } from "./draft.js";
import { askForClasses, openClass } from "./session.js";

/** @import {Enrolment, Reading} from "./draft.js" */
/** @import {ClassRow} from "../lib/protocol.js" */

/** The server gives no more of the lines that it left out. */
const MOST_LEFT_OUT = 20;

/** @type {Map<number, Draft>} by class, so that closing the dialog loses nothing */
const drafts = new Map();

/** @param {Enrolment[]} pupils */
const countNew = (pupils) => pupils.filter((pupil) => pupil.new).length;

/** @param {Draft} draft */
function textField(draft) {
  const oninput = (/** @type {Event} */ { target }) =>
    draft.edit(/** @type {HTMLTextAreaElement} */ (target).value);
  const plain = { autocapitalize: "off", spellcheck: "false", wrap: "off" };
  const props = { rows: 5, autofocus: true, placeholder: t("list_example"), typed: draft.text };
  return h(
    "label.field",
    {},
    h("span", {}, t("how_to_paste")),
    h("textarea", { ...plain, ...props, oninput, readonly: draft.isSending }),
  );
}

/** @param {Draft} draft @param {Reading} reading */
function columnChoice(draft, { choices, chosen }) {
  if (choices.length < 2 && chosen !== null) return null;
  const question = chosen === null ? t("which_column") : t("other_column");
  const each = choices.map((names, index) =>
    ui.button(`${names.join(", ")} …`, () => draft.pick(index), {
      "aria-pressed": index === chosen,
    }),
  );
  return [
    h("p", { class: chosen === null ? "caution" : "note" }, question),
    h("div.columns", { role: "group", "aria-label": question }, each),
  ];
}

/** @param {string[]} lines */
function leftOut(lines) {
  if (lines.length === 0) return null;
  const heading = lines.length < MOST_LEFT_OUT ? t("lines_left_out") : t("first_lines_left_out");
  const each = lines.map((line) => h("li", {}, line));
  return h("div.left-out", {}, h("h3", {}, heading), h("ul.note", {}, each));
}

/** @param {Enrolment} pupil */
function pupilRow({ number, listed, name, new: isNew }) {
  return h(
    "tr",
    {},
    h("td", {}, number),
    h(
      "th",
      { scope: "row" },
      listed,
      name !== listed && h("small.detail", {}, t("plays_as", { name })),
    ),
    h("td", { class: isNew ? "is-new" : "note" }, isNew ? t("pupil_is_new") : t("pupil_is_known")),
  );
}

/** @param {Reading} reading */
function outcome({ pupils, left_out }) {
  const added = countNew(pupils);
  const headings = [t("pupil_number"), t("name"), t("pupil_state")];
  return [
    leftOut(left_out),
    h("h3", { role: "status" }, t("list_summary", { added, known: pupils.length - added })),
    pupils.length > 0 && table(headings, pupils.map(pupilRow)),
  ];
}

/** @param {Draft} draft */
async function enrol(draft) {
  const pupils = await draft.enrol();
  if (!pupils) return;
  // On a slow link, the host may have gone on to another dialog.
  if (document.querySelector("dialog .paste-foot")) closeDialog();
  const count = countNew(pupils);
  toast(count > 0 ? t("pupils_added", { count }) : t("done"), "good");
  await askForClasses();
}

/** It stays in view under a long list. @param {Draft} draft @param {ClassRow} row */
function foot(draft, row) {
  const { reading, problem, isStale, isSending } = draft;
  const isOpen = openClass()?.id === row.id;
  const count = countNew(reading?.pupils ?? []);
  const hasPupils = Boolean(reading?.pupils.length);
  const isReady = isOpen && hasPupils && !isStale && !isSending;
  const label =
    count > 0 ? t("add_pupils", { count }) : hasPupils ? t("update_roll") : t("add_to_roll");
  const why = isOpen ? problem?.text : t("class_was_closed", { class: row.name });
  return h(
    "div.paste-foot.stack",
    {},
    h("div", { role: "alert" }, why && h("p.refusal", {}, why)),
    problem?.mayPass && !reading
      ? ui.button(t("read_list_again"), () => draft.readAgain())
      : ui.button(label, () => isReady && enrol(draft), {
          ...ui.PRIMARY,
          "aria-disabled": !isReady,
        }),
  );
}

/** @param {ClassRow} row the open class */
export function pasteDialog(row) {
  const draft = drafts.get(row.id) ?? new Draft(row.id);
  drafts.set(row.id, draft);
  draft.readAgain();
  openDialog(t("list_of_class", { class: row.name }), () => {
    const { reading, isStale } = draft;
    return [
      textField(draft),
      reading
        ? h(
            "div.reading.stack",
            { "aria-busy": isStale },
            columnChoice(draft, reading),
            reading.chosen !== null && outcome(reading),
          )
        : ui.note(isStale ? t("reading_list") : t("about_pasting")),
      foot(draft, row),
    ];
  });
}
