// The third way of docs/afar.md, with its own settings: real proxies with TLS, on loopback.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { cell, device, LAPTOP, PHONE, saveName, see, tap } from "./browser.js";
import { BINARY, HOST_NAME, Transcript } from "./server.js";

const GUIDE = readFileSync(new URL("../../docs/afar.md", import.meta.url), "utf8");
const fromGuide = (kind) => GUIDE.split(`\`\`\`${kind}\n`)[1].split("```")[0];

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

async function untilListening(port) {
  for (let tries = 0; tries < 600; tries++) {
    const socket = connect(port, "127.0.0.1");
    const isThere = await once(socket, "connect").catch(() => false);
    socket.destroy();
    if (isThere) return;
    await sleep(50);
  }
  assert.fail(`nothing listens on ${port}`);
}

/** Each gives its file of settings, and how it is run. Only names, ports and paths are changed. */
const PROXIES = {
  caddy(port, folder) {
    const address = `${HOST_NAME}:${port} {\n\tbind 127.0.0.1\n\ttls cert.pem key.pem`;
    const site = fromGuide("caddyfile").replace("club.example.org {", address);
    const quiet = "{\n\tadmin off\n\tauto_https off\n}\n";
    return [quiet + site, ["run", "--adapter", "caddyfile", "--config", join(folder, "proxy")]];
  },
  nginx(port, folder) {
    const site = fromGuide("nginx")
      .replace("listen 443", `listen 127.0.0.1:${port}`)
      .replace(/\S*fullchain.pem/, "cert.pem")
      .replace(/\S*privkey.pem/, "key.pem");
    const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    const own = paths.map((kind) => `${kind}_temp_path ${folder}/temp;`).join(" ");
    const alone = "daemon off; master_process off; pid pid; events {}";
    const whole = `${alone} http { access_log off; ${own} ${site} }`;
    return [whole, ["-p", folder, "-c", "proxy", "-e", "stderr"]];
  },
};

/** `change` may spoil dugout's settings. It all ends with the test `t`. */
async function startBehind(t, proxy, change = (settings) => settings) {
  const folder = mkdtempSync(join(tmpdir(), "dugout-"));
  const running = [];
  t.after(async () => {
    for (const child of running) if (child.kill()) await once(child, "exit");
    rmSync(folder, { recursive: true });
  });
  const env = { PATH: `${process.env.PATH}:/usr/sbin`, HOME: folder };
  const run = (program, args) =>
    running[running.push(spawn(program, args, { cwd: folder, env })) - 1];

  const port = await freePort();
  const settings = fromGuide("toml")
    .replaceAll(/127\.0\.0\.1:\d+/g, "127.0.0.1:0")
    .replace("club.example.org", `${HOST_NAME}:${port}`);
  writeFileSync(join(folder, "config.toml"), change(settings));
  const dugout = run(BINARY, ["--public"]);
  const log = new Transcript(dugout.stderr);
  const [, web] = await new Transcript(dugout.stdout).see(/Web on http:\/\/(.*)\//);

  const certificate = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj";
  const name = [`/CN=${HOST_NAME}`, "-addext", `subjectAltName=DNS:${HOST_NAME}`];
  execFileSync("openssl", [...certificate.split(" "), ...name], { cwd: folder, stdio: "ignore" });
  const [file, args] = PROXIES[proxy](port, folder);
  writeFileSync(join(folder, "proxy"), file.replace("127.0.0.1:8023", web));
  run(proxy, args).stderr.resume();
  await untilListening(port);

  const link = `https://${HOST_NAME}:${port}/`;
  async function open(url, options = PHONE) {
    const { context, faults } = await device(t, { port }, { ...options, ignoreHTTPSErrors: true });
    const page = await context.newPage();
    await page.goto(url);
    return Object.assign(page, { faults });
  }
  return { link, open, log, key: /key = "(.*)"/.exec(settings)[1] };
}

for (const proxy of Object.keys(PROXIES)) {
  test(`two friends, the projector and the host get in through ${proxy}`, async (t) => {
    const { link, open, log, key } = await startBehind(t, proxy);
    // A client's own header must not be believed.
    const lying = { ...PHONE, extraHTTPHeaders: { "X-Forwarded-For": "203.0.113.66" } };
    const ann = await open(link, lying);
    await saveName(ann, "Ann");
    await tap(ann, "Invite a friend");
    await tap(ann, "Tic-tac-toe");
    const invitation = await ann.locator("dialog input").inputValue();
    assert.ok(invitation.startsWith(`${link}?friend=`), invitation);
    await tap(ann, "Close");
    const bob = await open(invitation);
    await tap(bob, "Accept");
    await tap(ann, cell(ann, 5).and(ann.locator("[aria-disabled=false]")));
    await cell(bob, 5).and(bob.locator(".last")).waitFor();

    const wall = await open(`${link}screen`, LAPTOP);
    await wall.getByAltText(`QR code for ${link}`).waitFor();
    const host = await open(`${link}host`, LAPTOP);
    await host.locator("input[type=password]").fill(key);
    await host.keyboard.press("Enter");
    await see(host.locator(".roster"), "Ann");
    assert.doesNotMatch(log.text, /WARN|203\.0\.113\.66/);
  });
}

test("without web.link, the page and the log say what nginx needs", async (t) => {
  const forget = (settings) => settings.replace(/^link = .*/m, "");
  const { link, open, log } = await startBehind(t, "nginx", forget);
  const page = await open(link);
  await see(page, "If dugout is behind a proxy, set web.link");
  await log.see(/WARN .*set web\.link/);
  assert.match(page.faults.splice(0).join(), /403/);
});
