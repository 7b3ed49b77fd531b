// A proxy between a browser and the server, that does what bad Wi-Fi does.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PACKET_BYTES = 1460;
const PACKET_HEADER_BYTES = 40;
/** TCP sends this many packets before it hears of any, and one more for each that arrives. */
const FIRST_WINDOW = 10;

async function sleepUntil(time) {
  if (time > performance.now()) await sleep(time - performance.now());
}

/** One direction of one connection. It shares its `air` with all others in that direction. */
class Lane {
  isDead = false;
  #packets = [];
  #window = FIRST_WINDOW;
  #inFlight = 0;
  #lastArrival = Promise.resolve();

  constructor(to, air, opensAt) {
    Object.assign(this, { to, air, opensAt });
  }

  /** `null` is the end of the stream. */
  add(bytes) {
    if (bytes === null) this.#packets.push(null);
    for (let at = 0; at < (bytes?.length ?? 0); at += PACKET_BYTES) {
      this.#packets.push(bytes.subarray(at, at + PACKET_BYTES));
    }
    this.send();
  }

  send() {
    const { air } = this;
    while (this.#packets.length && this.#inFlight < this.#window && !air.isSilent && !this.isDead) {
      const packet = this.#packets.shift();
      const size = (packet?.length ?? 0) + PACKET_HEADER_BYTES;
      air.bytes += size;
      air.freeAt = Math.max(air.freeAt, performance.now()) + (size * 8000) / air.bitsPerSecond;
      const arrival = Math.max(air.freeAt, this.opensAt) + air.roundTripMs / 2;
      this.#inFlight += 1;
      this.#lastArrival = this.#lastArrival.then(() => this.#deliver(packet, arrival));
    }
  }

  async #deliver(packet, arrival) {
    await sleepUntil(arrival);
    if (packet === null) this.to.end();
    else this.to.write(packet);
    sleepUntil(arrival + this.air.roundTripMs / 2).then(() => {
      this.#inFlight -= 1;
      this.#window += 1;
      this.send();
    });
  }
}

/** A way to the server, which has a `port` as the server has. It ends with the test `t`. */
export async function startWifi(t, server, { roundTripMs = 0, bitsPerSecond = Infinity } = {}) {
  const air = () => ({ roundTripMs, bitsPerSecond, bytes: 0, freeAt: 0, isSilent: false });
  const [up, down] = [air(), air()];
  const links = [];
  const mishaps = [];
  let isCut = false;
  let editAnswer = null;

  const wifi = {
    /** Both ways, with the packets' headers. */
    bytes: () => up.bytes + down.bytes,
    /** The first line of each HTTP request so far. */
    requests: [],

    /** Nothing arrives until `restore`, and then all of it does, as TCP sends it again. */
    silence({ toServer = true, toPage = true } = {}) {
      up.isSilent = toServer;
      down.isSilent = toPage;
    },
    /** Open connections go dead for good with nothing closed, and new ones fail until `restore`. */
    cut() {
      isCut = true;
      for (const link of links) for (const lane of link.lanes) lane.isDead = true;
    },
    /** The server notices at last that the old connections have gone. */
    timeOut() {
      for (const { far } of links) far.destroy();
    },
    /** Both ends are told at once that every open connection has gone. */
    reset() {
      for (const link of links) link.reset();
    },
    restore() {
      isCut = false;
      wifi.silence({ toServer: false, toPage: false });
      for (const link of links) for (const lane of link.lanes) lane.send();
    },
    /** The next request that fits gets `afterBytes` of its answer, and then a "reset" or "silence". */
    spoil(pattern, how, afterBytes = 0) {
      mishaps.push({ pattern, how, afterBytes });
    },
    unusedMishaps: () => mishaps.length,
    /** Has the heads of HTTP answers say something else from now on. */
    editAnswers(edit) {
      editAnswer = edit;
    },
  };

  function join(near) {
    const far = connect({ port: server.port, host: "127.0.0.1", noDelay: true });
    // A new connection's handshake takes one round trip.
    const toServer = new Lane(far, up, performance.now() + roundTripMs);
    const toPage = new Lane(near, down, 0);
    const reset = () => {
      if (!near.destroyed) near.resetAndDestroy();
      far.destroy();
    };
    let mishap = null;
    near.on("data", (bytes) => {
      const request = /^([A-Z]+ \S+) HTTP/.exec(bytes.toString("latin1"))?.[1];
      if (request) wifi.requests.push(request);
      const index = mishaps.findIndex(({ pattern }) => request && pattern.test(request));
      if (index >= 0) [mishap] = mishaps.splice(index, 1);
      toServer.add(bytes);
    });
    far.on("data", (bytes) => {
      const text = bytes.toString("latin1");
      const isEdited = editAnswer && text.startsWith("HTTP/");
      const answer = isEdited ? Buffer.from(editAnswer(text), "latin1") : bytes;
      if (!mishap) return toPage.add(answer);
      if (toPage.isDead) return;
      const part = answer.subarray(0, mishap.afterBytes);
      mishap.afterBytes -= part.length;
      toPage.isDead = mishap.afterBytes === 0;
      near.write(part);
      // A reset would overtake, and throw away, what the browser has not read yet.
      if (toPage.isDead && mishap.how === "reset") setTimeout(reset, 500);
    });
    near.on("close", () => toServer.add(null));
    far.on("close", () => toPage.add(null));
    for (const socket of [near, far]) socket.on("error", () => {});
    links.push({ far, lanes: [toServer, toPage], reset });
  }

  const proxy = createServer({ noDelay: true }, (near) => (isCut ? near.destroy() : join(near)));
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    wifi.reset();
    proxy.close();
  });
  return Object.assign(wifi, { port: proxy.address().port });
}
