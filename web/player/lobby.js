// The lobby: the games to pick from, and any offer that wants an answer.

import { moduleOf } from "../games/registry.js";
import { catalogue, heading, t, title } from "../lib/catalogue.js";
import { button, PRIMARY, QUIET } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { openDialog } from "../lib/shell.js";
import { contestTitle } from "../lib/standings.js";
import { computerCard } from "./computer.js";
import { contestCard } from "./contest.js";
import { freeCard, gamesCard } from "./people.js";
import { command, connection } from "./session.js";
import { currentTab, dropChallengesFrom, isInTheRunning, state } from "./state.js";

/** @import {Child} from "../lib/dom.js" */

/** More would push the page off a phone. The rest come up as these are answered. */
const OFFERS_SHOWN = 2;

/** @param {string} game */
export const showRules = (game) => openDialog(title(game), () => moduleOf(game).rules(game));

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
  const more = variants.length > 0 && h("div.others", {}, variants);
  return { emblem: moduleOf(key).emblem(key), line: key, game: key, more };
}

/** @param {string} key */
function gameCard(key) {
  const { emblem, line, game, more } = key === "computer" ? computerCard() : plainCard(key);
  const face = [
    h("span.emblem.board", { "aria-hidden": true }, emblem),
    h(
      "span.about",
      {},
      h("b", {}, heading(key)),
      waiterAt(key) || h("span.note", {}, t(`blurb_${key}`)),
    ),
  ];
  return h(
    "li.card.game-card",
    {},
    button(face, command(line), { class: "face" }),
    button("?", () => showRules(game), {
      class: "help",
      "aria-label": t("rules_of", { game: title(game) }),
    }),
    more,
  );
}

export function lobbyView() {
  const motd = state.profile?.motd ?? [];
  if (isInTheRunning())
    return h("div.stack", {}, h("h1", {}, t("in_the_contest")), contestCard(), gamesCard());
  return h(
    "div.stack",
    {},
    h(
      "div.heading",
      {},
      h("h1", {}, t("pick_a_game")),
      h("a.note", { href: "#people" }, t("n_here", { n: state.lobby?.total ?? 1 })),
    ),
    motd.length > 0 && h("p.card.motd", {}, motd.join("\n")),
    contestCard(),
    h("ul.game-cards", {}, catalogue.menu.map(gameCard)),
    freeCard(),
    gamesCard(),
  );
}

/** @param {string} key @param {string} text @param {Child[]} answers */
const offer = (key, text, ...answers) =>
  h("div.offer", { key }, h("p", {}, text), h("div.actions", {}, answers));

/** @param {string} answer @param {string} name */
const answerTo = (answer, name) => async () => {
  await connection.act(`${answer} ${name}`);
  if (connection.status !== "online") return;
  dropChallengesFrom(name);
  if (state.rematch?.name === name) state.rematch = null;
};

/** They are above every tab, since any may be open when one comes. */
export function offers() {
  const { waiting, rematch, challenges, contest, isEntrant, announcement } = state;
  const answers = (/** @type {string} */ name) => [
    button(t("decline"), answerTo("decline", name), QUIET),
    button(t("accept"), answerTo("accept", name), PRIMARY),
  ];
  const cancel = button(t("cancel"), command("cancel"));
  // The lobby has a card for it.
  const isInvited =
    contest?.state === "open" && !isEntrant && (state.table || currentTab() !== "play");
  const received = challenges.filter((one) => one.state === "received").slice(0, OFFERS_SHOWN);
  const sent = challenges.filter((one) => one.state === "sent").map((one) => one.name);
  // Beside a game's result, its own buttons say it.
  const isShown = rematch && !(state.table?.end && currentTab() === "play");
  return h(
    "div.offers",
    { role: "status" },
    announcement &&
      offer(
        " announcement",
        `${t("chat_announce")}: ${announcement}`,
        button(t("close"), () => Object.assign(state, { announcement: null }), QUIET),
      ),
    received.map(({ name, game }) =>
      offer(name, t("challenge_from", { name, game: title(game) }), answers(name)),
    ),
    isInvited &&
      offer(
        " contest",
        t("contest_opened", { what: contestTitle(contest) }),
        button(t("join"), command("join"), PRIMARY),
      ),
    sent.length > 0 && offer(" sent", t("challenge_to", { name: sent.join(", ") }), cancel),
    waiting && offer(" wait", t("waiting_for", { game: title(waiting) }), cancel),
    isShown &&
      offer(
        " rematch",
        t(`rematch_${rematch.state}`, rematch),
        rematch.state === "sent" ? cancel : answers(rematch.name),
      ),
  );
}
