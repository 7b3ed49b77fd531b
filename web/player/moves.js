// Sending a move over a link that may fail, so that it is played once and never said to be lost.

import { moduleOf } from "../games/registry.js";
import { refusalText } from "../lib/catalogue.js";
import { redraw, toast } from "../lib/shell.js";
import { connection } from "./session.js";
import { isSeated, state } from "./state.js";

/** @import {Table} from "./state.js" */

/** @param {Table} table */
const movesMade = ({ position }) => moduleOf(position.game).movesMade(position);

/** The move that was sent and is not yet on the board, if there is one. @param {Table} table */
export function moveOnItsWay(table) {
  return table.sending?.movesBefore === movesMade(table) ? table.sending : null;
}

/** Gives whether the move was refused. @param {Table} table @param {string} move */
export async function sendMove(table, move) {
  table.sending = { move, movesBefore: movesMade(table), since: performance.now() };
  redraw();
  let { refusal } = await connection.ask(`move ${move}`);
  while (refusal === "offline") {
    // Once reconnected, the board shows whether it arrived. The old link can no longer deliver it.
    await connection.untilSettled();
    const isPlayingOn = connection.status === "online" && state.table === table && isSeated();
    const isMissing = isPlayingOn && moveOnItsWay(table) !== null;
    refusal = isMissing ? (await connection.ask(`move ${move}`)).refusal : null;
  }
  table.sending = null;
  if (refusal) toast(refusalText(refusal), "bad");
  redraw();
  return refusal !== null;
}
