// Tic-tac-toe.

import { t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";

/** @import {Board, GameModule} from "./registry.js" */

const MARKS = "XO";
const LINES = ["123", "456", "789", "147", "258", "369", "159", "357"];
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -3, ArrowDown: 3 };

/** @param {string} mark */
function drawing(mark) {
  const d = mark === "X" ? "M6 6l12 12M18 6L6 18" : "M12 5a7 7 0 1 0 .01 0";
  const props = { class: mark, viewBox: "0 0 24 24", "aria-hidden": true };
  return h("svg.mark", props, h("path", { d, pathLength: 1 }));
}

/** The cells of any three in a row, as digits. @param {string} cells */
function winningCells(cells) {
  const marks = (/** @type {string} */ line) => [...line].map((n) => cells[+n - 1]).join("");
  return LINES.filter((line) => ["XXX", "OOO"].includes(marks(line))).join("");
}

/** @param {Board} board @param {number} number */
function cell({ state, canMove, isPlaying, hint, play }, number) {
  const mark = state.board[number - 1];
  const isFree = mark === ".";
  const props = {
    class: [
      state.moves.at(-1) === number && "last",
      winningCells(state.board).includes(`${number}`) && "winning",
      hint?.move === `${number}` && "hinted",
    ],
    "data-cell": number,
    "aria-label": t("cell", { n: number, mark: isFree ? t("cell_free") : mark }),
    // Not `disabled`, which would take the keyboard's focus away after every move.
    "aria-disabled": !(isFree && canMove),
    tabindex: isPlaying ? 0 : -1,
    onclick: () => isFree && canMove && play(`${number}`),
  };
  return h("button.cell", props, isFree ? h("span", {}, number) : drawing(mark));
}

/** @type {GameModule} */
export default {
  emblem: (game) => [drawing("X"), game === "computer" ? h("b", {}, "?") : drawing("O")],

  rules: () => h("p", {}, t("tictactoe_rules")),

  view(board) {
    const cells = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((number) => cell(board, number));
    const props = { role: "group", "aria-label": t("tictactoe_board") };
    return h("div.grid-space", {}, h("div.grid.board", props, cells));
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

  mark: (seat) => [drawing(MARKS[seat]), h("span.unseen", {}, MARKS[seat])],

  prompt: () => t("your_turn"),

  lastMove: ({ state: { moves } }) =>
    t("plays_cell", { mark: MARKS[(moves.length + 1) % 2], n: moves.at(-1) }),

  explain({ cause, winner }) {
    if (cause !== "played") return "";
    return winner === null ? t("board_full") : t("three_in_a_row", { mark: MARKS[winner] });
  },

  hint: ({ move, why }) => `${t("try_cell", { n: move })} ${t(`why_${why}`)}`,

  review(moves) {
    const step = (/** @type {any} */ { mark, move, threw_away, best }) =>
      h(
        "li",
        {},
        t("plays_cell", { mark, n: move }),
        threw_away && h("strong", {}, " ", t(`threw_away_${threw_away}`, { n: best })),
      );
    const isFlawless = moves.every((move) => !move.threw_away);
    return [h("ol.steps", {}, moves.map(step)), isFlawless && h("p", {}, t("flawless"))];
  },

  replay: ({ moves: all }) =>
    Array.from({ length: all.length + 1 }, (_, count) => {
      const moves = all.slice(0, count);
      const marks = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => MARKS[moves.indexOf(n) % 2] ?? ".");
      return { moves, board: marks.join("") };
    }),
};
