// Adding one pupil to the open class.

import { t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { openDialog, toast } from "../lib/shell.js";
import { numberField } from "./number-field.js";
import { order, QUIETLY } from "./session.js";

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
      h("div.row.new-pupil", {}, numberField(t("pupil_number"), number), ui.field(t("name"), name)),
      [ui.note(t("number_is_optional")), ui.submit(t("add_to_roll"))],
      "stack",
    ),
  ]);
}
