// Tic-tac-toe.

import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import {
  drawing,
  lastMark,
  MARKS,
  markAt,
  NINE,
  seatMark,
  squareSpace,
  winningLines,
} from "./marks.js";
import { mistakesView } from "./mistakes.js";
import { registerGame, stepsOf } from "./registry.js";

/** @import {Board} from "./registry.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -3, ArrowDown: 3 };

/** @param {Board} board @param {number} number */
function cell({ state, canMove, isPlaying, hint, sending, play }, number) {
  const mark = state.board[number - 1];
  const isFree = mark === ".";
  const isSending = sending === `${number}`;
  const props = {
    class: [
      isSending && "sending",
      state.moves.at(-1) === number && "last",
      winningLines(state.board).join().includes(`${number}`) && "winning",
      hint?.move === `${number}` && "hinted",
    ],
    "data-cell": number,
    "aria-label": t("cell", { n: number, mark: isFree ? t("cell_free") : mark }),
    // Not `disabled`, which would take the keyboard's focus away after every move.
    "aria-disabled": !(isFree && canMove),
    tabindex: isPlaying ? 0 : -1,
    onclick: () => isFree && canMove && play(`${number}`),
  };
  const shown = isSending && isFree ? MARKS[state.moves.length % 2] : mark;
  return h("button.cell", props, shown === "." ? h("span", {}, number) : drawing(shown));
}

/** For a review. @param {number[]} moves @param {number} [better] than the last of them */
function stillBoard(moves, better) {
  const place = (/** @type {number} */ number) => {
    const mark = markAt(moves, number);
    const marks = [better === number && "hinted", better && moves.at(-1) === number && "regretted"];
    return h("span.cell", { class: marks }, mark === "." ? number : drawing(mark));
  };
  return squareSpace(h("div.grid.square.nine.board", {}, NINE.map(place)));
}

registerGame("tictactoe", {
  hasTurns: true,

  emblem: () => [drawing("X"), drawing("O")],

  rules: () => h("p", {}, t("tictactoe_rules")),

  view(board) {
    const cells = NINE.map((number) => cell(board, number));
    const props = { role: "group", "aria-label": t("tictactoe_board") };
    return squareSpace(h("div.grid.square.nine.board", props, cells));
  },

  press({ key }, { canMove, play }) {
    if (/^[1-9]$/.test(key)) {
      if (canMove) play(key);
      return true;
    }
    if (!(key in ARROWS)) return false;
    const from = Number(document.activeElement?.getAttribute("data-cell"));
    const to = document.querySelector(`main [data-cell="${from ? from + ARROWS[key] : 5}"]`);
    /** @type {HTMLElement | null} */ (to)?.focus();
    return true;
  },

  mark: seatMark,

  movesMade: ({ state }) => state.moves.length,

  prompt: () => t("your_turn"),

  lastMove: ({ state: { moves } }) => t("plays_cell", { mark: lastMark(moves), n: moves.at(-1) }),

  explain({ cause, winner }) {
    if (cause !== "played") return "";
    return winner === null ? t("board_full") : t("three_in_a_row", { mark: MARKS[winner] });
  },

  hint: ({ move, why }) => `${t("try_cell", { n: move })} ${t(`why_${why}`)}`,

  review: ({ moves }) => mistakesView(moves, stillBoard),

  replay: (state) =>
    stepsOf(state.moves).map((moves) => ({
      moves,
      board: NINE.map((n) => markAt(moves, n)).join(""),
    })),
});
