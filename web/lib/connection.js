// The WebSocket: lines out, events in, and getting it back whenever it is lost.

import { language, refusals, refusalText, t } from "./catalogue.js";
import { callServer } from "./server.js";
import { redraw, toast } from "./shell.js";

/** @import {Events, Handlers} from "./protocol.js" */

// A phone that sleeps or leaves the Wi-Fi may never be told that its socket has gone.
const QUIET_MS = 4000;
const PATIENCE_MS = 5000;
/** How often a list that is on the page is asked for again. */
const FOLLOW_MS = 2000;
const RETRY_MS = [300, 1000, 2000];
/** If a ping takes longer, earlier events were late too, and the clocks may be wrong. */
const LATE_MS = 1000;
/** If this many sockets in a row fail while plain HTTP works, WebSockets are being blocked. */
const BLOCKED_AFTER = 3;
/** After any other goodbye, coming back is up to whoever is at the page. */
const PASSING = ["shutdown", "output_overflow", "server_full", "address_full"];
/** These come as `refused` events, but do not mean that a line was refused. */
const WARNINGS = ["too_fast", "idle_warning"];

/** All that came in answer to one line. */
class Reply {
  /** @type {any[]} */
  events = [];
  /** @type {string | null} the reason, which is `offline` if the line may never have come */
  refusal = null;

  /** @template {keyof Events} Kind @param {Kind} kind @returns {Events[Kind] | undefined} */
  find(kind) {
    return this.events.find((event) => event.event === kind);
  }
}

export class Connection {
  /** @type {"connecting" | "online" | "offline" | "stopped"} */
  status = "stopped";
  /** @type {string | null} the server's reason for the last goodbye */
  goodbye = null;
  /** What the server says is wrong, if it is a proxy's setting that blocks WebSockets. */
  whyBlocked = "";
  /** @type {Promise<void> | undefined} the latest, which ends at once if its socket is lost */
  greeting;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {{line: string, reply: Reply, resolve: (reply: Reply) => void}[]} */
  #inFlight = [];
  /** @type {Promise<boolean> | null} the plain request with which this try at connecting began */
  #call = null;
  /** @type {(() => void)[]} */
  #whenSettled = [];
  #isWelcomed = false;
  #blockedSockets = 0;
  #failures = 0;
  #timer = 0;
  #isProbing = false;
  #handlers;
  #greet;
  #catchUp;

