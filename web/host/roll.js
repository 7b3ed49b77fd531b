// The open class's pupils by number, and adding one.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { openDialog, toast } from "../lib/shell.js";
import { manage } from "./manage.js";
import { withSpaces } from "./search.js";
import { order, pupils, QUIETLY } from "./session.js";

/** @import {RollRow} from "../lib/protocol.js" */

/** With a name longer than this, the roll has fewer and wider columns. */
const SHORT_NAME = 8;

/** @param {RollRow} pupil */
function pupilButton({ number, name, here }) {
  const label = `${number} ${name}: ${here ? t("pupil_here") : t("pupil_not_here")}`;
  const content = [h("small", {}, number), h("span", {}, withSpaces(name)), here && h("i.dot")];
  const props = { class: ["bar", here && "here"], "aria-label": label };
  return h(
    "li",
    { key: name },
    ui.button(content, () => manage(name), props),
  );
}

export function rollList() {
  const all = pupils();
  if (all.length === 0) return ui.note(t("no_pupils_yet"));
  const here = all.filter((pupil) => pupil.here).length;
  const hasLongNames = all.some(({ name }) => name.length > SHORT_NAME);
  return [
    h("h3.roll-count.bar", {}, h("i.dot"), t("pupils_here", { here, of: all.length })),
    h("ul.class-roll", { class: hasLongNames && "long" }, all.map(pupilButton)),
  ];
}

/** @param {Record<string, string>} values */
async function addPupil({ number, name }) {
  const done = (await order(`enrol ${number} ${name}`, QUIETLY))?.find("done");
  if (!done) return false;
  // This is the name that they play under, which differs if someone else has theirs.
  toast(t("pupil_added", { name: done.target }), "good");
  return true;
}

/** It stays open, since several may have joined the class. */
export function addPupilDialog() {
  const number = { name: "number", max: 999_999, required: false };
  const name = { name: "name", required: true, maxlength: 60, autofocus: true };
  openDialog(t("add_pupil"), () => [
    ui.form(
      addPupil,
      h(
        "div.row.new-pupil",
        {},
        ui.numberField(t("pupil_number"), number),
        ui.field(t("name"), name),
      ),
      [ui.note(t("number_is_optional")), ui.submit(t("add_to_roll"))],
      "stack",
    ),
  ]);
}
