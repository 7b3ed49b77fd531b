// The pass that keeps the panel unlocked in this browser, and the revoking of those that it has
// given up. A pass runs out and can be revoked, which is why it is kept and the host key is not.

import { Connection } from "../lib/connection.js";
import { load, save } from "../lib/storage.js";

const RETRY_MS = 10_000;

/** @type {string | null} It is here too, for a browser whose storage is switched off. */
let pass = load("localStorage", "pass");
/** @type {string[]} Given up, but the server has not heard so yet. */
let unrevoked = load("localStorage", "unrevoked") ?? [];

export const currentPass = () => pass;

/** For every tab. @param {string | null} next */
export function keepPass(next) {
  pass = next;
  save("localStorage", "pass", next);
}

/** @param {string[]} passes */
function keepUnrevoked(passes) {
  unrevoked = passes;
  save("localStorage", "unrevoked", passes.length > 0 ? passes : null);
}

/** Forgets the pass, and notes that it is still to be revoked. */
export function giveUpPass() {
  if (pass) keepUnrevoked([...unrevoked, pass]);
  keepPass(null);
}

/** @param {string | null} revoked */
export function noteRevoked(revoked) {
  keepUnrevoked(unrevoked.filter((one) => one !== revoked));
}

/** A connection of its own, since the panel's may be locked, or unlocked again with a new pass. */
const revoker = new Connection({}, async () => {
  for (const old of unrevoked) {
    const asHost = await revoker.ask(`host ${old}`);
    const { refusal } = asHost.refusal ? asHost : await revoker.ask("lock");
    if (refusal === "offline") return;
    if (refusal === null || refusal === "wrong_key") noteRevoked(old);
  }
  await revoker.ask("quit");
});

export function revokeGivenUp() {
  if (unrevoked.length > 0 && revoker.status === "stopped") revoker.start();
}

/** @param {() => void} changed is called when another tab has locked or unlocked */
export function watchPasses(changed) {
  const look = () => {
    const before = pass;
    pass = load("localStorage", "pass");
    unrevoked = load("localStorage", "unrevoked") ?? [];
    if (pass !== before) changed();
  };
  addEventListener("storage", look);
  // A page that Back returns to has heard nothing meanwhile.
  addEventListener("pageshow", (event) => event.persisted && look());
  setInterval(revokeGivenUp, RETRY_MS);
  revokeGivenUp();
}
