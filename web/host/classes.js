// The classes: making, opening, closing and deleting them.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { closeDialog, openDialog } from "../lib/shell.js";
import { addPupilDialog } from "./add-pupil.js";
import { pasteDialog } from "./paste.js";
import { isSameName } from "./search.js";
import { seasonDialog } from "./season.js";
import { askForClasses, bracketed, openClass, order, pupils, QUIETLY, state } from "./session.js";

/** @import {ClassRow} from "../lib/protocol.js" */

const LONGEST_NAME = 30;

/** Asks first if that ends a lesson which pupils are in. @param {string} label @param {() => unknown} then */
async function endLesson(label, then) {
  // The roll on the page may be two seconds old.
  await askForClasses();
  const count = pupils().filter((pupil) => pupil.here).length;
  if (count === 0) return then();
  ui.confirm(label, t("end_lesson_warning", { class: openClass()?.name, count }), then);
}

/** Makes the class if it is new. @param {string} name */
export function switchTo(name) {
  const open = async () => {
    if (!(await order(`class ${bracketed(name)}`, QUIETLY))) return;
    const opened = openClass();
    if (opened?.pupils === 0) pasteDialog(opened);
    else closeDialog();
  };
  const isOpen = isSameName(openClass()?.name ?? null, name);
  return isOpen ? open() : endLesson(t("open_class", { class: name }), open);
}

const closeClass = () => endLesson(t("close_class"), () => order("class off", QUIETLY));

function newClassDialog() {
  const props = { name: "name", required: true, maxlength: LONGEST_NAME, autofocus: true };
  const make = async (/** @type {Record<string, string>} */ { name }) => {
    if (name) await switchTo(name);
  };
  openDialog(t("new_class"), () => [
    ui.form(make, ui.field(t("class_name_field"), props), ui.submit(t("make_class"))),
    ui.note(t("after_making_class")),
  ]);
}

/** @param {ClassRow} row */
function deletableRow({ id, name, pupils: count }) {
  const warning = `${t("delete_class_warning", { class: name, count })} ${t("cannot_be_undone")}`;
  const erase = () => order(`class delete ${bracketed(name)}`, { twice: true });
  const props = { "aria-label": `${t("delete_class")}: ${name}` };
  return h(
    "li.line.bar",
    { key: id },
    ui.nameAndNote(name, t("n_pupils", { count })),
    ui.confirmButton(t("delete_class"), warning, erase, props),
  );
}

function deleteDialog() {
  openDialog(t("delete_a_class"), () => h("ul.lines", {}, state.classes.map(deletableRow)));
}

/** @param {ClassRow} row */
const classButton = ({ id, name, open }) =>
  ui.button(name, () => open || switchTo(name), { key: id, "aria-pressed": open });

function classButtons() {
  const props = { role: "group", "aria-label": t("the_classes") };
  return h("div.class-names", props, state.classes.map(classButton));
}

/** @param {ClassRow} open */
function lessonActions(open) {
  return ui.actions(
    ui.button(t("paste_list"), () => pasteDialog(open)),
    ui.button(t("add_pupil"), addPupilDialog),
    ui.button(t("show_season"), () => seasonDialog(open)),
    ui.button(t("close_class"), closeClass),
  );
}

function allClasses() {
  const open = openClass();
  const newClass = ui.button(t("new_class"), newClassDialog);
  if (state.classes.length === 0) return [h("p", {}, t("class_benefit")), newClass];
  return [
    classButtons(),
    open && lessonActions(open),
    !open && ui.note(t("tap_a_class")),
    !open && ui.button(t("show_season"), () => seasonDialog(state.classes[0])),
    ui.actions(newClass, ui.button(t("delete_a_class"), deleteDialog)),
  ];
}

export function classesDialog() {
  openDialog(t("the_classes"), () => h("div.stack.classes", {}, allClasses()));
}

/** What a lesson needs before pupils can tap their names: an open class, and its list. */
export function classPrompt() {
  const open = openClass();
  if (!open) return state.classes.length > 0 && [ui.note(t("tap_a_class")), classButtons()];
  if (open.pupils > 0) return null;
  const paste = ui.button(t("paste_list"), () => pasteDialog(open), ui.PRIMARY);
  return h("div.empty-class.bar", {}, ui.note(t("no_pupils_yet")), paste);
}
