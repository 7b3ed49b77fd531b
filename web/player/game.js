// The frame around any game: who plays, the clocks, the tools and the result.

import { moduleOf, ownSeatFirst, wordFor } from "../games/registry.js";
import { gameInfo, nameOf, t, title } from "../lib/catalogue.js";
import { actions, button, confirmButton, note, PRIMARY, QUIET } from "../lib/controls.js";
import { clockText } from "../lib/countdown.js";
import { h } from "../lib/dom.js";
import { hasDialog, openDialog, redraw } from "../lib/shell.js";
import { standingsButton } from "../lib/standings.js";
import { progressLines, waitingPuzzle } from "./contest.js";
import { showPlay } from "./events.js";
import { moveOnItsWay, sendMove } from "./moves.js";
import { reviewButton } from "./review.js";
import { command, connection } from "./session.js";
import { can, currentTab, isLive, isSeated, memoFor, setMemo, state } from "./state.js";
import { welcomeButton } from "./welcome.js";

/** @import {Board} from "../games/registry.js" */
/** @import {Countdown} from "../lib/countdown.js" */
/** @import {End, Finished, Game, InContest} from "../lib/protocol.js" */
/** @import {Table} from "./state.js" */

const HURRY_SECONDS = 10;
const SHORT_NAME = 8;
/** A quicker move is not shown as on its way, or a screen reader would say so every time. */
const SLOW_MOVE_MS = 300;

/** @param {Table} table @returns {Board} */
function boardOf(table) {
  const { position, hint, sending } = table;
  const isOpen = connection.status === "online" && !state.pause && !sending;
  return {
    ...position,
    hint,
    isPlaying: isSeated(),
    isOver: !isLive(),
    canMove: isSeated() && position.your_turn && isOpen,
    sending: moveOnItsWay(table)?.move ?? null,
    memo: memoFor(position),
    remember(change) {
      setMemo(position, { ...memoFor(position), ...change });
      redraw();
    },
    async play(move, putBack) {
      if (table.sending) return;
      const isRefused = await sendMove(table, move);
      if (isRefused && state.table === table) putBack?.(boardOf(table));
    },
  };
}

/** @param {KeyboardEvent} event */
export function pressKey(event) {
  const isTyping = /** @type {Element} */ (event.target).matches("input, select");
  const isOurs = !(event.ctrlKey || event.metaKey || event.altKey || isTyping || hasDialog());
  if (!state.table || !isOurs || !isSeated() || currentTab() !== "play") return;
  if (moduleOf(state.table.position.game).press(event, boardOf(state.table))) {
    event.preventDefault();
    redraw();
  }
}

/** @param {Countdown | null | undefined} clock */
function clockView(clock) {
  const props = { role: "timer", class: clock && clock.seconds <= HURRY_SECONDS && "hurry" };
  return clock && h("span.clock", props, clockText(clock.seconds));
}

/** @param {Table} table */
function seats({ position, clocks, absences, end }) {
  const { game, players, seat: own, to_move } = position;
  const one = (/** @type {number} */ seat) => {
    const name = seat === own ? t("you") : nameOf(players[seat]);
    const absence = absences[seat];
    const length = name.length > SHORT_NAME && "long-name";
    return h(
      "li.bar",
      { class: [to_move.includes(seat) && "to-move", end?.winner === seat && "winner", length] },
      moduleOf(game).mark(seat),
      h("span.who", {}, name),
      absence?.isRunning === false
        ? h("small", {}, t("doing_away"))
        : clockView(absence?.grace ?? clocks[seat]),
    );
  };
  return h("ul.seats.board", {}, ownSeatFirst(position).map(one));
}

/** @param {Table} table */
function statusText(table) {
  const { position, absences } = table;
  const sending = moveOnItsWay(table);
  const { game, players, seat, to_move, your_turn } = position;
  const away = players.findIndex((_, one) => absences[one]);
  if (state.pause) return t("paused");
  if (sending && performance.now() - sending.since > SLOW_MOVE_MS) return t("move_on_its_way");
  if (away >= 0 && !your_turn) return t("is_away", { name: nameOf(players[away]) });
  if (your_turn) return moduleOf(game).prompt(position);
  if (seat === null) return t("watching");
  return to_move.length ? t("waiting_on", { name: nameOf(players[to_move[0]]) }) : "";
}

/** For a player whose game is out of sight, behind another tab or a dialog. */
export function turnBar() {
  const { table } = state;
  if (!table || !isSeated()) return null;
  const { seat, your_turn, round } = table.position;
  const isDue = your_turn && !state.pause && !moveOnItsWay(table);
  const clock = round ? state.contestClock : table.clocks[seat ?? 0];
  const isUrgent = isDue && clock && clock.seconds <= HURRY_SECONDS;
  const call = isUrgent ? t("time_is_short") : t("your_turn");
  return h(
    "div.turn-bar.bar",
    { class: [isDue && "mine", isUrgent && "hurry"] },
    h("p", { role: "status" }, isDue ? call : statusText(table)),
    clockView(clock),
    button(t("to_the_game"), showPlay),
  );
}

/** @param {string} game */
export const showRules = (game) => openDialog(title(game), () => moduleOf(game).rules(game));

