// The two figures of reasoning, and what they mean to a teacher.

import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";

/** @param {number | null | undefined} loss which only a derby's finished rounds have */
export const lossText = (loss) => loss?.toFixed(2) ?? "–";

/** It is folded up, since it would take half of a phone's screen from the table. */
export function reasoningNote() {
  return h(
    "details.meanings.note",
    {},
    h("summary", {}, t("what_figures_mean")),
    h("p", {}, h("b", {}, t("loss")), ": ", t("loss_means")),
    h("p", {}, h("b", {}, t("slips")), ": ", t("slips_means")),
  );
}
