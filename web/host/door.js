// What the panel shows until it is unlocked, and the invitation that a link may bring.

import { language, switchLanguage, t } from "../lib/catalogue.js";
import * as ui from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { load } from "../lib/storage.js";
import { currentPass } from "./passes.js";
import { connection, lock, state, unlock } from "./session.js";

/** This only picks the advice. Which keys work from where is up to the server. */
const IS_SERVERS_COMPUTER = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);

export const lockButton = () => ui.button(t("lock"), lock, ui.QUIET);

/** An invitation's link is `/host#KEY`. The key is taken out of the address and the history. */
export function takeInvitation() {
  const key = location.hash.slice(1);
  if (!key) return;
  // A Korean server opens the panel in Korean, unless the host has picked a language here.
  const wantsKorean = location.search === "?lang=ko" && !load("localStorage", "language");
  if (wantsKorean && language !== "ko") {
    history.replaceState(null, "", `${location.pathname}#${key}`);
    return switchLanguage();
  }
  history.replaceState(null, "", location.pathname);
  unlock(key, t("invitation_ended"));
}

function keyForm() {
  const send = async (/** @type {Record<string, string>} */ { key }) => {
    const ifWrong = IS_SERVERS_COMPUTER ? t("refused_wrong_key") : t("wrong_key_or_invitation");
    if (key) unlock(key, ifWrong);
  };
  const label = IS_SERVERS_COMPUTER ? t("host_key") : t("invitation_or_key");
  // On a phone, the keyboard would cover the advice.
  const input = { name: "key", type: "password", required: true, autofocus: IS_SERVERS_COMPUTER };
  return [
    !IS_SERVERS_COMPUTER && h("p", {}, t("how_to_be_invited")),
    ui.form(send, ui.field(label, input), ui.submit(t("unlock")), "stack"),
    h("p.refusal", { role: "alert" }, state.refusal),
    ui.note(IS_SERVERS_COMPUTER ? t("where_is_key") : t("key_stays_there")),
  ];
}

export function door() {
  const waiting = [h("p", { role: "status" }, state.refusal ?? t("connecting")), lockButton()];
  return ui.alone(
    "door",
    ui.banners(connection, null),
    ui.logo(),
    h("h1", {}, t("host_panel")),
    currentPass() ? waiting : keyForm(),
    ui.languageButton(),
  );
}
