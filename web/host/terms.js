// A contest's options, in plain words.

import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { isSolo, termList } from "../lib/standings.js";

/** @import {Contest} from "../lib/protocol.js" */

/** @param {Contest} contest */
function timeText(contest) {
  const { seconds } = contest;
  if (!seconds) return null;
  return isSolo(contest) ? t("panel_per_round", { seconds }) : t("panel_per_move", { seconds });
}

/** Each term is a box, so that a line breaks between two and not within one. @param {Contest} contest */
export function termsNote(contest) {
  const terms = [...termList(contest), timeText(contest), contest.manual && t("panel_is_manual")];
  const boxes = terms
    .filter(Boolean)
    .map((term, index, all) => [h("span", {}, term, index < all.length - 1 && " ·"), " "]);
  return h("p.note.terms", {}, boxes);
}
