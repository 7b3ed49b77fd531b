// Number baseball: alone, as a race and as a duel.

import { gameInfo, nameOf, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { baseballReview } from "./baseball-review.js";
import { keypad, pressOnKeypad } from "./keypad.js";
import { guessPlates, lampKey, lamps, masked, plates, scoreText } from "./plates.js";
import { ownSeatFirst, registerGame, stepsOf } from "./registry.js";

/** @import {Board} from "./registry.js" */
/** @import {Game} from "../lib/protocol.js" */
/** @typedef {{seat: number, guess: string | null, strikes: number, balls: number}} Guess */

/** A row for each inning, with the viewer's own guesses first. @param {Board} board */
function innings(board) {
  const { state, players, isPlaying, sending } = board;
  const columns = ownSeatFirst(board).map((seat) => ownGuesses({ state, seat }));
  const cell = (/** @type {Guess | undefined} */ scored) =>
    h(
      "span.guess.bar",
      { class: scored?.strikes === state.digits && "found" },
      scored && [
        players.length > 1 && h("span.unseen", {}, nameOf(players[scored.seat])),
        guessPlates(scored.guess, state.digits),
        lamps(scored, state.digits),
      ],
    );
  const rows = Array.from({ length: Math.max(...columns.map((one) => one.length)) }, (_, i) =>
    h(
      "li",
      {},
      h("span.inning.note", {}, i + 1),
      columns.map((column) => cell(column[i])),
    ),
  );
  const props = {
    class: [players.length > 1 && "race", state.digits > 3 && "four"],
    "data-newest": state.guesses.length,
    "data-own": `${ownGuesses(board).length} ${sending} ${isPlaying}`,
    measured: true,
    "aria-label": t("guesses"),
    role: "group",
    tabindex: 0,
  };
  const onItsWay =
    sending &&
    h("p.guess.sending.bar", {}, h("span.inning.note"), plates(sending), h("span", {}, "…"));
  const played = rows.length > 0 && h("ol", {}, rows);
  return h("div.innings.board", props, played, onItsWay, !played && !onItsWay && key(state.digits));
}

/** @param {number} digits */
const key = (digits) => lampKey(t("baseball_goal", { count: digits }));

/** A duel before its first inning: who has chosen a secret. @param {Board} board */
function choosers(board) {
  const { state, players, seat, isPlaying, isOver } = board;
  const one = (/** @type {number} */ chooser) =>
    h(
      "li",
      {},
      state.secrets[chooser]
        ? plates(state.secrets[chooser])
        : masked(state.chosen[chooser] ? state.digits : 0, state.digits),
      h("span", {}, chooser === seat ? t("you") : nameOf(players[chooser])),
      !isOver && h("small", {}, state.chosen[chooser] ? t("has_chosen") : t("is_choosing")),
    );
  const afterChoice = board.sending ? t("secret_on_its_way") : t("secret_is_set");
  const ownPart = mustChoose(board) ? t("secret_rules", { n: state.digits }) : afterChoice;
  return h(
    "div.innings.board.choosers",
    { role: "group", "aria-label": t("secrets"), tabindex: 0 },
    !isOver && h("p.goal", {}, isPlaying ? ownPart : t("both_choose")),
    h("ul", {}, ownSeatFirst(board).map(one)),
  );
}

/** @param {Board} board */
const mustChoose = ({ state, seat, sending }) =>
  state.choosing && seat !== null && !state.chosen[seat] && !sending;

/** @param {{state: any, seat: number | null}} game @returns {Guess[]} */
const ownGuesses = ({ state, seat }) =>
  state.guesses.filter((/** @type {Guess} */ guess) => guess.seat === seat);

/** Tells a duel's secrets, leaving out any that was never chosen. @param {Game} game */
function secretsText({ state: { secrets }, players, seat }) {
  const told = (/** @type {number} */ chooser) => {
    const values = { secret: secrets[chooser], name: nameOf(players[chooser]) };
    if (seat === null) return t("secret_of", values);
    return chooser === seat ? t("own_secret_was", values) : t("secret_was", values);
  };
  const choosers = (seat === 0 ? [1, 0] : [0, 1]).filter((chooser) => secrets[chooser]);
  return choosers.map(told).join(" ");
}

/** @param {Board} board */
const hasKeypad = (board) => board.isPlaying && (!board.state.choosing || mustChoose(board));

registerGame("baseball", {
  hasTurns: false,

  emblem: (game) => (game === "race" ? h("b", {}, "VS") : plates(game === "duel" ? "?⇄?" : "472")),

  rules(game) {
    const { usual, digits = 3 } = gameInfo(game);
    const [secret, near, out] = ["4729", "2748", "1356"].map((one) => one.slice(0, digits));
    return [
      h("p", {}, t("baseball_rules")),
      h(
        "div.innings.board",
        { measured: true, class: digits > 3 && "four" },
        key(digits),
        h("p.example", {}, t("baseball_example", { secret })),
        h("p.guess.bar", {}, plates(near), lamps({ strikes: 1, balls: 2 }, digits)),
        h("p.guess.bar", {}, plates(out), lamps({ strikes: 0, balls: 0 }, digits)),
      ),
      usual !== "baseball" && h("p", {}, t(`rules_${usual}`)),
      h("p.note", {}, t("baseball_keys")),
    ];
  },

  view: (board) => [
    board.state.choosing ? choosers(board) : innings(board),
    hasKeypad(board) && keypad(board),
  ],

  press: (event, board) => hasKeypad(board) && pressOnKeypad(event, board),

  mark: () => null,

  movesMade(game) {
    const hasSecret = game.state.chosen?.[game.seat ?? 0];
    return ownGuesses(game).length + (hasSecret ? 1 : 0);
  },

  prompt(game) {
    if (game.state.choosing) return t("choose_secret");
    const inning = t("inning_of", { number: ownGuesses(game).length + 1, of: game.state.innings });
    const isFound = game.state.guesses.at(-1)?.strikes === game.state.digits;
    return isFound ? t("last_chance") : inning;
  },

  lastMove({ state, players }) {
    const last = state.guesses.at(-1);
    if (state.choosing)
      return t("has_a_secret", { name: nameOf(players[state.chosen.indexOf(true)]) });
    if (!last) return t("play_ball");
    return `${nameOf(players[last.seat])} ${[...(last.guess ?? "")].join(" ")}: ${scoreText(last)}`;
  },

  explain(game) {
    const secret = game.state.secrets ? secretsText(game) : t("secret_was", game.state);
    const isFound = game.cause === "played" && game.result === "won";
    return isFound ? `${t("home_run", { innings: ownGuesses(game).length })} ${secret}` : secret;
  },

  hint: ({ says = [] }) => says.join(" "),

  review: baseballReview,

  replay: (state) => stepsOf(state.guesses).map((guesses) => ({ ...state, guesses })),
});
