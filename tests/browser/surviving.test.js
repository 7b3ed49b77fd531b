// What a real phone and a shared computer do to a page.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cell,
  device,
  goTo,
  lastingCode,
  nameIs,
  playedBefore,
  player,
  see,
  swing,
  tap,
} from "./browser.js";
import { startServer } from "./server.js";
import { startWifi } from "./wifi.js";

/** Ann, on the page, is X and has played 5. Bob has answered with 1. */
async function midGame(t, server, way = server) {
  const [page, bob] = [await player(t, way, "Ann"), await server.join("Bob")];
  await tap(page, /^Tic-tac-toe/);
  await see(page, "Waiting for an opponent");
  await bob.ask("1", /You play O/);
  await tap(page, "Cell 5: free");
  await bob.see(/X plays 5/);
  await bob.ask("1", /O plays 1/);
  await page.getByRole("button", { name: "Cell 1: O" }).waitFor();
  return [page, bob];
}

async function playsOn(page, bob, number) {
  await tap(page, `Cell ${number}: free`);
  await bob.see(RegExp(`X plays ${number}`));
}

/** Keeps the `nth` such line from the server, and gives the function that lets it through. */
async function holdBack({ context }, held, nth = 1) {
  let letThrough;
  let count = 0;
  const isThrough = new Promise((resolve) => (letThrough = resolve));
  await context.routeWebSocket(/ws$/, (near) => {
    const far = near.connectToServer();
    near.onMessage(async (line) => {
      if (line === held && ++count === nth) await isThrough;
      far.send(line);
    });
  });
  return letThrough;
}

test("a reload and Back return to the same name and game", async (t) => {
  const [page, bob] = await midGame(t, await startServer(t));
  await page.reload();
  await playsOn(page, bob, 2);
  await bob.ask("8", /O plays 8/);
  await page.goto(new URL("/qr.svg", page.url()).href);
  await bob.see(/The connection to Ann dropped/);
  await page.goBack({ waitUntil: "commit" });
  await playsOn(page, bob, 3);
  await bob.ask("who", /Players here: 2/);
});

test("a guest keeps notes, a record and a name that the host gave across a reload", async (t) => {
  const server = await startServer(t);
  const [host, page] = [await server.host(), await player(t, server, "Ann")];
  await host.ask("rename Ann Mina\nnames off", /Only the host/);
  await tap(page, /^Number baseball/);
  await swing(page, "012");
  await tap(page, "Note on 3: none");
  await page.reload();
  await page.getByRole("button", { name: "Note on 3: ruled out" }).waitFor();
  await tap(page, "Resign");
  await tap(page, "Resign");
  await see(page, "You lose");
  await goTo(page, "records");
  await page.reload();
  await nameIs(page, "Mina");
  await tap(page, "My games");
  await see(page, "0W 0D 1L");
});

test("Wi-Fi that dies without a word is noticed, said, and recovered from", async (t) => {
  const server = await startServer(t);
  const wifi = await startWifi(t, server);
  const [page, bob] = await midGame(t, server, wifi);
  wifi.cut();
  await see(page, "Offline");
  assert.equal(await cell(page, 2).getAttribute("aria-disabled"), "true");
  wifi.restore();
  await playsOn(page, bob, 2);
  assert.equal(await page.locator(".banner").count(), 0);
});

test("a locked phone whose game ran out meanwhile is shown its end, and keeps its name", async (t) => {
  const server = await startServer(t, "games.grace_seconds = 1");
  const wifi = await startWifi(t, server);
  const [page, bob] = await midGame(t, server, wifi);
  const tab = await page.context().newCDPSession(page);
  await tab.send("Page.setWebLifecycleState", { state: "frozen" });
  wifi.cut();
  wifi.timeOut();
  await bob.see(/You win/);
  wifi.restore();
  await tab.send("Page.setWebLifecycleState", { state: "active" });
  await see(page, "Ann did not come back");
  await nameIs(page, "Ann");
});

test("after a restart of the server a guest has the same name", async (t) => {
  const server = await startServer(t);
  const page = await player(t, server, "Ann");
  await server.restart();
  const bob = await server.join("Bob");
  await tap(page, "Bob");
  await tap(page, "Challenge: Tic-tac-toe");
  await bob.see(/Challenge from Ann/);
});

