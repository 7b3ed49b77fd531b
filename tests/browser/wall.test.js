// The projector, left alone on a wall: its remote, its clock, lost requests, and long texts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { device, LAPTOP, see, tap } from "./browser.js";
import { solve, startServer } from "./server.js";

const LONG_NAMES = [
  "Christopher_Lee",
  "Christopher_Park",
  "가나다라마바사아자차카타파하가나",
  "W".repeat(16),
];
const TEXTS = "h1, .banner, .names li, .who, .step, .side > span";

/** A projector with three pages of names. */
async function crowdedWall(t) {
  const server = await startServer(t);
  for (let n = 1; n <= 50; n++) await server.join(`Kid${n}`);
  const laptop = await device(t, server, LAPTOP);
  const screen = await laptop.open("/screen");
  await see(screen, "/ 3");
  return screen;
}

/** Runs in the page. Each text that leaves its box or the window, or is too small for a wall. */
function unreadable(selector) {
  const isUnreadable = (box) => {
    const range = document.createRange();
    range.selectNodeContents(box);
    const text = range.getBoundingClientRect();
    const size = Number.parseFloat(getComputedStyle(box).fontSize);
    const isInside = (outer) => {
      const { left, right, top, bottom } = outer.getBoundingClientRect();
      const fitsAcross = text.left >= left - 1 && text.right <= right + 1;
      return fitsAcross && text.top >= top - size / 2 && text.bottom <= bottom + size / 2;
    };
    return size < 13 || !isInside(box) || !isInside(box.closest(".slide, .wall"));
  };
  return [...document.querySelectorAll(selector)]
    .filter(isUnreadable)
    .map((box) => box.textContent);
}

async function assertReadable(screen, selector) {
  await screen.locator(selector).first().waitFor();
  assert.deepEqual(await screen.evaluate(unreadable, TEXTS), []);
}

test("a presenter's remote turns the pages, blanks the wall and fills the screen", async (t) => {
  const screen = await crowdedWall(t);
  await tap(screen, "Hold this page");
  await screen.locator("main").click();
  let page = Number((await screen.locator(".pages").textContent())[0]);
  const forward = ["PageDown", "ArrowRight", "ArrowDown", "Space"];
  for (const key of [...forward, "PageUp", "ArrowLeft", "ArrowUp"]) {
    await screen.keyboard.press(key);
    page = ((page + (forward.includes(key) ? 0 : 1)) % 3) + 1;
    assert.equal(await screen.locator(".pages").textContent(), `${page} / 3 ›`, key);
  }
  await screen.keyboard.press(".");
  await see(screen, "The page is hidden");
  assert.doesNotMatch(await screen.locator("body").innerText(), /Kid/);
  await screen.keyboard.press("PageDown");
  assert.equal(await screen.locator(".pages").textContent(), `${page} / 3 ›`);
  await screen.keyboard.press("F5");
  await screen.waitForFunction(() => document.fullscreenElement !== null);
});

test("the pages come round though the computer's clock is put back", async (t) => {
  const screen = await crowdedWall(t);
  await screen.evaluate(() => {
    const now = Date.now;
    Date.now = () => now() - 3_600_000;
  });
  const before = await screen.locator(".pages").textContent();
  await screen.locator(".pages", { hasNotText: before }).waitFor();
});

