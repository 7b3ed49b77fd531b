// Number baseball: alone, with four digits, and as a race.

import { nameOf, t } from "../lib/catalogue.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";

/** @import {Board, GameModule} from "./registry.js" */
/** @typedef {{seat: number, guess: string | null, strikes: number, balls: number}} Guess */

const DIGITS = [..."1234567890"];
/** What a tap makes of a digit's note. @type {Record<string, string>} */
const NEXT_NOTE = { open: "out", out: "in", in: "open" };

/** @param {string} digits @param {string} [kind] */
const plates = (digits, kind) =>
  h(
    "span.plates",
    { class: kind },
    [...digits].map((digit) => h("b", {}, digit)),
  );

/** @param {Omit<Guess, "seat" | "guess">} score */
function scoreText({ strikes, balls }) {
  if (strikes + balls === 0) return t("out");
  return `${t("strikes", { n: strikes })}, ${t("balls", { n: balls })}`;
}

/**
 * A bank of lamps for each call. Those that are lit are also written, so nothing rests on colour.
 * @param {Omit<Guess, "seat" | "guess">} score @param {number} digits
 */
function lamps(score, digits = 3) {
  const { strikes, balls } = score;
  /** @param {string} kind @param {number} size @param {number} lit @param {string} text */
  const bank = (kind, size, lit, text) =>
    h(
      "span.count",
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
function innings({ state, players, seat, isPlaying }) {
  const seats = players.map((_, index) => (index + (seat ?? 0)) % players.length);
  /** @type {Guess[][]} */
  const columns = seats.map((one) =>
    state.guesses.filter((/** @type {Guess} */ g) => g.seat === one),
  );
  const cell = (/** @type {Guess | undefined} */ scored) =>
    h(
      "span.guess",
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
      h("span.inning", {}, i + 1),
      columns.map((column) => cell(column[i])),
    ),
  );
  const props = {
    class: [players.length > 1 && "race", state.digits > 3 && "four"],
    "data-newest": `${state.guesses.length} ${isPlaying}`,
    "aria-label": t("guesses"),
    role: "group",
    tabindex: 0,
  };
  return h("div.innings.board", props, rows.length ? h("ol", {}, rows) : key(state.digits));
}

/** @param {number} digits */
function key(digits) {
  const line = (/** @type {string} */ kind) =>
    h("p", {}, h("i.lamp.lit", { class: kind }), t(`means_${kind}`));
  const goal = h("p.goal", {}, t("baseball_goal", { n: digits }));
  return h("div.key", {}, goal, ["strike", "ball", "out"].map(line));
}

/** @param {Board} board @param {string} digit */
function type({ memo: { draft = "" }, state, remember }, digit) {
  if (draft.length < state.digits && !draft.includes(digit)) remember({ draft: draft + digit });
}

/** @param {Board} board */
const erase = ({ memo: { draft = "" }, remember }) => remember({ draft: draft.slice(0, -1) });

/** @param {Board} board @param {string} digit */
const turnNote = ({ memo, remember }, digit) =>
  remember({ notes: { ...memo.notes, [digit]: NEXT_NOTE[memo.notes?.[digit] ?? "open"] } });

/** @param {Board} board */
const canGuess = ({ memo, state, canMove }) => canMove && memo.draft?.length === state.digits;

/** The digits go at once, so that the next can be typed, and come back if refused. @param {Board} board */
async function guess(board) {
  if (!canGuess(board)) return;
  const { draft } = board.memo;
  board.remember({ draft: "" });
  if (!(await board.play(draft))) board.remember({ draft });
}

/** @param {Board} board */
function keypad(board) {
  const { draft = "", notes = {} } = board.memo;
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
      "aria-disabled": draft.includes(digit),
    });
  const group = (/** @type {string} */ label) => ({ role: "group", "aria-label": label });
  return h(
    "div.keypad",
    {},
    h("div.notes", group(t("notes")), h("small", {}, t("notes_help")), DIGITS.map(noteButton)),
    h(
      "div.entry",
      {},
      h("output", { "aria-label": t("your_guess") }, plates(draft.padEnd(board.state.digits))),
      button("⌫", () => erase(board), { "aria-label": t("erase"), "data-repeats": true }),
      button(t("guess"), () => guess(board), {
        class: "primary",
        "aria-disabled": !canGuess(board),
      }),
    ),
    h("div.digits", group(t("keypad")), DIGITS.map(digitButton)),
  );
}

/** @param {{state: any, seat: number | null}} game */
const ownGuesses = ({ state, seat }) =>
  state.guesses.filter((/** @type {Guess} */ guess) => guess.seat === seat);

/** @type {GameModule} */
export default {
  emblem: (game) => (game === "race" ? h("b", {}, "VS") : plates("472")),

  rules: (game) => [
    h("p", {}, t("baseball_rules")),
    h(
      "div.innings.board",
      {},
      key(game === "baseball4" ? 4 : 3),
      h("p.example", {}, t("baseball_example")),
      h("p.guess", {}, plates("274"), lamps({ strikes: 1, balls: 2 })),
      h("p.guess", {}, plates("135"), lamps({ strikes: 0, balls: 0 })),
    ),
    game === "race" && h("p", {}, t("race_rules")),
    h("p.note", {}, t("baseball_keys")),
  ],

  view: (board) => [innings(board), board.isPlaying && keypad(board)],

  press(event, board) {
    const focused = document.activeElement;
    // By the key's place, since Shift changes its character.
    const shifted = event.shiftKey && /^Digit(\d)$/.exec(event.code)?.[1];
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

  prompt(game) {
    const inning = t("inning_of", { n: ownGuesses(game).length + 1, of: game.state.innings });
    const isFound = game.state.guesses.at(-1)?.strikes === game.state.digits;
    return isFound ? t("last_chance") : inning;
  },

  lastMove({ state, players }) {
    const last = state.guesses.at(-1);
    return `${nameOf(players[last.seat])} ${[...(last.guess ?? "")].join(" ")}: ${scoreText(last)}`;
  },

  explain(game) {
    const secret = t("secret_was", game.state);
    const isFound = game.cause === "played" && game.result === "won";
    return isFound ? `${t("home_run", { n: ownGuesses(game).length })} ${secret}` : secret;
  },

  hint: ({ move, remaining }) => t("try_number", { move, n: remaining }),

  review(moves) {
    const step = (/** @type {any} */ one) =>
      h(
        "li",
        {},
        h("p.guess", {}, plates(one.move), lamps(one)),
        h(
          "p.note",
          {},
          `${t("secrets_left", { n: one.remaining })} `,
          one.best === one.move ? t("was_best") : t("best_was", one),
        ),
      );
    return moves.length ? h("ol.review.innings.board", {}, moves.map(step)) : t("no_guesses");
  },

  replay: (state) =>
    Array.from({ length: state.guesses.length + 1 }, (_, count) => ({
      ...state,
      guesses: state.guesses.slice(0, count),
    })),
};
