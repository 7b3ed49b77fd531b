// Who is not in the contest, and who may be in it twice.

import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { namesLine } from "./names.js";
import { isHere } from "./people.js";

/** @import {Standings} from "../lib/protocol.js" */
/** @import {Person} from "./people.js" */

/** @param {Standings} contest @param {Person[]} people */
export function missing(contest, people) {
  const outside = people.filter(({ entry }) => !entry);
  const absent = outside.filter((person) => person.pupil && !isHere(person));
  const present = outside.filter(isHere);
  if (absent.length + present.length === 0) return null;
  const heading = contest.state === "open" ? t("panel_yet_to_join") : t("panel_here_not_entered");
  return h("div.watch", {}, namesLine(heading, present), namesLine(t("panel_absent"), absent));
}

/** @param {Person[]} people */
export function sharedBrowsers(people) {
  const sharing = people.filter(({ presence }) => presence?.same_browser);
  return sharing.length > 0 && h("div.watch", {}, namesLine(t("panel_same_browser"), sharing));
}
