// The chat: with the lobby, with a game, or with one person.

import { t } from "../lib/catalogue.js";
import { button, field, form, note, QUIET, ROW, submit } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { showPerson } from "./people.js";
import { connection } from "./session.js";
import { isLive, state } from "./state.js";

/** @import {ChatLine} from "../lib/protocol.js" */

/** @param {ChatLine & {id: number}} line */
function chatLine({ id, kind, name, text }) {
  const from = t(`chat_${kind}`, { name });
  const isOwn = kind === "told" || (kind === "say" && name === state.name);
  const isPerson = kind !== "announce" && name !== state.name;
  return h(
    "li",
    { key: id, class: [kind, isOwn && "own"] },
    isPerson ? button(from, () => showPerson(name), { class: "from" }) : h("span.from", {}, from),
    h("p", { dir: "auto" }, text),
  );
}

/** @param {Record<string, string>} values */
async function send({ text }) {
  const line = state.whisperTo ? `tell ${state.whisperTo} ${text}` : `say ${text}`;
  const reply = text && (await connection.act(line));
  if (reply) state.draft = "";
  return reply;
}

/** @param {InputEvent} event */
function keepDraft({ target }) {
  state.draft = /** @type {HTMLInputElement} */ (target).value;
}

/** @param {string} level of its heading */
export function chatView(level) {
  const { chat, profile, whisperTo } = state;
  const closed = !profile?.chat ? t("refused_chat_off") : profile.muted && t("refused_muted");
  const audience = whisperTo
    ? t("chat_told", { name: whisperTo })
    : isLive()
      ? t("to_game")
      : t("to_everyone");
  const toAll = () => Object.assign(state, { whisperTo: null });
  const input = {
    name: "text",
    maxlength: 300,
    enterkeyhint: "send",
    value: state.draft,
    oninput: keepDraft,
  };
  const log = {
    role: "log",
    "aria-label": t("tab_chat"),
    tabindex: 0,
    "data-newest": chat.at(-1)?.id ?? 0,
  };
  return h(
    "div.chat-box",
    {},
    h(
      "div.heading",
      {},
      h(level, {}, t("tab_chat")),
      whisperTo && button(t("stop_whispering"), toAll, QUIET),
    ),
    h("div.log.card", log, chat.length ? h("ul", {}, chat.map(chatLine)) : note(t("no_chat_yet"))),
    closed ? note(closed) : form(send, ROW, field(audience, input), submit(t("send"))),
  );
}
