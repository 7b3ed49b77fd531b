// Ultimate tic-tac-toe. A move is a number such as 53: the board, and then the cell.

import { t } from "../lib/catalogue.js";
import { button, note } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { speak, toast } from "../lib/shell.js";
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
import { figure, mistakesView } from "./mistakes.js";
import { registerGame, stepsOf } from "./registry.js";

/** @import {Board} from "./registry.js" */
/** @typedef {{moves: number[], legal: number[], cells: string, boards: string}} State */

/** Across and down. @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** A cell is narrower than a thumb, so by touch a move is first picked and then played. */
const thumb = matchMedia("(pointer: coarse)");

/** @param {number} move */
const split = (move) => ({ board: Math.floor(move / 10), cell: move % 10 });
const column = (/** @type {number} */ place) => (place - 1) % 3;
const row = (/** @type {number} */ place) => Math.floor((place - 1) / 3);

/** The boards that may be played on. @param {State} state */
const allowed = ({ legal }) => [...new Set(legal.map((move) => split(move).board))];

/** For the positions that the server does not send. @param {number[]} moves @returns {State} */
function stateAfter(moves) {
  const nines = NINE.map((board) => NINE.map((cell) => markAt(moves, board * 10 + cell)).join(""));
  const owner = (/** @type {string} */ nine) => nine[+winningLines(nine)[0]?.[0] - 1];
  const boards = nines.map((nine) => owner(nine) ?? (nine.includes(".") ? "." : "-")).join("");
  const open = winningLines(boards).length ? [] : NINE.filter((n) => boards[n - 1] === ".");
  const sentTo = open.filter((board) => board === split(moves.at(-1) ?? 0).cell);
  const legal = (sentTo.length ? sentTo : open)
    .flatMap((board) => NINE.map((cell) => board * 10 + cell))
    .filter((move) => !moves.includes(move));
  return { moves, legal, boards, cells: nines.join("") };
}

/** @param {State} state @param {number} board @param {boolean} isLit */
function standingOf({ boards }, board, isLit) {
  const mark = boards[board - 1];
  const standing = { X: "won", O: "won", "-": "full" }[mark] ?? (isLit ? "lit" : "idle");
  return { mark, standing, text: t(`small_board_${standing}`, { board, mark }) };
}

/** What has been picked in this turn: a board, a whole move, or 0. @param {Board} game */
const picked = ({ memo, state }) => (memo.turn === state.moves.length ? memo.picked : 0);

/** @param {Board} game @param {number} choice */
const pick = ({ remember, state }, choice) =>
  remember({ turn: state.moves.length, picked: choice });

/** Where the picked move would send the opponent, if a move is picked. @param {Board} game */
function nextBoards(game) {
  const move = picked(game);
  return move > 9 ? allowed(stateAfter([...game.state.moves, move])) : null;
}

/** The boards that a digit could be a cell of. @param {Board} game */
function litBoards(game) {
  const boards = allowed(game.state);
  return boards.includes(picked(game)) ? [picked(game)] : boards;
}

/**
 * @typedef {object} Marking what is drawn on a position
 * @property {number[]} lit boards
 * @property {number} [hinted] a move
 * @property {number} [regretted] a move that was a mistake
 * @property {Board} [game] if the viewer plays in it
 */

/** @param {State} state @param {Marking} marking @param {number} move */
function cellView(state, { lit, hinted, regretted, game }, move) {
  const { board, cell } = split(move);
  const mark = state.cells[board * 9 + cell - 10];
  const props = {
    class: [
      state.moves.at(-1) === move && "last",
      hinted === move && "hinted",
      regretted === move && "regretted",
    ],
    "aria-label": t("ultimate_cell", { board, cell, mark: mark === "." ? t("cell_free") : mark }),
  };
  if (!game) return h("span.spot", { ...props, role: "img" }, mark !== "." && drawing(mark));
  const isLegal = game.canMove && state.legal.includes(move);
  const isPicked = picked(game) === move;
  const onclick = (/** @type {MouseEvent} */ { detail: taps }) => {
    if (!isLegal) return;
    if (thumb.matches && taps > 0 && !isPicked) pick(game, move);
    else game.play(`${move}`);
  };
  const isSending = game.sending === `${move}` && mark === ".";
  const shown = isPicked || isSending ? MARKS[state.moves.length % 2] : mark;
  return h(
    "button.spot",
    {
      ...props,
      class: [...props.class, isPicked && "picked", isSending && "sending"],
      "data-cell": move,
      "data-repeats": thumb.matches,
      "aria-disabled": !isLegal,
      "aria-current": isPicked || null,
      // One stop for Tab, and not 81. The arrows reach the rest.
      tabindex: move === state.legal[0] ? 0 : -1,
      onclick,
    },
    shown === "." ? isLegal && `${lit}` === `${board}` && cell : drawing(shown),
  );
}

