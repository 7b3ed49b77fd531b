// Keeps the module of each game in the server's table, and says what a module must offer.

import { gameInfo, t } from "../lib/catalogue.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Finished, Game, Hint} from "../lib/protocol.js" */

/**
 * A game as it is to be drawn.
 * @typedef {object} BoardControls
 * @property {boolean} canMove
 * @property {boolean} isPlaying the viewer has a seat, and the game is not over
 * @property {boolean} isOver no move follows this position, whatever its rules would allow
 * @property {Hint | null} hint
 * @property {Record<string, any>} memo the module's own, which outlasts a reload
 * @property {(change: Record<string, any>) => void} remember
 * @property {string | null} sending the viewer's move, while it is on its way
 * @property {(move: string, putBack?: (board: Board) => void) => void} play if the move is refused,
 *   `putBack` gets the board as it is then
 *
 * @typedef {Game & BoardControls} Board
 *
 * @typedef {object} GameModule
 * @property {boolean} hasTurns one player moves first, and not both at once
 * @property {(game: string) => Child} emblem for the menu
 * @property {(state: any) => string} [title] of one game, if that says more than the catalogue's
 * @property {Record<string, string>} [words] for a key of the page's, one that suits this game better
 * @property {(game: string) => Child} rules
 * @property {(board: Board) => Child} view
 * @property {(event: KeyboardEvent, board: Board) => boolean} press gives whether it used the key
 * @property {(seat: number) => Child} mark beside a player's name
 * @property {(game: Game) => number} movesMade grows when the viewer moves, and not while they are to move
 * @property {(game: Game) => string} prompt for whoever is to move
 * @property {(game: Game) => string} lastMove for a screen reader
 * @property {(game: Finished) => string} explain what the rules have to say of its end
 * @property {(hint: Hint) => Child} hint
 * @property {(review: any) => Child} review what goes under its summary
 * @property {(state: any) => any[]} replay the state at the start, and after each move
 */

/** @type {Map<string, GameModule>} */
const modules = new Map();

/** @param {string} name as the game's `PageModule` has it @param {GameModule} module */
export function registerGame(name, module) {
  modules.set(name, module);
}

/** @param {string} game */
export const moduleOf = (game) => /** @type {GameModule} */ (modules.get(gameInfo(game).module));

/** A phrase of the frame around a game, as that game puts it. @param {string} game @param {string} key */
export const wordFor = (game, key) => t(moduleOf(game).words?.[key] ?? key);

/** The seats, with the viewer's own first. @param {Game} game */
export const ownSeatFirst = ({ players, seat }) =>
  players.map((_, index) => (index + (seat ?? 0)) % players.length);

/** For a replay: no moves, the first, the first two, and so on. @template T @param {T[]} moves */
export const stepsOf = (moves) =>
  Array.from({ length: moves.length + 1 }, (_, count) => moves.slice(0, count));
