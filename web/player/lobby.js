// The lobby: the games to pick from, and any offer that wants an answer.

import { moduleOf } from "../games/registry.js";
import { catalogue, gameInfo, heading, t, title } from "../lib/catalogue.js";
import { actions, button, PRIMARY, QUIET, titled } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { contestTitle } from "../lib/standings.js";
import { computerCard } from "./computer.js";
import { contestCard } from "./contest.js";
import { inviteButton } from "./friends.js";
import { showRules } from "./game.js";
import { freeCard, gamesCard } from "./people.js";
import { puzzleCard } from "./puzzles.js";
import { command } from "./session.js";
import { can, currentTab, isRollDue, isSeated, state } from "./state.js";
import { showRoll, welcomeCard } from "./welcome.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Offer} from "../lib/protocol.js" */

/** More would push the page off a phone. The rest come up as these are answered. */
const OFFERS_SHOWN = 2;
/** These come first, since they need nobody else. A terminal's menu keeps the numbers that it had. */
const FIRST = ["baseball", "puzzle", "computer"];
const MENU = [...new Set([...FIRST, ...catalogue.menu])];
/** @type {Record<string, () => Card>} */
const SPECIAL_CARDS = { computer: computerCard, puzzle: puzzleCard };

/**
 * @typedef {object} Card
 * @property {Child} emblem
 * @property {string} line what a tap on it sends
 * @property {string} game whose rules it offers
 * @property {Child} more under its face
 */

/** @param {string} game */
function waiterAt(game) {
  const name = state.lobby?.waiting[game];
  return name && name !== state.name && h("span.waiter", {}, " ", t("is_waiting", { name }));
}

/** @param {string} key @returns {Card} */
function plainCard(key) {
  const variants = catalogue.games
    .filter((game) => game.usual === key && game.key !== key)
    .map((variant) => button([title(variant.key), waiterAt(variant.key)], command(variant.key)));
  // Alone under a card, a variant's button would look like the way to play the game.
  const label = t("play_usual", { n: gameInfo(key).digits });
  const usual = button(label, command(key), {
    class: key === MENU[0] && "primary",
    "aria-label": `${label}: ${title(key)}`,
  });
  const more = variants.length > 0 && h("div.others", {}, usual, variants);
  return { emblem: moduleOf(key).emblem(key), line: key, game: key, more };
}

/** @param {string} key */
function gameCard(key) {
  const { emblem, line, game, more } = SPECIAL_CARDS[key]?.() ?? plainCard(key);
  const blurb = waiterAt(key) || h("span.note", {}, t(`blurb_${key}`));
  const face = [
    h("span.emblem.board.bar", { "aria-hidden": true }, emblem),
    h("span.about", {}, h("b", {}, heading(key)), blurb),
  ];
  return h(
    "li.card.game-card",
    { "data-game": key },
    button(face, command(line), { class: "face bar" }),
    button("?", () => showRules(game), {
      class: "help",
      "aria-label": t("rules_of", { game: title(game) }),
    }),
    more,
  );
}

export function lobbyView() {
  const motd = state.profile?.motd ?? [];
  if (state.status.in_the_running) return titled(t("in_the_contest"), contestCard(), gamesCard());
  const count = h("a.note", { href: "#people" }, t("n_here", { n: state.lobby?.total ?? 1 }));
  return h(
    "div.stack",
    {},
    welcomeCard(),
    h("div.heading.bar", {}, h("h1", {}, t("pick_a_game")), count),
    motd.length > 0 && h("p.card.motd", {}, motd.join("\n")),
    contestCard(),
    h("ul.game-cards", {}, MENU.map(gameCard)),
    inviteButton(),
    freeCard(),
    gamesCard(),
  );
}

/** @param {string} key @param {string} text @param {Child[]} answers */
const offer = (key, text, ...answers) =>
  h("div.offer.bar", { key }, h("p", {}, text), actions(answers));

/** @param {Offer} one */
function offerToAnswer({ name, game, rematch }) {
  const which = rematch ? `${name} again` : name;
  return offer(
    which,
    t(rematch ? "rematch_received" : "challenge_from", { name, game: title(game) }),
    can("decline") && button(t("decline"), command(`decline ${which}`), QUIET),
    can("accept") && button(t("accept"), command(`accept ${which}`), PRIMARY),
  );
}

/** Offers are shown above every tab, since one can arrive while any tab is open. */
export function offers() {
  const { contest, announcement, notice } = state;
  const { waiting, asked_again, challenged, offers, claim, friend } = state.status;
  const cancel = can("cancel") && button(t("cancel"), command("cancel"));
  // No invitation in the lobby itself, where the contest's card has a Join button.
  const isInvited =
    contest?.state === "open" && can("join") && (state.table || currentTab() !== "play");
  // `start all` would leave out a pupil who sat at a result as the class opened.
  const isRollHidden = state.table || state.final || currentTab() !== "play";
  const isCalledToClass = isRollDue() && isRollHidden && !isSeated() && !claim;
  // A game's result has its own rematch buttons, so they are not repeated here.
  const showsRematch = !(state.table?.end && currentTab() === "play");
  const received = offers.filter((one) => showsRematch || !one.rematch).slice(0, OFFERS_SHOWN);
  return h(
    "div.offers",
    { role: "status" },
    announcement &&
      offer(
        " announcement",
        `${t("chat_announce")}: ${announcement}`,
        button(t("close"), () => Object.assign(state, { announcement: null }), QUIET),
      ),
    notice &&
      offer(
        " notice",
        notice,
        button(t("close"), () => Object.assign(state, { notice: null }), QUIET),
      ),
    claim && !notice && offer(" claim", t("asking_host", { name: claim }), cancel),
    isCalledToClass && offer(" class", t("pick_from_roll"), button(t("show"), showRoll, PRIMARY)),
    received.map(offerToAnswer),
    isInvited &&
      offer(
        " contest",
        t("contest_opened", { what: contestTitle(contest) }),
        button(t("join"), command("join"), PRIMARY),
      ),
    challenged.length > 0 &&
      offer(" sent", t("challenge_to", { name: challenged.join(", ") }), cancel),
    friend && offer(" friend", t("invited_by", { name: friend }), cancel),
    waiting && offer(" wait", t("waiting_for", { game: title(waiting) }), cancel),
    showsRematch &&
      asked_again &&
      offer(" again", t("rematch_sent", { name: asked_again }), cancel),
  );
}
