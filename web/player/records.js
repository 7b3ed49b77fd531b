// The ladders, players' records, replays and past contests.

import { moduleOf } from "../games/registry.js";
import { catalogue, dateText, gameInfo, heading, nameOf, t, title } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { openDialog, redraw } from "../lib/shell.js";
import { contestTitle, scoreText, showStandings, table } from "../lib/standings.js";
import { resultText } from "./game.js";
import { reviewButton } from "./review.js";
import { connection } from "./session.js";
import { isSeated, state } from "./state.js";

/** @import {Events, LadderRow, Replay, StoredContest} from "../lib/protocol.js" */

/** @typedef {{stats: Events["stats"], games: Replay[]}} PlayerRecord */

const RANKED = catalogue.games.filter((game) => game.ranking);

const shown = {
  part: "ladder",
  game: RANKED[0].key,
  /** @type {Record<string, Events["top"]>} by game, so that a late answer cannot pass for another */
  ladders: {},
  /** @type {PlayerRecord | undefined} */
  own: undefined,
  /** @type {StoredContest[] | undefined} */
  contests: undefined,
};

/** @param {string} name @returns {Promise<PlayerRecord | undefined>} */
async function fetchRecord(name) {
  const stats = (await connection.act(`stats ${name}`))?.find("stats");
  const history = stats && (await connection.act(`history ${name}`))?.find("history");
  return stats && history && { stats, games: history.games };
}

/** Asks again for whichever part is shown. @param {Partial<typeof shown>} change */
export async function openRecords(change = {}) {
  Object.assign(shown, change);
  if (!state.profile?.store) return;
  if (shown.part === "ladder") {
    const ladder = (await connection.act(`top ${shown.game}`))?.find("top");
    if (ladder) shown.ladders[ladder.game] = ladder;
  }
  if (shown.part === "own") shown.own = (await fetchRecord(state.name)) ?? shown.own;
  if (shown.part === "contests") {
    const stored = (await connection.act("contests"))?.find("contests");
    if (stored) shown.contests = stored.contests;
  }
  redraw();
}

/** @param {string} name */
export async function showRecord(name) {
  const record = await fetchRecord(name);
  if (record) openDialog(name, () => recordView(record, "h3"));
}

/** @param {Replay} replay */
function showReplay(replay) {
  const module = moduleOf(replay.game);
  const states = module.replay(replay.state);
  const last = states.length - 1;
  let step = last;
  const stepper = (/** @type {string} */ label, /** @type {number} */ to) =>
    ui.button(label, () => (step = Math.max(0, Math.min(to, last))), {
      "aria-disabled": to < 0 || to > last || to === step,
      "data-repeats": true,
    });
  const still = {
    canMove: false,
    isPlaying: false,
    hint: null,
    sending: null,
    memo: {},
    remember() {},
  };
  const side = (/** @type {string | null} */ name, /** @type {number} */ seat) =>
    h("li.bar", {}, module.mark(seat), nameOf(name));
  openDialog(`${title(replay.game)} #${replay.id}`, () => {
    const game = { ...replay, seat: null, state: states[step], isOver: step === last };
    const { headline, why } = resultText({ ...replay, result: null, seat: null });
    const said = step === last ? `${headline} ${why}` : step > 0 && module.lastMove(game);
    return [
      ui.note(`${replay.players.map(nameOf).join(t("versus"))} · ${dateText(replay.ended)}`),
      module.hasTurns && h("ul.sides.board.bar", {}, replay.players.map(side)),
      h("div.replay", {}, module.view({ ...game, ...still, play() {} })),
      h("p.caption", { role: "status" }, `${step}/${last} `, said),
      ui.actions(
        stepper(t("from_start"), 0),
        stepper(t("step_back"), step - 1),
        stepper(t("step_on"), step + 1),
      ),
      replay.players.includes(state.name) &&
        !isSeated() &&
        reviewButton(t("own_review"), replay.id),
    ];
  });
}