test("on slow Wi-Fi, a tap counts as soon as there is something to tap", async (t) => {
  const server = await startServer(t);
  const [phone, bob] = [await device(t, server), await server.join("Bob")];
  // The lobby is drawn before this line, the last of the greeting, is answered.
  const letThrough = await holdBack(phone, "code");
  await bob.ask("1", /Waiting/);
  const page = await phone.open();
  await tap(page, /Bob is waiting/);
  letThrough();
  await bob.see(/You play X/);
});

test("a double tap starts one game, and plays once", async (t) => {
  const server = await startServer(t);
  const [page, bob] = [await player(t, server, "Ann"), await server.join("Bob")];
  const sent = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  await page.reload();
  await bob.ask("1", /Waiting/);
  await page.getByRole("button", { name: /Bob is waiting/ }).dblclick();
  await bob.see(/Your turn/);
  await bob.ask("1", /X plays 1/);
  await see(page, "Your turn");
  await cell(page, 9).dblclick();
  await bob.see(/O plays 9/);
  await bob.ask("resign", /You lose/);
  await see(page, "You win!");
  assert.deepEqual(
    sent.filter((line) => /^(move|tictactoe)/.test(line)),
    ["tictactoe", "move 9"],
  );
});

test("the device is asked about only once the page has the code to keep", async (t) => {
  const server = await startServer(t);
  const phone = await device(t, server);
  const code = await lastingCode(await player(t, server, "Ann"));
  const letThrough = await holdBack(phone, "code", 2);
  const page = await phone.open();
  await playedBefore(page, code.toLowerCase());
  await nameIs(page, "Ann");
  assert.equal(await page.locator(".answer").count(), 0);
  letThrough();
  await tap(page, /^Yes, it is mine/);
  await page.close();
  await nameIs(await phone.open(), "Ann");
});

test("a wrong code that is tried during the greeting leaves the player their own", async (t) => {
  const phone = await device(t, await startServer(t));
  const letThrough = await holdBack(phone, "code");
  const page = await phone.open("/#me");
  await playedBefore(page, "AAAAA-AAAAA");
  letThrough();
  await page.locator(".toast.bad").waitFor();
  await tap(page, "Close");
  await tap(page, "Show my code");
  assert.match(await page.locator(".code").textContent(), /^\w{5}-\w{5}$/);
});

test("a tab that slept for half an hour does not wake as its registered player", async (t) => {
  const wifi = await startWifi(t, await startServer(t));
  const page = await player(t, wifi, "Ann");
  await lastingCode(page);
  // To a phone that slept no time has passed. It finds its connection gone, and the server later.
  const later = new Date(Date.now() + 31 * 60_000).toUTCString();
  wifi.editAnswers((head) => head.replace(/^date: .*/m, `date: ${later}`));
  wifi.reset();
  await see(page, "Add my name");
  assert.notEqual(await page.locator("header .name").textContent(), "Ann");
});

test("a second tab takes the player over, and the first waits to be asked", async (t) => {
  const [page, bob] = await midGame(t, await startServer(t));
  // As when a tab is duplicated, this one starts with a copy of the first one's storage.
  const [copy] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => !open("/"))]);
  await see(page, "You are playing in another tab");
  await page.evaluate(() => [
    document.dispatchEvent(new Event("visibilitychange")),
    dispatchEvent(new Event("online")),
  ]);
  await playsOn(copy, bob, 2);
  await bob.ask("8", /O plays 8/);
  await tap(page, "Play here instead");
  await see(copy, "You are playing in another tab");
  await playsOn(page, bob, 3);
});

test("an idle page is asked, and one that stays idle is signed out", async (t) => {
  const page = await (await device(t, await startServer(t, "limits.idle_seconds = 10"))).open();
  await tap(page, page.getByRole("button", { name: "Yes, keep me here" }));
  await see(page, "You were idle for too long");
  assert.equal(await page.evaluate(() => sessionStorage.getItem("dugout.player")), null);
});

test("a reload keeps a place in the queue, and among the watchers", async (t) => {
  const server = await startServer(t);
  const [page, bob] = [await player(t, server, "Ann"), await server.join("Bob")];
  await tap(page, /^Tic-tac-toe/);
  await see(page, "Waiting for an opponent");
  await page.reload();
  await see(page, "Waiting for an opponent");
  await tap(page, "Cancel");
  await bob.ask("2", /Inning 1/);
  await tap(page, /Bob.*Watch/);
  await see(page, "You are watching");
  await page.reload();
  await see(page, "You are watching");
});
