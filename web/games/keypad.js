// The keypad on which digits are typed, by touch or by keyboard, and its row of notes.

import { t } from "../lib/catalogue.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { DIGITS } from "./digit-grid.js";
import { masked, plates } from "./plates.js";

/** @import {Board} from "./registry.js" */

/** What a tap makes of a digit's note. @type {Record<string, string>} */
const NEXT_NOTE = { open: "out", out: "in", in: "open" };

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
export function keypad(board) {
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

/** Gives whether it used the key. @param {KeyboardEvent} event @param {Board} board */
export function pressOnKeypad(event, board) {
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
}
