// Number baseball: alone, as a race and as a duel.

import { gameInfo, nameOf, t } from "../lib/catalogue.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { DIGITS } from "./digit-grid.js";
import { ownSeatFirst, registerGame, stepsOf } from "./registry.js";

/** @import {Board} from "./registry.js" */
/** @import {Game} from "../lib/protocol.js" */
/** @typedef {{seat: number, guess: string | null, strikes: number, balls: number}} Guess */

/** What a tap makes of a digit's note. @type {Record<string, string>} */
const NEXT_NOTE = { open: "out", out: "in", in: "open" };

/** @param {string} digits @param {string} [kind] */
const plates = (digits, kind) =>
  h(
    "span.plates",
    { class: kind, translate: "no" },
    [...digits].map((digit) => h("b", {}, digit)),
  );

/** @param {number} count how many are there @param {number} digits */
const masked = (count, digits) =>
  h("span", { "aria-hidden": true }, plates("•".repeat(count).padEnd(digits)));

/** @param {Omit<Guess, "seat" | "guess">} score */
function scoreText({ strikes, balls }) {
  if (strikes + balls === 0) return t("out");
  return `${t("strikes", { count: strikes })}, ${t("balls", { count: balls })}`;
}

/**
 * A bank of lamps for each call. Those that are lit are also written, so nothing rests on colour.
 * @param {Omit<Guess, "seat" | "guess">} score @param {number} digits
 */
function lamps(score, digits) {
  const { strikes, balls } = score;
  /** @param {string} kind @param {number} size @param {number} lit @param {string} text */
  const bank = (kind, size, lit, text) =>
    h(
      "span.count.bar",
      { class: [kind, lit === 0 && "dark"] },
      Array.from({ length: size }, (_, index) => h("i.lamp", { class: index < lit && "lit" })),
      h("b", {}, lit > 0 && text),
    );
  return h(
    "span.lamps",
    { role: "img", "aria-label": scoreText(score) },
    bank("strike", digits, strikes, `${strikes}S`),
    bank("ball", digits, balls, `${balls}B`),
    bank("out", 1, strikes + balls === 0 ? 1 : 0, t("out")),
  );
}

