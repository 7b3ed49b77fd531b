// The real binary, on loopback and in a folder that is thrown away, and other players for it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export { startWifi } from "./wifi.js";

export const HOST_KEY = "open-sesame-열쇠";
/** Not `localhost`, where a browser allows what it does not on a real network. */
export const HOST_NAME = "dugout.test";
export const BINARY =
  process.env.DUGOUT ?? fileURLToPath(new URL("../../target/debug/dugout", import.meta.url));
const PATIENCE_MS = 30_000;

/** Text that arrives in pieces, to be waited for. */
export class Transcript {
  text = "";
  #from = 0;
  #wake = () => {};

  constructor(stream) {
    stream.setEncoding("utf8").on("data", (piece) => {
      this.text += piece;
      this.#wake();
    });
  }

  /** Reads on to the pattern's next match. */
  see(pattern) {
    return new Promise((resolve, reject) => {
      const fail = () => reject(new Error(`no ${pattern} in:\n${this.text.slice(-2000)}`));
      const timer = setTimeout(fail, PATIENCE_MS);
      this.#wake = () => {
        const match = pattern.exec(this.text.slice(this.#from));
        if (!match) return;
        this.#from += match.index + match[0].length;
        this.#wake = () => {};
        clearTimeout(timer);
        resolve(match);
      };
      this.#wake();
    });
  }
}

class Player extends Transcript {
  constructor(input, output) {
    super(output);
    this.send = (line) => input.write(`${line}\n`);
  }

  ask(line, pattern) {
    this.send(line);
    return this.see(pattern);
  }
}

/** `settings` are lines of config.toml, with dotted keys. It all ends with the test `t`. */
export async function startServer(t, settings = "") {
  const folder = mkdtempSync(join(tmpdir(), "dugout-"));
  const pause = settings.includes("bot_pause_ms") ? "" : "games.bot_pause_ms = 0";
  const usual = `host.key = '${HOST_KEY}'\nstore.path = 'test.db'\n${pause}`;
  writeFileSync(join(folder, "config.toml"), `${usual}\nweb.hosts = ['${HOST_NAME}']\n${settings}`);
  let child;
  const launch = async (web) => {
    const env = { ...process.env, LANGUAGE: "en" };
    const options = { cwd: folder, env, stdio: ["ignore", "pipe", "ignore"] };
    child = spawn(BINARY, ["--listen", "127.0.0.1:0", "--web", `127.0.0.1:${web}`], options);
    const ports = await new Transcript(child.stdout).see(
      /:(\d+)\nWeb on .*:(\d+)\/\nSSH on .*:(\d+)\n/,
    );
    [server.telnetPort, server.port, server.sshPort] = ports.slice(1).map(Number);
  };
  const stop = (signal = "SIGTERM") => child.kill(signal) && once(child, "exit");
  async function realClient(name, program, args) {
    const client = spawn(program, args, { env: { ...process.env, TERM: "dumb" } });
    t.after(() => client.kill());
    const player = new Player(client.stdin, client.stdout);
    await player.see(/lobby> /);
    await player.ask(`name ${name}`, /Your name is/);
    return player;
  }
  const server = {
    restart: async (signal) => (await stop(signal)) && launch(server.port),

    /** For a server that stops by itself. Gives the status with which it did. */
    async startAgain() {
      const status = child.exitCode ?? (await once(child, "exit"))[0];
      await launch(server.port);
      return status;
    },

    /** The link that start-up would give to the browser. */
    async panelLink() {
      const file = join(folder, "test.db.panel");
      for (let waited = 0; waited < PATIENCE_MS && !existsSync(file); waited += 10) await sleep(10);
      return readFileSync(file, "utf8");
    },

    /** A player who is like nc. `from` is a loopback address. */
    async join(name, from = "127.0.0.1") {
      const socket = connect({ host: "127.0.0.1", port: server.telnetPort, localAddress: from });
      socket.on("error", () => {});
      t.after(() => socket.destroy());
      const player = new Player(socket, socket);
      await player.ask(`name ${name}`, /For Korean[\s\S]*Your name is/);
      return Object.assign(player, { drop: () => socket.destroy() });
    },

    async host() {
      const host = await server.join("Boss");
      await host.ask(`host ${HOST_KEY}`, /You are the host/);
      return host;
    },

    /** The real telnet. */
    telnet: (name) => realClient(name, "telnet", ["127.0.0.1", `${server.telnetPort}`]),

    /** The real OpenSSH, with no file of the user's own. */
    ssh(name) {
      const known = `UserKnownHostsFile=${join(folder, "known_hosts")}`;
      const options = [known, "StrictHostKeyChecking=accept-new", "PubkeyAuthentication=no"];
      const args = ["-F", "none", "-T", "-p", `${server.sshPort}`];
      return realClient(name, "ssh", [...args, ...options.map((one) => `-o${one}`), "127.0.0.1"]);
    },
  };
  await launch(0);
  t.after(async () => {
    await stop();
    rmSync(folder, { recursive: true });
  });
  return server;
}

/**
 * A game of ultimate that X wins with boards 7, 5 and 3. After 36 moves O has board 9, board 1 is
 * full, and X may play on any other.
 */
export const ULTIMATE = [
  78, 81, 13, 35, 52, 28, 89, 93, 39, 97, 77, 71, 11, 17, 79, 95, 53, 31, 14, 41, 18, 85, 51, 16,
  61, 12, 29, 66, 67, 19, 86, 69, 88, 82, 21, 15, 32, 26, 65, 33, 37, 46, 63, 36, 84, 43, 38,
];

export const SECRETS = Array.from({ length: 900 }, (_, n) => `${n + 100}`).filter(
  (number) => new Set(number).size === 3,
);

function fits(secret, { guess, strikes, balls }) {
  const digits = [...guess];
  return (
    digits.filter((digit, place) => secret[place] === digit).length === strikes &&
    digits.filter((digit) => secret.includes(digit)).length === strikes + balls
  );
}

/** The secrets that would give each of these guesses its strikes and balls, lowest first. */
export const fitting = (clues) => SECRETS.filter((one) => clues.every((clue) => fits(one, clue)));

/** A baseball player who always guesses the lowest number that could still be the secret. */
export class Batter {
  #clues;

  /** `clues` are those of any innings that were played before. */
  constructor(clues = []) {
    this.#clues = [...clues];
  }

  get guess() {
    return fitting(this.#clues)[0];
  }

  learn(strikes, balls) {
    this.#clues.push({ guess: this.guess, strikes, balls });
  }
}

/** Has a player like nc find the number in a game of baseball that has begun. */
export async function solve(player) {
  for (const batter = new Batter(); ; ) {
    const { guess } = batter;
    const [, strikes = 0, balls = 0] = await player.ask(
      guess,
      RegExp(`${guess}: (?:out|(\\d) strikes?, (\\d))`),
    );
    if (strikes === "3") return;
    batter.learn(Number(strikes), Number(balls));
  }
}
