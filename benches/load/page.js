// Opens the player's page in Chromium over a slow link, twice for each new visitor.

import { launchChromium } from "../../tests/browser/chromium.js";
import { HOST_NAME, startServer } from "../../tests/browser/server.js";
import { startWifi } from "../../tests/browser/wifi.js";

const VISITORS = 9;
const LINK = { bitsPerSecond: 1_000_000, roundTripMs: 200 };

const endings = [];
const untilDone = { after: (ending) => endings.push(ending) };

/** It is usable once the games are drawn and the greeting's last answer, the code, has come. */
async function visit(context, wifi) {
  const page = await context.newPage();
  const isCode = ({ payload }) => payload.includes('"event":"code"');
  const greeted = new Promise((resolve) => {
    page.on("websocket", (socket) => resolve(socket.waitForEvent("framereceived", isCode)));
  });
  const bytesBefore = wifi.bytes();
  const requestsBefore = wifi.requests.length;
  const start = performance.now();
  await page.goto(`http://${HOST_NAME}:${wifi.port}/`, { waitUntil: "commit" });
  await page.waitForFunction(() => document.querySelector(".game-card") !== null);
  await greeted;
  const seconds = (performance.now() - start) / 1000;
  await page.close();
  // No connection is left open for the next visit.
  wifi.reset();
  const requests = wifi.requests.length - requestsBefore;
  return { seconds, kilobytes: (wifi.bytes() - bytesBefore) / 1000, requests };
}

function row(name, visits) {
  const sorted = (field) => visits.map((one) => one[field]).sort((a, b) => a - b);
  const [seconds, kilobytes, requests] = ["seconds", "kilobytes", "requests"].map(sorted);
  const middle = Math.floor(visits.length / 2);
  const times = [seconds[middle], seconds.at(-1)].map((time) => time.toFixed(2));
  return `| ${name} | ${times.join(" | ")} | ${kilobytes.at(-1).toFixed(1)} | ${requests.at(-1)} |`;
}

try {
  const wifi = await startWifi(untilDone, await startServer(untilDone), LINK);
  const browser = await launchChromium();
  untilDone.after(() => browser.close());
  const first = [];
  const second = [];
  for (let visitor = 0; visitor < VISITORS; visitor++) {
    const context = await browser.newContext({ locale: "ko-KR", isMobile: true });
    first.push(await visit(context, wifi));
    second.push(await visit(context, wifi));
    await context.close();
  }
  console.log("| Visit | Usable, s: median | worst | kB both ways, at most | Requests |");
  console.log(`|---|---|---|---|---|\n${row("first", first)}\n${row("second", second)}`);
} finally {
  for (const ending of endings.reverse()) await ending();
}