/** @param {State} state @param {Marking} marking */
function boardsView(state, marking) {
  const next = (marking.game && nextBoards(marking.game)) ?? [];
  const small = (/** @type {number} */ board) => {
    const { mark, standing, text } = standingOf(state, board, marking.lit.includes(board));
    const props = {
      class: [`is-${standing}`, next.includes(board) && "next"],
      role: "group",
      "aria-label": text,
      "data-board": board,
    };
    const cells = NINE.map((cell) => cellView(state, marking, board * 10 + cell));
    return h("div.small.nine", props, cells, standing === "won" && drawing(mark));
  };
  const centre = (/** @type {string} */ board) => `${column(+board)} ${row(+board)}`;
  const strokes = winningLines(state.boards).map(
    (line) => `M${centre(line[0])}L${centre(line[2])}`,
  );
  return squareSpace(
    h(
      "div.ultimate.square.nine.board",
      { class: MARKS[state.moves.length % 2], role: "group", "aria-label": t("nine_boards") },
      NINE.map(small),
      strokes.length > 0 &&
        h(
          "svg.stroke",
          { viewBox: "-.5 -.5 3 3", "aria-hidden": true },
          h("path", { d: strokes.join("") }),
        ),
    ),
  );
}

/** Says where the picked move would send the opponent, and plays it. @param {Board} game */
function confirmation(game) {
  const move = picked(game);
  const next = nextBoards(game);
  const sends = (/** @type {number[]} */ [board, another]) =>
    board ? t(another ? "sends_anywhere" : "sends_to", { board }) : t("ends_game");
  const isReady = Boolean(next) && game.canMove;
  return h(
    "div.confirmation.bar",
    {},
    h("p.note", { role: "status" }, next ? sends(next) : game.canMove && t("tap_to_pick")),
    button(t("play_picked"), () => isReady && game.play(`${move}`), {
      class: "primary",
      "aria-disabled": !isReady,
    }),
  );
}

/** A digit is the cell if one board is lit, and otherwise the board. @param {Board} game @param {number} digit */
function typeDigit(game, digit) {
  if (!game.canMove) return;
  const [board, another] = litBoards(game);
  if (!another) return game.play(`${board}${digit}`);
  const { standing, text } = standingOf(game.state, digit, true);
  if (standing !== "lit") return toast(text, "bad");
  pick(game, digit);
  speak(text);
}

/** The first arrow of a turn goes to where the move must be made. @param {Board} game @param {number[]} step */
function moveFocus(game, [across, down]) {
  const from = split(Number(document.activeElement?.getAttribute("data-cell")));
  const x = column(from.board) * 3 + column(from.cell) + across;
  const y = row(from.board) * 3 + row(from.cell) + down;
  const place = (/** @type {number} */ x, /** @type {number} */ y) => y * 3 + x + 1;
  const { legal, moves } = game.state;
  const isNewTurn = game.memo.turn !== moves.length;
  if (isNewTurn) pick(game, 0);
  let to = place(Math.floor(x / 3), Math.floor(y / 3)) * 10 + place(x % 3, y % 3);
  if (!from.cell || (isNewTurn && !allowed(game.state).includes(from.board))) to = legal[0];
  else if (Math.min(x, y) < 0 || Math.max(x, y) > 8) return;
  /** @type {HTMLElement | null} */ (document.querySelector(`main [data-cell="${to}"]`))?.focus();
}

/** For a review. @param {number[]} moves @param {number} [better] than the last of them */
const stillBoard = (moves, better) =>
  boardsView(stateAfter(moves), { lit: [], hinted: better, regretted: better && moves.at(-1) });

registerGame("ultimate", {
  hasTurns: true,

  emblem: () =>
    h(
      "span.nine",
      {},
      [..."X.O.XO..X"].map((mark) => h("i", {}, mark !== "." && drawing(mark))),
    ),

  rules: () => [
    h("p", {}, t("ultimate_goal")),
    h("p", {}, t("ultimate_sending")),
    figure(boardsView(stateAfter([53]), { lit: [3] })),
    h("p", {}, t("ultimate_closed")),
    note(t("ultimate_keys")),
  ],

  view(game) {
    const { state, isPlaying, isOver, hint } = game;
    const lit = isOver ? [] : litBoards(game);
    return [
      boardsView(state, { lit, hinted: Number(hint?.move), game: isPlaying ? game : undefined }),
      isPlaying && thumb.matches && confirmation(game),
    ];
  },

  press({ key }, game) {
    if (/^[1-9]$/.test(key)) typeDigit(game, +key);
    else if (key === "Backspace" || key === "Escape") pick(game, 0);
    else if (key in ARROWS) moveFocus(game, ARROWS[key]);
    else return false;
    return true;
  },

  mark: seatMark,

  movesMade: ({ state }) => state.moves.length,

  prompt({ state }) {
    const [board, another] = allowed(state);
    return another ? t("turn_anywhere") : t("turn_on_board", { board });
  },

  lastMove({ state }) {
    const move = split(state.moves.at(-1));
    const played = t("plays_on_board", { mark: lastMark(state.moves), ...move });
    const { standing, text } = standingOf(state, move.board, false);
    return standing === "idle" ? played : `${played} ${text}.`;
  },

  explain({ cause, winner }) {
    if (cause !== "played") return "";
    return winner === null ? t("all_closed") : t("three_boards", { mark: MARKS[winner] });
  },

  hint: ({ move, chance }) => t("try_on_board", { ...split(+move), chance }),

  review: ({ moves }) => mistakesView(moves, stillBoard),

  replay: ({ moves }) => stepsOf(moves).map(stateAfter),
});
