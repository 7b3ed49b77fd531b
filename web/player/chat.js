// The chat: with the lobby, with a game, or with one person.

import { t } from "../lib/catalogue.js";
import { button, choice, field, form, note, submit } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/shell.js";
import {
  audienceLabel,
  audienceName,
  audiences,
  commandFor,
  currentAudience,
  switchAudience,
} from "./audience.js";
import { showPerson } from "./people.js";
import { connection } from "./session.js";
import { can, setDraft, state } from "./state.js";

/** @import {ChatLine} from "../lib/protocol.js" */
/** @import {Draft} from "./state.js" */

let linesSent = 0;

/** @param {ChatLine & {id: number}} line */
function chatLine({ id, kind, name, text, room = null }) {
  const from = t(`chat_${kind}`, { name });
  const isOwn = kind === "told" || (kind === "say" && name === state.name);
  const isPerson = kind !== "announce" && name !== state.name;
  return h(
    "li",
    { key: id, class: [kind, isOwn && "own"] },
    h(
      "span.sender",
      {},
      isPerson ? button(from, () => showPerson(name), { class: "from" }) : h("span.from", {}, from),
      kind === "say" &&
        h("small.audience", { class: room !== null && "of-game" }, audienceName({ room })),
    ),
    h("p", { dir: "auto" }, text),
  );
}

/** A line that the server has not taken: it is on its way, or was refused. @param {Draft} line */
function unsentLine(line) {
  const status = line.isRefused ? t("chat_not_sent") : t("chat_sending");
  const edit = button(t("edit"), () => takeBack(line), { class: "link from" });
  return h(
    "li.own.unsent",
    {},
    h("span.sender", {}, h("span.from", {}, status), line.isRefused && !state.draft && edit),
    h("p", { dir: "auto" }, line.text),
  );
}

/** @param {Draft} line */
function dropUnsent(line) {
  state.unsent = state.unsent.filter((other) => other !== line);
}

/** @param {Draft} line */
function takeBack(line) {
  dropUnsent(line);
  setDraft({ text: line.text, to: line.to });
}

/** @param {Draft} line */
async function deliver(line) {
  state.unsent.push(line);
  const isSent = await connection.act(`${commandFor(line.to)} ${line.text}`);
  // The server has already echoed the line, or the tab has changed player.
  if (!state.unsent.includes(line)) return;
  if (isSent) dropUnsent(line);
  else if (state.draft) line.isRefused = true;
  else takeBack(line);
  redraw();
}

/** The field is emptied at once, so that the next line can be typed. @param {Record<string, string>} values */
async function send({ text }) {
  const to = currentAudience();
  setDraft(null);
  linesSent += 1;
  if (text) deliver({ text, to });
  return true;
}

/** @param {InputEvent} event */
function keepDraft({ target }) {
  const text = /** @type {HTMLInputElement} */ (target).value;
  setDraft(text ? { text, to: currentAudience() } : null);
  redraw();
}

/** Escape gives the keys back to the game. @param {KeyboardEvent} event */
function leaveField({ key, isComposing }) {
  if (key === "Escape" && !isComposing) document.querySelector("main")?.focus();
}

function audienceSwitch() {
  const all = audiences();
  /** @type {[string, string][]} */
  const options = all.map((one) => [commandFor(one), audienceName(one)]);
  const choose = (/** @type {string} */ command) =>
    switchAudience(all[options.findIndex(([value]) => value === command)]);
  return all.length > 1 && choice(t("talk_to"), options, commandFor(currentAudience()), choose);
}

/** @param {string} level of its heading */
export function chatView(level) {
  const { chat, unsent, profile } = state;
  const closed = !can("say") && t(profile?.chat ? "refused_muted" : "refused_chat_off");
  const input = {
    name: "text",
    maxlength: 300,
    enterkeyhint: "send",
    typed: state.draft?.text ?? "",
    oninput: keepDraft,
    onkeydown: leaveField,
  };
  const log = {
    role: "log",
    "aria-label": t("tab_chat"),
    tabindex: 0,
    "data-newest": chat.at(-1)?.id ?? 0,
    "data-own": linesSent,
  };
  const lines = h("ul", {}, chat.map(chatLine), unsent.map(unsentLine));
  // If the host closes the chat in the middle of a sentence, the rest must not go to the game.
  const hasField = !closed || state.draft !== null;
  return h(
    "div.chat-box.stack",
    {},
    h("div.heading.bar", {}, h(level, {}, t("tab_chat")), audienceSwitch()),
    h("div.log.card", log, chat.length + unsent.length ? lines : note(t("no_chat_yet"))),
    closed && note(closed),
    hasField && form(send, field(audienceLabel(currentAudience()), input), submit(t("send"))),
  );
}
