// A contest through an outage of the Wi-Fi and a restart of the server, as phones and the wall see it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, device, homeRun, LAPTOP, nameIs, player, see, swing, tap } from "./browser.js";
import { startServer, startWifi } from "./server.js";

const NO_BREAKS = "contest.break_seconds = 0\ngames.innings = 13";

const wallOf = async (t, server) => (await device(t, server, LAPTOP)).open("/screen");
const guesses = (page) => page.locator(".innings li .guess:nth-child(2) .lamps");
const gone = (page, selector) => page.locator(selector).waitFor({ state: "detached" });

async function secondsOn(clock) {
  const [minutes, seconds] = (await clock.textContent()).split(":").map(Number);
  return minutes * 60 + seconds;
}

/** The two pages of a new game of tic-tac-toe, with whoever moves first in front. */
async function inTurnOrder(pages) {
  for (const page of pages) await page.locator(".turn").waitFor();
  return (await pages[0].locator(".turn.mine").count()) ? pages : [pages[1], pages[0]];
}

/** They take turns at those cells. */
async function play(pages, cells) {
  for (const [index, number] of cells.entries()) {
    const page = pages[index % 2];
    await page.locator(".turn.mine").waitFor();
    await cell(page, number).and(page.locator("[aria-disabled=false]")).press("Enter");
    await gone(page, ".turn.mine");
  }
}

const OUTAGES = {
  silent: (wifi) => wifi.silence(),
  "with resets": (wifi) => {
    wifi.cut();
    wifi.reset();
  },
};

for (const [kind, begin] of Object.entries(OUTAGES)) {
  test(`an outage pauses the contest, and costs no game and no time (${kind})`, async (t) => {
    const server = await startServer(t, `${NO_BREAKS}\ngames.grace_seconds = 20`);
    const wifi = await startWifi(t, server);
    const [host, wall] = [await server.host(), await wallOf(t, server)];
    const phones = [await player(t, wifi, "Ann"), await player(t, wifi, "Bob")];
    await host.ask("contest knockout tictactoe 1 seconds=40\nstart all", /begins/);
    const [x, o] = await inTurnOrder(phones);
    await play([x, o], [1, 4]);
    const clock = x.locator(".to-move .clock");
    await x.locator(".turn.mine").waitFor();
    const before = await secondsOn(clock);

    begin(wifi);
    await see(wall, "Many are offline");
    // The page's own clock runs on while it is offline, and so has to be put right.
    await clock.filter({ hasText: /0:2\d/ }).waitFor();
    await see(x, "Offline");
    await see(x, "If most players are offline, the contest waits");
    wifi.restore();
    await Promise.all([wall, x, o].map((page) => see(page, /We play on in [1-5]/)));
    await see(wall, /We play on in [12]/);
    await gone(x, ".banner.paused");
    await clock.filter({ hasText: /0:(3[2-9]|40)/ }).waitFor();
    assert.ok((await secondsOn(clock)) >= before - 8);

    await play([x, o], [2, 5, 3]);
    const winner = await x.locator("header .name").textContent();
    await see(wall.locator(".podium .place-1"), winner);
  });
}

for (const signal of ["SIGKILL", "SIGINT"]) {
  test(`after a restart guests wait for the host, and find their games (${signal})`, async (t) => {
    const server = await startServer(t, NO_BREAKS);
    const wall = await wallOf(t, server);
    const [ann, bob] = [await player(t, server, "Ann"), await player(t, server, "Bob")];
    const host = await server.host();
    // With no break, the next round would replace the last guess before it could be read.
    await host.ask("contest derby 2 manual\nstart all", /begins/);
    await Promise.all([homeRun(ann), homeRun(bob)]);
    await see(wall, "The host will start the next round");
    host.send("next");
    for (const page of [ann, bob]) await see(page, "Round 2 of 2");
    await swing(ann, "012");
    // A game is saved within two seconds, which the round's clock measures.
    const saved = (await secondsOn(wall.locator(".clock"))) - 4;
    await wall.waitForFunction((most) => {
      const [minutes, seconds] = document.querySelector(".clock").textContent.split(":");
      return minutes * 60 + Number(seconds) <= most;
    }, saved);
    const scores = await wall.locator(".leaders .score").allTextContents();
    assert.equal(scores.length, 2);

    await server.restart(signal);
    for (const page of [wall, ann, bob]) await see(page, "The server was restarted. The points");
    await bob.reload();
    await see(bob, "Waiting for the host");
    await nameIs(ann, "Ann");
    await nameIs(bob, "Bob");
    // The table's rows are in the order of the names, and the leaders were in that of their points.
    const kept = await wall.locator(".rows .score").allTextContents();
    assert.deepEqual(kept.sort(), scores.sort());
    for (const page of [wall, ann, bob]) {
      assert.equal(await page.locator(".podium").count(), 0);
      assert.doesNotMatch(await page.locator("body").innerText(), /ended|afresh|Be the first/i);
    }

    const newHost = await server.host();
    newHost.send("contest continue");
    for (const page of [wall, ann, bob]) await see(page, "Round 2 of 2");
    await guesses(ann).waitFor();
    await homeRun(ann);
    await swing(bob, "012");
    // The podium would replace Bob's last guess before it could be read, so the host ends it.
    newHost.send("next");
    for (const page of [wall, ann, bob]) await page.locator(".podium").waitFor();
  });
}