  /**
   * @param {Handlers} handlers
   * @param {() => Promise<unknown>} greet puts each new connection back where the page was
   * @param {() => unknown} catchUp asks for the clocks again, when news was held up on the way or
   *   the device may have slept
   */
  constructor(handlers, greet, catchUp = () => {}) {
    this.#handlers = handlers;
    this.#greet = greet;
    this.#catchUp = catchUp;
    const check = () => {
      if (this.status === "stopped" || document.hidden) return;
      if (this.#call) this.#probe(true);
      else this.#open();
    };
    document.addEventListener("visibilitychange", check);
    for (const type of ["online", "offline", "pageshow"]) addEventListener(type, check);
    // A page that Back may return to is frozen, and would hold its seat without ever moving.
    addEventListener("pagehide", () => this.#call && this.#lose());
  }

  /** Whether something on the way, such as a school's filter, lets pages through but no WebSocket. */
  get isBlocked() {
    return this.#blockedSockets >= BLOCKED_AFTER;
  }

  start() {
    this.stop();
    this.status = "connecting";
    this.goodbye = null;
    this.#open();
  }

  stop() {
    this.status = "stopped";
    this.#lose();
    this.#settle();
  }

  /** Stops at once, and gives whether the server then said goodbye. @returns {Promise<boolean>} */
  quit() {
    const socket = this.#socket?.readyState === WebSocket.OPEN ? this.#socket : null;
    // It is taken out of the way, so that stopping does not close it.
    if (socket) this.#socket = null;
    this.stop();
    this.goodbye = "quit";
    return new Promise((resolve) => {
      if (!socket) return resolve(false);
      socket.send("quit");
      socket.onmessage = ({ data }) => JSON.parse(data).event === "goodbye" && resolve(true);
      socket.onclose = () => resolve(false);
      setTimeout(() => {
        socket.close();
        resolve(false);
      }, PATIENCE_MS);
    });
  }

  /** Waits until the page is online, or has stopped trying. @returns {Promise<void>} */
  async untilSettled() {
    if (this.status === "online" || this.status === "stopped") return;
    await new Promise((resolve) => this.#whenSettled.push(() => resolve(null)));
  }

  #settle() {
    for (const resolve of this.#whenSettled.splice(0)) resolve();
  }

  /** @param {string} line @returns {Promise<Reply>} */
  ask(line) {
    const reply = new Reply();
    if (this.#socket?.readyState !== WebSocket.OPEN) {
      return Promise.resolve(Object.assign(reply, { refusal: "offline" }));
    }
    this.#socket.send(line);
    return new Promise((resolve) => this.#inFlight.push({ line, reply, resolve }));
  }

  /**
   * For what a person asked for: it is sent once however often they tap, and a refusal is shown.
   * @param {string} line
   * @param {{twice?: boolean, explain?: (reason: string) => boolean}} how `twice` running, as the
   *   server wants what cannot be undone. `explain` may show a refusal its own way, and gives
   *   whether it did.
   * @returns {Promise<Reply | null>} `null` unless it worked
   */
  async act(line, { twice = false, explain } = {}) {
    // The page is drawn from the greeting's first answers, and may be tapped before its last.
    if (this.status !== "online") await this.greeting;
    if (this.#inFlight.some((sent) => sent.line === line)) return null;
    if (twice && this.status === "online") this.ask(line);
    const reply = this.status === "online" ? await this.ask(line) : null;
    if (reply && !reply.refusal) return reply;
    const reason = reply?.refusal ?? "offline";
    if (explain?.(reason)) return null;
    toast(reason === "offline" ? t("not_sent") : refusalText(reason), "bad");
    return null;
  }

  /**
   * Gives a function that returns the latest answer to `line`. A view calls it as it draws, and
   * so the line is sent again every few seconds for just as long as that view is on the page.
   * @template {keyof Events} Kind
   * @param {string} line @param {Kind} kind @param {Events[Kind]} [latest] if there is one already
   */
  follow(line, kind, latest) {
    let due = latest ? performance.now() + FOLLOW_MS : 0;
    const askAgain = async () => {
      due = Infinity;
      latest = (await this.ask(line)).find(kind) ?? latest;
      due = performance.now() + FOLLOW_MS;
      redraw();
    };
    return () => {
      if (this.status === "online" && performance.now() >= due) askAgain();
      return latest;
    };
  }

  async #open() {
    clearTimeout(this.#timer);
    const call = callServer();
    this.#call = call;
    // Firefox holds back a WebSocket for up to a minute after others have failed, so one is tried
    // only when the server is known to be there. A page that has just come from it need not wait.
    if (this.status === "connecting") this.#openSocket();
    const isThere = await call;
    if (this.#call !== call) return;
    if (!isThere) {
      this.#blockedSockets = 0;
      this.#lose();
    } else if (!this.#socket) {
      this.#openSocket();
    }
  }

  #openSocket() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
    this.#socket = socket;
    const fail = () => {
      if (!this.#isWelcomed) this.#blockedSockets += 1;
      if (this.#blockedSockets === BLOCKED_AFTER) this.#askWhyBlocked();
      this.#lose();
    };
    socket.onmessage = (message) => this.#receive(JSON.parse(message.data));
    socket.onclose = fail;
    this.#after(PATIENCE_MS, fail);
  }

  /** A page cannot read why a WebSocket was refused. A POST names its origin in the same way. */
  async #askWhyBlocked() {
    const reply = await fetch("/ws", { method: "POST" }).catch(() => null);
    if (reply?.status === 403) this.whyBlocked = await reply.text().catch(() => "");
  }

  /** @param {any} event */
  #receive(event) {
    this.#isProbing = false;
    this.#blockedSockets = 0;
    this.#after(QUIET_MS, () => this.#probe(false));
    if (event.event === "refused") refusals.set(event.reason, event.text);
    // Whoever is turned away gets a refusal in place of `hello`, and no goodbye.
    if (event.event === "refused" && !this.#isWelcomed) return this.#sayGoodbye(event.reason);
    this.#isWelcomed = true;
    const asked = this.#inFlight[0];
    if (event.event === "handled" || (event.event === "goodbye" && asked?.line === "quit")) {
      this.#inFlight.shift();
      asked?.resolve(asked.reply);
    }
    if (event.event === "refused" && asked && !WARNINGS.includes(event.reason)) {
      asked.reply.refusal = event.reason;
    } else {
      asked?.reply.events.push(event);
      this.#handlers[/** @type {keyof Events} */ (event.event)]?.(event);
    }
    if (event.event === "hello") this.greeting = this.#begin();
    if (event.event === "goodbye") this.#sayGoodbye(event.reason);
    redraw();
  }

  /** @param {string} reason */
  #sayGoodbye(reason) {
    this.goodbye = reason;
    if (PASSING.includes(reason)) this.#lose();
    else this.stop();
  }

  async #begin() {
    const socket = this.#socket;
    // Wait for the HTTP call: it sets the server's time, and reloads a page that is out of date.
    await this.#call;
    if (this.#socket !== socket) return;
    // From here on each line is answered by `handled`, which is how replies are told apart.
    this.ask("live on");
    this.ask(`lang ${language}`);
    await this.#greet();
    if (this.#socket !== socket) return;
    this.status = "online";
    this.goodbye = null;
    this.#failures = 0;
    this.#settle();
    redraw();
  }

  /** @param {boolean} mayHaveSlept */
  async #probe(mayHaveSlept) {
    if (this.#isProbing || this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#isProbing = true;
    this.#after(PATIENCE_MS, () => this.#lose());
    // Before `live on` no line is answered by `handled`, and the greeting is a probe in itself.
    if (this.status !== "online") return;
    const sent = performance.now();
    const { refusal } = await this.ask("ping");
    const isLate = performance.now() - sent > LATE_MS;
    if (!refusal && (isLate || mayHaveSlept)) this.#catchUp();
  }

  #lose() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#call = null;
    this.#isWelcomed = false;
    this.#isProbing = false;
    for (const { reply, resolve } of this.#inFlight.splice(0)) {
      resolve(Object.assign(reply, { refusal: "offline" }));
    }
    if (this.status !== "stopped") {
      this.status = "offline";
      // Spread out, since a whole room loses the Wi-Fi together. A hidden tab waits to be looked
      // at, or it might take its player from a device that they have gone on with.
      const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
      this.#after(wait * (0.75 + Math.random() / 2), () => document.hidden || this.#open());
    }
    redraw();
  }

  /** @param {number} millis @param {() => void} then */
  #after(millis, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, millis);
  }
}
