// Getting a page at all: over a bad link, in an old browser, and across an upgrade.

import assert from "node:assert/strict";
import { test } from "node:test";
import { device, goTo, nameIs, player, see, tap } from "./browser.js";
import { startServer } from "./server.js";
import { startWifi } from "./wifi.js";

const PAGES = { "/": "Pick a game", "/screen": "Scan", "/host": "Host key" };

async function throughWifi(t, link, settings) {
  const server = await startServer(t, settings);
  const wifi = await startWifi(t, server, link);
  return { server, wifi, phone: await device(t, wifi) };
}

test("a first visit takes under 70 kB, and a second under 10", async (t) => {
  const { wifi, phone } = await throughWifi(t);
  await see(await phone.open(), "Pick a game");
  const first = wifi.bytes();
  assert.ok(first < 70_000, `${first} bytes`);
  await see(await phone.open(), "Pick a game");
  assert.ok(wifi.bytes() - first < 10_000, `${wifi.bytes() - first} bytes`);
});

for (const how of ["reset", "silence"]) {
  test(`each page that is cut short by a ${how} says so, and comes by itself`, async (t) => {
    const { wifi, phone } = await throughWifi(t);
    const visits = Object.entries(PAGES).map(async ([path, words]) => {
      // The second try fails too.
      for (const bytes of [9000, 4000]) wifi.spoil(RegExp(`^GET ${path}$`), how, bytes);
      const page = await phone.open(path, undefined, { waitUntil: "commit" });
      await see(page, "Please check your Wi-Fi");
      await see(page, "와이파이를 확인해 주세요");
      await see(page, words);
      assert.equal(await page.locator("#notice").isVisible(), false);
    });
    await Promise.all(visits);
    assert.equal(wifi.unusedMishaps(), 0);
  });

  test(`a ${how} of any later request is got over too`, async (t) => {
    const { wifi, phone } = await throughWifi(t);
    for (const request of [/^HEAD/, /^GET \/ws/]) wifi.spoil(request, how);
    await see(await phone.open(), "Pick a game");
    assert.equal(wifi.unusedMishaps(), 0);
  });
}

test("a browser that is too old is told so on each page, in both languages", async (t) => {
  const phone = await device(t, await startServer(t));
  await phone.context.addInitScript(() => delete window.HTMLDialogElement);
  for (const path of Object.keys(PAGES)) {
    const page = await phone.open(path);
    await see(page, "This browser is too old");
    await see(page, "브라우저가 너무 오래되었습니다");
    assert.equal(await page.locator("#app > *").count(), 0);
  }
});

test("after an error in a script, the page says what to do", async (t) => {
  const phone = await device(t, await startServer(t));
  await phone.context.addInitScript(() => {
    if (location.host && !sessionStorage.isMended) window.ResizeObserver = null;
  });
  const page = await phone.open();
  await see(page, "Something went wrong. Please reload.");
  await see(page, "새로고침해 주세요");
  await page.evaluate(() => sessionStorage.setItem("isMended", "yes"));
  await tap(page, /^Reload/);
  await see(page, "Pick a game");

  await page.evaluate(() => void setTimeout(() => null.later));
  await tap(page, /^Close/);
  await page.locator("#notice").waitFor({ state: "hidden" });
  assert.equal(phone.faults.splice(0).length, 2);
});

test("a page says so when only its WebSocket is blocked, and goes on trying", async (t) => {
  const { wifi, phone } = await throughWifi(t);
  for (let tries = 0; tries < 3; tries++) wifi.spoil(/^GET \/ws/, "reset");
  const page = await phone.open();
  await see(page, "something blocks the connection");
  await see(page, "Pick a game");
});

test("a page that is turned away says why, and comes in when there is room", async (t) => {
  const server = await startServer(t, "limits.connections_per_address = 1");
  const first = await player(t, server, "Ann");
  const page = await (await device(t, server)).open();
  await see(page, "Too many connections from your address.");
  await first.close();
  await see(page, "Pick a game");
});

test("no WebSocket is tried until the server answers, since Firefox would then wait", async (t) => {
  const { wifi, phone } = await throughWifi(t);
  const page = await phone.open();
  await see(page, "Pick a game");
  let sockets = 0;
  page.on("websocket", () => sockets++);
  wifi.cut();
  wifi.reset();
  for (let tries = 0; tries < 2; tries++) await page.waitForEvent("requestfailed");
  assert.equal(sockets, 0);
  wifi.restore();
  await page.locator(".banner.offline").waitFor({ state: "detached" });
  assert.equal(sockets, 1);
});

test("an open page loads a new version as it reconnects, and keeps its player and draft", async (t) => {
  const server = await startServer(t);
  const wifi = await startWifi(t, server);
  const page = await player(t, wifi, "Ann");
  await goTo(page, "chat");
  await page.locator("main input").fill("half a sent");
  // As far as the page can tell, it is now from an earlier release.
  await page.evaluate(() => (document.documentElement.dataset.version = "0123456789abcdef"));
  await Promise.all([page.waitForEvent("load"), server.restart()]);
  await nameIs(page, "Ann");
  assert.equal(await page.locator("main input").inputValue(), "half a sent");
  assert.equal(wifi.requests.filter((request) => request === "GET /").length, 2);
});
