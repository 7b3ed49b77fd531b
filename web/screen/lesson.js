// A stored game that the host goes through with the room, a step at a time.

import { digitGrid } from "../games/digit-grid.js";
import { lamps, plates } from "../games/plates.js";
import { moduleOf } from "../games/registry.js";
import { nameOf, t } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";

/** @import {ShownGame, StillOpen} from "../lib/protocol.js" */
/** @typedef {{seat?: number, guess: string, strikes: number, balls: number}} Clue */

/** The list has room for this many at full size. A very long game loses its earliest rows. */
const FEWEST_ROWS = 6;
const MOST_ROWS = 12;

/** @param {ShownGame} shown @param {number} seat */
function playerAt({ players }, seat) {
  return players ? nameOf(players[seat]) : t("wall_player_n", { n: seat + 1 });
}

/** A puzzle's clues, or one seat's guesses so far. @param {any} state @param {StillOpen} open */
function clueList(state, { seat, clues: pointedTo }) {
  /** @type {Clue[]} */
  const clues = state.clues ?? state.guesses.filter((/** @type {Clue} */ one) => one.seat === seat);
  const rows = clues.map((clue, index) => {
    const isLatest = !state.clues && index === clues.length - 1;
    return h(
      "li.bar",
      { key: index, class: [isLatest && "newest", pointedTo.includes(index + 1) && "pointed"] },
      h("small", {}, index + 1),
      plates(clue.guess),
      lamps(clue, state.digits),
    );
  });
  const kept = rows.filter(
    (_, index) => index >= rows.length - MOST_ROWS || pointedTo.includes(index + 1),
  );
  const room = Math.max(kept.length, FEWEST_ROWS);
  const style = { "--rows": room, "--half": Math.ceil(room / 2) };
  return h("ol.clue-list", { measured: true, style }, kept);
}

/** One player's hunt. @param {ShownGame} shown @param {StillOpen} open */
function hunt(shown, open) {
  const { state, step } = shown;
  // A duel's secrets go by the seat that chose them.
  const secret = state.secret ?? state.secrets?.[1 - open.seat];
  const says = step === 0 && open.says.length === 0 ? [t("wall_first_step")] : open.says;
  return h(
    "section.hunt.board",
    {},
    shown.open.length > 1 && h("h2", {}, playerAt(shown, open.seat)),
    clueList(state, open),
    h(
      "div.still-open",
      {},
      h(
        "p.bar",
        {},
        h("span", {}, t("wall_secret")),
        plates(secret ?? "?".repeat(state.digits)),
        h("b.remaining", { key: open.remaining }, t("wall_remaining", { n: open.remaining })),
      ),
      digitGrid(open.grid, open.earlier),
      shown.open.length === 1 && h("small", {}, t("wall_grid_key")),
    ),
    h("p.says", { key: step }, says.join(" ")),
  );
}

/** A game of marks is drawn by its own module, as for someone who watches. @param {ShownGame} shown */
function boardGame(shown) {
  const { game, state, step, steps } = shown;
  const module = moduleOf(game);
  const players = [0, 1].map((seat) => playerAt(shown, seat));
  const position = { game, state, players, seat: null, isOver: step === steps };
  const still = { canMove: false, isPlaying: false, hint: null, sending: null, memo: {} };
  const side = (/** @type {string} */ name, /** @type {number} */ seat) =>
    h("li.bar", {}, module.mark(seat), h("span.who", {}, name));
  return h(
    "section.board-game",
    {},
    module.view({ ...position, ...still, remember() {}, play() {} }),
    h(
      "div.stack.board",
      {},
      h("ul", {}, players.map(side)),
      h("p.says", { key: step }, step > 0 ? module.lastMove(position) : t("wall_first_move")),
    ),
  );
}

/** @param {ShownGame} shown */
export function lesson(shown) {
  return shown.open.length === 0 ? boardGame(shown) : shown.open.map((open) => hunt(shown, open));
}

/** For the header. @param {ShownGame} shown */
export function lessonTitle({ players, state }) {
  if (players?.length !== 1) return t("wall_together");
  const name = nameOf(players[0]);
  // A puzzle's steps are those of its solution, and not the pupil's own.
  return state.clues ? t("wall_puzzle_of", { name }) : t("wall_game_of", { name });
}
