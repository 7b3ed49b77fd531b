// The WebSocket: lines out, events in, and getting it back whenever it is lost.

import { refusalText, t } from "./catalogue.js";
import { redraw, toast } from "./shell.js";

/** @import {Events, Handlers} from "./protocol.js" */

// A phone that sleeps or leaves the Wi-Fi may never be told that its socket has gone.
const QUIET_MS = 4000;
const PATIENCE_MS = 5000;
const RETRY_MS = [300, 1000, 2000, 3000];
/** After any other goodbye, coming back is up to whoever is at the page. */
const PASSING = ["shutdown", "output_overflow", "server_full", "address_full"];
/** These refuse no line. */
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
  /** @type {Promise<void> | undefined} the latest, which ends at once if its socket is lost */
  greeting;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {{line: string, reply: Reply, resolve: (reply: Reply) => void}[]} */
  #inFlight = [];
  #failures = 0;
  #timer = 0;
  #isProbing = false;
  #handlers;
  #greet;

  /**
   * @param {Handlers} handlers
   * @param {() => Promise<unknown>} greet puts each new connection back where the page was
   */
  constructor(handlers, greet) {
    this.#handlers = handlers;
    this.#greet = greet;
    const check = () => {
      if (this.status !== "stopped" && !document.hidden)
        this.#socket ? this.#probe() : this.#open();
    };
    document.addEventListener("visibilitychange", check);
    for (const type of ["online", "offline", "pageshow"]) addEventListener(type, check);
    // A page that Back may return to is frozen, and would hold its seat without ever moving.
    addEventListener("pagehide", () => this.#socket && this.#lose());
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
   * @param {{twice?: boolean}} how twice running, as the server wants what cannot be undone
   * @returns {Promise<Reply | null>} `null` unless it worked
   */
  async act(line, { twice = false } = {}) {
    // The page is drawn from the greeting's first answers, and may be tapped before its last.
    if (this.status !== "online") await this.greeting;
    if (this.#inFlight.some((sent) => sent.line === line)) return null;
    if (twice && this.status === "online") this.ask(line);
    const reply = this.status === "online" ? await this.ask(line) : null;
    if (reply && !reply.refusal) return reply;
    const reason = reply?.refusal ?? "offline";
    toast(reason === "offline" ? t("not_sent") : refusalText(reason), "bad");
    return null;
  }

  #open() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
    this.#socket = socket;
    socket.onmessage = (message) => this.#receive(JSON.parse(message.data));
    socket.onclose = () => this.#lose();
    this.#after(PATIENCE_MS, () => this.#lose());
  }

  /** @param {any} event */
  #receive(event) {
    this.#isProbing = false;
    this.#after(QUIET_MS, () => this.#probe());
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
    if (event.event === "goodbye") {
      this.goodbye = event.reason;
      PASSING.includes(event.reason) ? this.#lose() : this.stop();
    }
    redraw();
  }

  async #begin() {
    const socket = this.#socket;
    // From here on each line is answered by `handled`, which is how replies are told apart.
    this.ask("live on");
    await this.#greet();
    if (this.#socket !== socket) return;
    this.status = "online";
    this.goodbye = null;
    this.#failures = 0;
    redraw();
  }

  #probe() {
    if (this.#isProbing || this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#isProbing = true;
    this.ask("ping");
    this.#after(PATIENCE_MS, () => this.#lose());
  }

  #lose() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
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