/** @param {Table} table */
function tools(table) {
  const { game, seat } = table.position;
  const rules = button(t("rules"), () => showRules(game), QUIET);
  if (!isLive()) return null;
  const leave = can("leave") && button(t("stop_watching"), command("leave"), QUIET);
  if (seat === null) return [rules, leave];
  const isCostly = gameInfo(game).ranking === "average" && !table.hasAskedForHint;
  const takeHint = () => {
    table.hasAskedForHint = true;
    return connection.act("hint");
  };
  return [
    can("hint") && confirmButton(t("hint"), isCostly ? t("hint_costs") : null, takeHint, QUIET),
    rules,
    confirmButton(
      wordFor(game, "resign"),
      wordFor(game, "resign_warning"),
      command("resign"),
      QUIET,
    ),
  ];
}

/** Why it ended, if not by the rules. @param {Finished & InContest} end */
function causeText({ game, cause, winner, players, seat, round }) {
  const loser = winner === null ? (seat ?? 0) : 1 - winner;
  if (cause === "played") return null;
  const wasVoided = cause === "removed" && winner === null && players.length > 1;
  if (wasVoided || ["shutdown", "fault", "stopped"].includes(cause)) return t("counts_for_nobody");
  if (cause === "resigned" && loser === seat) return wordFor(game, "you_resigned");
  if (cause === "time" && round) return t("round_ran_out");
  return t(`cause_${cause}`, { name: nameOf(players[loser]) });
}

/** The headline, and why. @param {Finished & InContest} end */
export function resultText(end) {
  const { result, winner, draw, players } = end;
  const forOthers =
    winner === null
      ? t(draw ? "result_drawn" : "result_void")
      : t("wins", { name: nameOf(players[winner]) });
  const cause = causeText(end);
  const rest = end.state && moduleOf(end.game).explain(end);
  // Most of the room finds a round's number, and that is no win over the others.
  const forPlayer = end.round && result === "won" ? "round_won" : `result_${result}`;
  const headline = result ? wordFor(end.game, forPlayer) : forOthers;
  return { headline, why: [cause, rest].filter(Boolean).join(" ") };
}

/** @param {End} end */
function recordText({ rating, unrated, saved, points, streak }) {
  if (points !== undefined) return t("round_points", { n: points });
  if (saved === "failed") return t("not_saved");
  if (streak && !streak.counted) return t("daily_again");
  if (streak?.days) return t("streak_goes_on", streak);
  if (unrated) return t(`unrated_${unrated}`);
  if (!rating) return null;
  const change = rating.after - rating.before;
  return t("rating_change", { ...rating, change: change < 0 ? change : `+${change}` });
}

function toLobby() {
  // Without `leave`, the server would bring a watcher back for a rematch.
  if (state.status.following) connection.ask("leave");
  state.table = null;
}

/** @param {Game & InContest} game */
function nextSteps({ game, seat, contest }) {
  const { following, asked_again, offers } = state.status;
  const lobby = button(t("to_lobby"), toLobby, seat === null ? PRIMARY : {});
  if (seat === null) return [following && note(t("stay_for_rematch")), actions(lobby)];
  const review = can("review") && reviewButton(wordFor(game, "review"));
  if (contest) return actions(lobby, review, standingsButton(connection, contest));
  if (asked_again) {
    const cancel = can("cancel") && button(t("cancel"), command("cancel"));
    return [note(t("rematch_sent", { name: asked_again })), actions(lobby, review, cancel)];
  }
  const offer = offers.find((one) => one.rematch);
  const label = offer ? t("accept_rematch") : wordFor(game, "again");
  const again = can("again") && button(label, command("again"), PRIMARY);
  return [offer && note(t("rematch_received", offer)), actions(lobby, review, again)];
}

/** @param {Table} table */
function result({ end, position }) {
  const sealedHeadline = wordFor(
    position.game,
    state.progress?.scored ? "round_won" : "round_finished",
  );
  const { headline, why } = end ? resultText(end) : { headline: sealedHeadline, why: "" };
  const tone = end ? end.result : state.progress?.scored && "won";
  const record = end && end.seat !== null && recordText(end);
  const isEntrant = position.seat !== null && (position.contest || state.status.in_the_running);
  return h(
    "section.result.card",
    { class: tone, key: headline },
    h("h2", {}, headline),
    why && h("p", {}, why),
    record && h("p.record", {}, record),
    isEntrant && progressLines(),
    position.round && waitingPuzzle(),
    nextSteps(end ?? position),
    position.seat !== null && welcomeButton(),
  );
}

/** @param {Table} table */
export function gameView(table) {
  const { game, players, seat, round, your_turn } = table.position;
  const module = moduleOf(game);
  const heading = round
    ? t("round_of", { number: round, of: state.contest?.length ?? round })
    : (module.title?.(table.position.state) ?? title(game));
  return h(
    "div.game.stack",
    { class: [`of-${gameInfo(game).module}`, isLive() && "is-live"] },
    h("div.heading.bar", {}, h("h1", {}, heading), h("div.tools", {}, tools(table))),
    (players.length > 1 || seat === null) && seats(table),
    isLive() &&
      h(
        "div.turn.bar",
        { class: your_turn && "mine" },
        h("p", { role: "status" }, statusText(table)),
        round && clockView(state.contestClock),
        h("div.hint", { "aria-live": "polite" }, table.hint && module.hint(table.hint)),
      ),
    h("div.playfield", {}, module.view(boardOf(table))),
    h("div", { role: "status" }, !isLive() && result(table)),
  );
}