test("the projector keeps its computer awake, also after it was hidden", async (t) => {
  const laptop = await device(t, await startServer(t), LAPTOP);
  await laptop.context.addInitScript(() => {
    window.wakeLocks = [];
    if (isSecureContext) navigator.wakeLock.request = async (type) => window.wakeLocks.push(type);
  });
  const screen = await laptop.open("/screen", "localhost");
  await see(screen, "Be the first");
  for (const hidden of [true, false]) {
    await screen.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
  assert.deepEqual(await screen.evaluate(() => window.wakeLocks), ["screen", "screen"]);
});

test("the link and its QR code come though requests are reset or never answered", async (t) => {
  const server = await startServer(t);
  const laptop = await device(t, server, LAPTOP);
  const seen = [];
  for (const path of [/join\.json/, /qr\.svg/]) {
    const fates = ["reset", "silence"];
    await laptop.context.route(path, (route) => {
      const fate = fates.shift();
      seen.push(fate);
      if (fate === "reset") return route.abort("connectionreset");
      if (fate !== "silence") return route.continue();
    });
  }
  const screen = await laptop.open("/screen");
  await screen.waitForFunction(() => document.querySelector(".join img")?.naturalWidth > 0);
  await see(screen, `:${server.port}`);
  assert.equal(seen.filter(Boolean).length, 4);
});

for (const locale of ["en-US", "ko-KR"]) {
  test(`long names, many points and a long pause text can all be read (${locale})`, async (t) => {
    const server = await startServer(
      t,
      "games.innings = 13\ncontest.break_seconds = 0\nlimits.lines_per_second = 0",
    );
    const laptop = await device(t, server, { ...LAPTOP, locale, reducedMotion: "reduce" });
    const screen = await laptop.open("/screen");
    const look = async (name, selector) => {
      if (process.env.SCREENSHOTS) {
        await screen.locator(selector).first().waitFor();
        await screen.screenshot({ path: `${process.env.SCREENSHOTS}/wall-${name}-${locale}.png` });
      }
      await assertReadable(screen, selector);
    };
    await screen.locator(".wall").waitFor();
    const host = await server.host();
    const crowd = [];
    for (const name of [...LONG_NAMES, "Ann", "Bob", "Cat", "Dan"])
      crowd.push(await server.join(name));
    await look("names", ".names li:nth-child(9)");

    await host.ask("contest knockout ultimate 1\nstart all", /begins/);
    await screen.locator("footer [aria-pressed]").click();
    await look("bracket", ".bracket");
    const sentence =
      locale === "en-US" ? "Put your phones down and look up. " : "휴대폰을 내려놓고 앞을 보세요. ";
    const text = `${sentence.repeat(20).slice(0, 199)}!`;
    await host.ask(`pause ${text}`, /Paused/);
    await see(screen, text);
    await look("pause", ".bracket");
    await screen.keyboard.press("PageDown");
    await look("table", ".rows");
    await host.ask("unpause", /Play on/);
    for (const player of crowd.slice(1).reverse())
      await player.ask("withdraw", /You have left the contest|Contest over/);
    await look("bracket-final", ".honours + .slide .bracket");

    await host.ask("contest derby 6", /Contest open/);
    const finalists = crowd.slice(0, 3);
    for (const player of finalists) await player.ask("join", /You joined/);
    host.send("start");
    for (let round = 1; round <= 6; round++)
      await Promise.all(finalists.map((one) => one.see(/Round \d of/).then(() => solve(one))));
    await look("podium", ".podium .step small:text-matches('^[0-9][0-9]')");
  });
}

test("a champion who is forgotten leaves the score in the bracket, and no bye", async (t) => {
  const server = await startServer(t, "contest.break_seconds = 0");
  const screen = await (await device(t, server, LAPTOP)).open("/screen");
  const [host, ann, bob] = [
    await server.host(),
    await server.join("Ann"),
    await server.join("Bob"),
  ];
  await host.ask("contest knockout tictactoe 1", /Contest open/);
  for (const player of [ann, bob]) await player.ask("join", /You joined/);
  host.send("start");
  await bob.see(/You play [XO]/);
  await bob.ask("resign", /Contest over/);
  await ann.see(/Contest over/);
  await ann.ask("forget\nforget", /deleted/);
  await screen.locator(".match .won", { hasText: "(forgotten)" }).waitFor();
  assert.deepEqual(await screen.locator(".match .side b").allTextContents(), ["2", "0"]);
  assert.equal(await screen.locator(".match .empty").count(), 0);
});

test("the wall says so while results are not saved, and no longer", async (t) => {
  const server = await startServer(t);
  const laptop = await device(t, server, LAPTOP);
  let unsaved = true;
  await laptop.context.routeWebSocket(/ws$/, (page) => {
    page.connectToServer().onMessage((text) => {
      const event = JSON.parse(text);
      page.send(event.event === "scoreboard" ? JSON.stringify({ ...event, unsaved }) : text);
    });
  });
  const screen = await laptop.open("/screen");
  await see(screen, "not saved yet");
  unsaved = false;
  await server.join("Ann");
  await screen.getByText("not saved yet").waitFor({ state: "detached" });
});