/** @param {Replay} replay */
function historyRow(replay) {
  const { id, game, players, seat, result, ended } = replay;
  const others = players.filter((_, one) => one !== seat).map(nameOf);
  return ui.buttonRow(
    id,
    () => showReplay(replay),
    h("span.outcome", { class: result }, t(`outcome_${result}`)),
    ui.nameAndNote([title(game), ...others].join(" · "), `#${id} · ${dateText(ended)}`),
    h("span.go", {}, t("replay")),
  );
}

/** @param {PlayerRecord} record @param {string} level of its heading */
function recordView({ stats, games }, level) {
  const row = (/** @type {[string, import("../lib/protocol.js").Totals]} */ [game, totals]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, heading(game)),
      h("td.note", {}, t("won_drawn_lost", totals)),
      h("td.score", {}, scoreText(totals)),
    );
  return [
    table(
      [t("game"), t("games"), t("rating_or_average")],
      Object.entries(stats.records)
        .filter(([, one]) => one.won + one.drawn + one.lost > 0)
        .map(row),
    ),
    h(level, {}, t("recent_games")),
    games.length ? h("ul.lines", {}, games.map(historyRow)) : ui.note(t("no_games_yet")),
  ];
}

/** @param {Events["top"]} ladder */
function ladderView({ game, players, you }) {
  const row = (/** @type {LadderRow} */ { name, record, rank, placed }) =>
    h(
      "tr",
      { class: name === you.name && "own" },
      h("td", {}, (placed && rank) || "–"),
      h(
        "th",
        { scope: "row" },
        ui.button(name, () => showRecord(name), { class: "link" }),
        h("small.detail", {}, t("won_drawn_lost", record)),
      ),
      h("td.score", {}, scoreText(record)),
    );
  const rows = players.some(({ name }) => name === you.name) ? players : [...players, you];
  const { ranking } = gameInfo(game);
  return [
    table([t("rank"), t("name"), t(`ranked_by_${ranking}`)], rows.map(row)),
    ui.note(t(`place_by_${ranking}`)),
  ];
}

/** @param {StoredContest} contest */
function contestRow(contest) {
  const { id, started, total, leader } = contest;
  const about = [
    dateText(started),
    t("n_entrants", { count: total }),
    leader && t("won_by", { name: leader }),
  ];
  const text = ui.nameAndNote(contestTitle(contest), about.filter(Boolean).join(" · "));
  return ui.buttonRow(id, () => showStandings(connection, id), text);
}

/** @param {Record<string, string>} values */
async function lookUp({ wanted }) {
  if (!wanted.startsWith("#")) return showRecord(wanted);
  const replay = (await connection.act(`replay ${wanted}`))?.find("replay");
  if (replay) showReplay(replay);
}

function part() {
  const { part, game, ladders, own, contests } = shown;
  if (part === "own") {
    const search = ui.wordField(t("look_up"), { name: "wanted" });
    return ui.card(
      state.name,
      own && recordView(own, "h3"),
      ui.form(lookUp, search, ui.submit(t("show"))),
    );
  }
  if (part === "contests") {
    const list = contests?.length
      ? h("ul.lines", {}, contests.map(contestRow))
      : ui.note(t("no_contests_yet"));
    return h("div.card", {}, list);
  }

  return h(
    "div.card.stack",
    {},
    ui.menu(t("game"), ui.gameOptions(RANKED), game, (chosen) => openRecords({ game: chosen })),
    ladders[game] && ladderView(ladders[game]),
  );
}

export function recordsView() {
  if (!state.profile?.store) return ui.titled(t("tab_records"), ui.note(t("refused_no_store")));
  /** @type {[string, string][]} */
  const parts = ["ladder", "own", "contests"].map((one) => [one, t(`records_${one}`)]);
  const chooser = ui.choice(t("tab_records"), parts, shown.part, (part) => openRecords({ part }));
  return ui.titled(t("tab_records"), chooser, part());
}
