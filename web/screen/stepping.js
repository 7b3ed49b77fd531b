// Steps through a shown game from the projector itself, for a teacher whose one screen is on the
// wall. Only the host may, so it borrows the pass of a panel that is unlocked in the same browser.

import { t } from "../lib/catalogue.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { toast } from "../lib/shell.js";
import { load } from "../lib/storage.js";

/** @import {Connection} from "../lib/connection.js" */

/** @type {string | null} It is not offered again, since wrong tries lock the real host out too. */
let wrongPass = null;

function usablePass() {
  const pass = load("localStorage", "pass");
  return pass === wrongPass ? null : pass;
}

/** @param {Connection} connection @param {number} by */
export async function stepGame(connection, by) {
  const line = by > 0 ? "show next" : "show back";
  const pass = usablePass();
  if (!pass) return toast(t("wall_step_from_panel"));
  if ((await connection.ask(line)).refusal !== "not_host") return;
  const { refusal } = await connection.ask(`host ${pass}`);
  if (refusal === "wrong_key") wrongPass = pass;
  if (refusal) toast(t("wall_step_from_panel"));
  else await connection.ask(line);
}

/** @param {Connection} connection */
export function stepButtons(connection) {
  if (!usablePass()) return null;
  const props = { class: "quiet", "data-repeats": true };
  return h(
    "span.pages.bar",
    {},
    button(t("panel_step_back"), () => stepGame(connection, -1), props),
    button(t("panel_step_on"), () => stepGame(connection, 1), props),
  );
}
