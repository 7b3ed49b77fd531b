// Puzzles: a few innings of baseball that exactly one secret fits.

import { t } from "../lib/catalogue.js";
import { note } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { digitGrid, openGrid } from "./digit-grid.js";
import { keypad, pressOnKeypad } from "./keypad.js";
import { guessPlates, lampKey, lamps, plates, scoredLine, scoreText } from "./plates.js";
import { registerGame, stepsOf } from "./registry.js";

/** @import {Score} from "./plates.js" */
/** @import {Board} from "./registry.js" */
/** @typedef {Score & {guess: string | null}} Clue */
/** @typedef {{guess: string | null, breaks: number | null, would_score: Score | null}} Try */
/** @typedef {{digits: number, clues: Clue[], moves: Try[]}} State */
/** @typedef {{clues: number[], grid: string[], says: string[]}} Step */

/** @param {Try} one */
function tryText({ breaks, would_score }) {
  if (!would_score) return t("fits_every_clue");
  return t("breaks_clue", { n: breaks, score: scoreText(would_score) });
}

/** @param {Board} board */
function cluesView({ state, hint, sending }) {
  const { digits, clues, moves } = /** @type {State} */ (state);
  const clueRow = (/** @type {Clue} */ clue, /** @type {number} */ index) => {
    const isBroken = moves.at(-1)?.breaks === index + 1;
    const marks = hint ? hint.clues?.includes(index + 1) && "hinted" : isBroken && "broken";
    return h(
      "li",
      { class: marks },
      h("span.inning.note", {}, index + 1),
      h("span.guess.bar", {}, guessPlates(clue.guess, digits), lamps(clue, digits)),
    );
  };
  const tryRow = (/** @type {Try} */ one) =>
    h("p.try.bar", { class: !one.breaks && "found" }, guessPlates(one.guess, digits), tryText(one));
  const tries = moves.length > 0 ? moves.map(tryRow) : [h("p.try.note", {}, t("puzzle_goal"))];
  // On a phone, a hint needs the room of the tries.
  const below = hint ? [] : tries;
  const props = {
    // The rows shrink to fit, since a puzzle is solved by looking at all its clues together.
    style: { "--rows": `${clues.length + below.length}` },
    "data-newest": moves.length,
    measured: true,
    "aria-label": t("clues"),
    role: "group",
    tabindex: 0,
  };
  return h(
    "div.innings.clues.board",
    props,
    h("ol", {}, clues.map(clueRow)),
    below,
    sending && h("p.try.sending.bar", {}, plates(sending), "…"),
  );
}

/** @param {{steps: Step[], clues: (Score & {guess: string})[], digits: number}} review */
function solution({ steps, clues, digits }) {
  const stepView = (/** @type {Step} */ step, /** @type {number} */ index) =>
    h(
      "li.innings.board",
      { measured: true },
      step.clues.map((n) => scoredLine(n, clues[n - 1].guess, clues[n - 1])),
      h("p", {}, step.says.join(" ")),
      digitGrid(step.grid, steps[index - 1]?.grid ?? openGrid(digits)),
    );
  return [
    h("h3", {}, t("way_to_answer")),
    note(t("grid_key")),
    h("ol.review.stack", {}, steps.map(stepView)),
  ];
}

registerGame("puzzle", {
  hasTurns: false,

  emblem: () => plates("4?2"),

  title: ({ daily, level }) =>
    daily ? t("daily") : t("puzzle_at", { level: t(`level_${level}`) }),

  words: {
    result_won: "puzzle_solved",
    round_won: "puzzle_solved",
    result_lost: "puzzle_missed",
    resign: "give_up",
    resign_warning: "give_up_warning",
    you_resigned: "you_gave_up",
    review: "solution",
    again: "another_puzzle",
    made_way: "puzzle_made_way",
  },

  rules: () => [
    h("p", {}, t("puzzle_rules")),
    h("div.innings.board", {}, lampKey(t("baseball_goal", { count: 3 }))),
    note(t("baseball_keys")),
  ],

  view: (board) => [cluesView(board), board.isPlaying && keypad(board)],

  press: pressOnKeypad,

  mark: () => null,

  movesMade: ({ state }) => state.moves.length,

  prompt: ({ state }) => t("tries_left", { n: state.tries - state.moves.length }),

  lastMove({ state }) {
    const last = state.moves.at(-1);
    return `${[...(last.guess ?? "")].join(" ")}: ${tryText(last)}`;
  },

  explain({ state, winner }) {
    if (winner !== null) return t("solved_on", { n: state.moves.length });
    return state.secret ? t("secret_was", state) : "";
  },

  hint: ({ says = [], grid }) => [h("p", { tabindex: 0 }, says.join(" ")), grid && digitGrid(grid)],

  review(review) {
    const tryView = (/** @type {{says: string[]}} */ { says }) => h("p", {}, says.join(" "));
    return [review.moves.map(tryView), review.steps.length > 0 && solution(review)];
  },

  replay: (state) => stepsOf(state.moves).map((moves) => ({ ...state, moves })),
});
