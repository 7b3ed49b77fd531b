// "Invite a friend": making a link to send, and following one.

import { gamesFor, refusalText, t, title } from "../lib/catalogue.js";
import { button, field, note, PRIMARY } from "../lib/controls.js";
import { openDialog, toast } from "../lib/shell.js";
import { connection } from "./session.js";
import { state } from "./state.js";

/** @param {string} game */
async function showLink(game) {
  const made = (await connection.act(`invite ${game}`))?.find("friend_link");
  if (!made) return;
  // This knows at which address the page was opened, which is likely to work for a friend too.
  const ways = await fetch("/join.json")
    .then((reply) => reply.json())
    .catch(() => null);
  const link = ways ? `${ways.link}?friend=${made.key}` : made.link;
  // `navigator.clipboard` is missing on plain HTTP.
  const copy = () => {
    /** @type {HTMLInputElement} */ (document.querySelector("dialog input")).select();
    if (document.execCommand("copy")) toast(t("copied"), "good");
  };
  openDialog(t("invite_friend"), () => [
    field(title(game), { readonly: true, value: link }),
    button(t("copy_link"), copy, PRIMARY),
    note(t("send_link")),
  ]);
}

export function inviteButton() {
  const games = () => gamesFor(2).map(({ key }) => button(title(key), () => showLink(key)));
  return button(t("invite_friend"), () => openDialog(t("invite_friend"), games));
}

/** For a page that is online. It waits until the page knows who its player is. */
export function followLink() {
  const key = new URLSearchParams(location.search).get("friend");
  if (!key || state.visitor) return;
  history.replaceState(null, "", `/${location.hash}`);
  const explain = (/** @type {string} */ reason) => {
    state.notice = refusalText(reason);
    return true;
  };
  connection.act(`friend ${key}`, { explain });
}