test("a page that was away while the host continued finds its game too", async (t) => {
  const server = await startServer(t, NO_BREAKS);
  const wifi = await startWifi(t, server);
  const phones = [await player(t, wifi, "Ann"), await player(t, server, "Bob")];
  await (await server.host()).ask("contest swiss tictactoe 1\nstart all", /begins/);
  const [x, o] = await inTurnOrder(phones);
  await play([x, o], [1, 4]);
  wifi.cut();
  await server.restart("SIGINT");
  await see(phones[1], "Waiting for the host");
  (await server.host()).send("contest continue");
  await see(phones[1], /Ann is offline, and has \d+ s to come back/);
  await see(phones[0], "Offline");
  wifi.restore();
  await gone(phones[0], ".banner.offline");
  await x.locator(".to-move .clock").waitFor();
  await play([x, o], [2, 5, 3]);
  await see(x, "Your place: 1 of 2");
});

test("a pupil who plays alone while the contest waits is called back to it", async (t) => {
  const server = await startServer(t, NO_BREAKS);
  const host = await server.host();
  await host.ask("class 3-1\nenrol Ann\nroll", /0 of 1 here/);
  const page = await (await device(t, server)).open();
  await tap(page, page.locator(".pupils button"));
  await tap(page, page.locator("dialog .primary"));
  await nameIs(page, "Ann");
  await host.ask("contest derby 2\nstart all", /begins/);
  await see(page, "Round 1 of 2");
  await swing(page, "012");
  await server.restart("SIGINT");
  await see(page, "Waiting for the host");
  await tap(page, page.locator("[data-game=baseball] .face"));
  await swing(page, "034");
  (await server.host()).send("contest continue");
  await see(page, "Round 1 of 2");
  await page.locator(".innings", { hasText: "012" }).waitFor();
  assert.doesNotMatch(await page.locator(".innings").textContent(), /034/);
});

test("a contest that the host discards after a restart is waited for no longer", async (t) => {
  const server = await startServer(t, NO_BREAKS);
  const [wall, page] = [await wallOf(t, server), await player(t, server, "Ann")];
  await (await server.host()).ask("contest derby\nstart all", /begins/);
  await swing(page, "012");
  await server.restart("SIGINT");
  for (const one of [wall, page]) await see(one, "Waiting for the host");
  (await server.host()).send("stop");
  for (const one of [wall, page])
    await one.getByText("Waiting for the host").waitFor({ state: "detached" });
});

test("a player is told their team, a bye, and that the next round waits for the host", async (t) => {
  const server = await startServer(t, NO_BREAKS);
  const [host, wall] = [await server.host(), await wallOf(t, server)];
  const phones = [];
  for (const name of ["Ann", "Bob", "Cat"]) phones.push(await player(t, server, name));
  await host.ask("contest swiss tictactoe teams=2 manual", /Contest open/);
  await see(wall, "Enough rounds to find a winner · 2 teams");
  await host.ask("start all", /begins/);
  const idle = await Promise.any(phones.map((page) => see(page, "You sit this").then(() => page)));
  await see(idle, /Your team:\s*Team [12]/);
  const pair = await inTurnOrder(phones.filter((page) => page !== idle));
  await pair[0].locator(".to-move .clock").waitFor();
  await play(pair, [1, 4, 2, 5, 3]);
  await see(pair[0], "You win");
  for (const page of [wall, ...phones]) await see(page, "The host will start the next round");
  await tap(idle, "Standings");
  await see(idle.locator("dialog"), "Average");
  await see(idle.locator("dialog .own"), "no game played");
  host.send("next");
  await see(wall, "Round 2 of 2");
  await idle.locator(".turn").waitFor();
});

test("both players of a level match, and the wall, are told what decided it", async (t) => {
  const server = await startServer(t, NO_BREAKS);
  const [host, wall] = [await server.host(), await wallOf(t, server)];
  const phones = [await player(t, server, "Ann"), await player(t, server, "Bob")];
  await host.ask("contest knockout tictactoe 1\nstart all", /begins/);
  for (let game = 0; game < 3; game++) {
    for (const page of phones) await page.getByLabel("Cell 1: free").waitFor();
    const pair = await inTurnOrder(phones);
    await play(pair, [1, 2, 3, 5, 4, 6, 8, 7]);
    await pair[0].locator(".turn.mine").waitFor();
    await cell(pair[0], 9).press("Enter");
  }
  for (const page of [wall, ...phones])
    await see(page, "The final ended level. A level match goes to whoever thought for less time.");
  await see(wall.locator(".match"), "thought faster");
});

test("someone whom the host withdrew is not offered Join until the host enters them", async (t) => {
  const server = await startServer(t);
  const [host, page] = [await server.host(), await player(t, server, "Ann")];
  await host.ask("contest derby", /Contest open/);
  await tap(page, "Join");
  await see(page, "The host will start it");
  host.send("withdraw Ann");
  await see(page, "The host has withdrawn you");
  await page.reload();
  await see(page, "Contest open");
  assert.equal(await page.getByRole("button", { name: "Join" }).count(), 0);
  host.send("enter Ann");
  await see(page, "The host will start it");
});