/** A row for each inning, with the viewer's own guesses first. @param {Board} board */
function innings(board) {
  const { state, players, isPlaying, sending } = board;
  const columns = ownSeatFirst(board).map((seat) => ownGuesses({ state, seat }));
  const cell = (/** @type {Guess | undefined} */ scored) =>
    h(
      "span.guess.bar",
      {},
      scored && [
        players.length > 1 && h("span.unseen", {}, nameOf(players[scored.seat])),
        plates(scored.guess ?? "?".repeat(state.digits), scored.guess ? "" : "hidden"),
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
function key(digits) {
  const line = (/** @type {string} */ kind) =>
    h("p", {}, h("i.lamp.lit", { class: kind }), t(`means_${kind}`));
  const goal = h("p.goal", {}, t("baseball_goal", { count: digits }));
  return h("div.key", {}, goal, ["strike", "ball", "out"].map(line));
}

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

/** A secret's digits are kept apart from a guess's, so that they can never be shown as one. @param {Board} board */
const entryName = ({ state }) => (state.choosing ? "secret" : "draft");

/** The digits that have been typed. @param {Board} board @returns {string} */
const entry = (board) => board.memo[entryName(board)] ?? "";

/** @param {Board} board @param {string} digits */
const setEntry = (board, digits) => board.remember({ [entryName(board)]: digits });

/**
 * No key of a secret is held back or dimmed, since that would show it to whoever looks on.
 * @param {Board} board @param {string} digit
 */
const isSpent = (board, digit) => !board.state.choosing && entry(board).includes(digit);

/** @param {Board} board @param {string} digit */
function type(board, digit) {
  const hasRoom = entry(board).length < board.state.digits;
  if (hasRoom && !isSpent(board, digit)) setEntry(board, entry(board) + digit);
}

/** @param {Board} board */
const erase = (board) => setEntry(board, entry(board).slice(0, -1));

/** @param {Board} board @param {string} digit */
const turnNote = ({ memo, remember }, digit) =>
  remember({ notes: { ...memo.notes, [digit]: NEXT_NOTE[memo.notes?.[digit] ?? "open"] } });

/** @param {Board} board */
const canGuess = (board) => board.canMove && entry(board).length === board.state.digits;

/**
 * The entry is cleared at once, so that the next guess can be typed. A refused guess is put back if
 * the entry is still empty. A refused secret is not, since hidden digits cannot be corrected.
 * @param {Board} board
 */
function guess(board) {
  if (!canGuess(board)) return;
  const digits = entry(board);
  setEntry(board, "");
  board.play(digits, (now) => {
    if (!board.state.choosing && entry(now) === "") setEntry(now, digits);
  });
}

/** @param {Board} board */
function chooseAtRandom(board) {
  if (!board.canMove) return;
  setEntry(board, "");
  board.play("random");
}

/** @param {Board} board */
function keypad(board) {
  const { notes = {} } = board.memo;
  const draft = entry(board);
  const { choosing, digits } = board.state;
  const noteOn = (/** @type {string} */ digit) => notes[digit] ?? "open";
  const noteButton = (/** @type {string} */ digit) =>
    button(digit, () => turnNote(board, digit), {
      class: `noted-${noteOn(digit)}`,
      "aria-label": t(`note_${noteOn(digit)}`, { n: digit }),
      "data-repeats": true,
    });
  const digitButton = (/** @type {string} */ digit) =>
    button(digit, () => type(board, digit), {
      class: ["digit", `noted-${noteOn(digit)}`],
      "aria-disabled": isSpent(board, digit),
    });
  const group = (/** @type {string} */ label) => ({ role: "group", "aria-label": label });
  return h(
    "div.keypad",
    {},
    choosing
      ? button(t("random_secret"), () => chooseAtRandom(board), { "aria-disabled": !board.canMove })
      : h("div.notes", group(t("notes")), h("small", {}, t("notes_help")), DIGITS.map(noteButton)),
    h(
      "div.entry",
      {},
      h(
        "output",
        { "aria-label": choosing ? t("your_secret") : t("your_guess") },
        choosing ? masked(draft.length, digits) : plates(draft.padEnd(digits)),
        choosing && h("span.unseen", {}, t("digits_typed", { n: draft.length })),
      ),
      button("⌫", () => erase(board), { "aria-label": t("erase"), "data-repeats": true }),
      button(choosing ? t("set_secret") : t("guess"), () => guess(board), {
        class: "primary",
        "aria-disabled": !canGuess(board),
      }),
    ),
    h("div.digits", group(t("keypad")), DIGITS.map(digitButton)),
  );
}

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

  press(event, board) {
    if (!hasKeypad(board)) return false;
    const focused = document.activeElement;
    // By the key's place, since Shift changes its character.
    const shifted = event.shiftKey && !board.state.choosing && /^Digit(\d)$/.exec(event.code)?.[1];
    if (/^\d$/.test(event.key)) type(board, event.key);
    else if (shifted) turnNote(board, shifted);
    else if (event.key === "Backspace") erase(board);
    else if (event.key !== "Enter" || !canGuess(board)) return false;
    else if (focused?.matches("a, button:not(.digit)")) return false;
    else guess(board);
    // So that Enter next makes the guess, and does not press whatever was last clicked.
    document.querySelector("main")?.focus();
    return true;
  },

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

  hint: ({ move, remaining }) =>
    move === "random" ? t("try_random") : t("try_number", { move, n: remaining }),

  review(moves) {
    const step = (/** @type {any} */ one) =>
      h(
        "li",
        {},
        h("p.guess.bar", {}, plates(one.move), lamps(one, one.move.length)),
        h(
          "p.note",
          {},
          `${t("secrets_left", { n: one.remaining })} `,
          one.best === one.move ? t("was_best") : t("best_was", one),
        ),
      );
    const props = { class: moves[0]?.move.length > 3 && "four" };
    return moves.length ? h("ol.review.innings.board", props, moves.map(step)) : t("no_guesses");
  },

  replay: (state) => stepsOf(state.guesses).map((guesses) => ({ ...state, guesses })),
});
