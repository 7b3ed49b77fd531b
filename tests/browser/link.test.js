// Playing over a link that stalls or breaks, and with a clock that cannot be trusted.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { goTo, player, see, swing, tap } from "./browser.js";
import { startServer } from "./server.js";
import { startWifi } from "./wifi.js";

/** Ann, on the page, has seat 0 against Bob. */
async function paired(t, card, game, link) {
  const server = await startServer(t);
  const wifi = await startWifi(t, server, link);
  const [page, bob] = [await player(t, wifi, "Ann"), await server.join("Bob")];
  await tap(page, card);
  await see(page, "Waiting for an opponent");
  bob.send(game);
  await page.locator(".turn.mine").waitFor();
  return { wifi, page, bob };
}

async function ownSeconds(page) {
  const [minutes, seconds] = (await page.getByRole("timer").first().textContent()).split(":");
  return minutes * 60 + Number(seconds);
}

const ownGuesses = (page) =>
  page.locator(".innings li .guess:nth-child(2) .plates").allTextContents();

test("a guess whose answer is lost shows as on its way, and is played once", async (t) => {
  const { wifi, page, bob } = await paired(t, /^Baseball race/, "race");
  wifi.silence({ toServer: false });
  await page.keyboard.type("012\n");
  await see(page, "Your move is on its way");
  await bob.ask("345", /Inning 2/);
  wifi.reset();
  await see(page, "Offline");
  assert.equal(await page.locator(".sending .plates").textContent(), "012");
  wifi.restore();
  await see(page, "Inning 2 of 11");
  await swing(page, "678");
  assert.deepEqual(await ownGuesses(page), ["012", "678"]);
  assert.equal(await page.locator("output").textContent(), "   ");
  assert.equal(await page.locator(".toast.bad").count(), 0);
});

test("in a long silence the clock runs on, and a move that never arrived is sent again", async (t) => {
  const { wifi, page, bob } = await paired(t, /^Tic-tac-toe/, "1");
  wifi.cut();
  await tap(page, "Cell 5: free");
  await page.locator('[data-cell="5"].sending .mark').waitFor();
  await see(page, "Offline");
  const whenNoticed = await ownSeconds(page);
  await page.waitForFunction((before) => {
    const [minutes, seconds] = document.querySelector("[role=timer]").textContent.split(":");
    return minutes * 60 + Number(seconds) <= before - 2;
  }, whenNoticed);
  await see(page, "Your move is on its way");
  wifi.restore();
  await bob.see(/X plays 5/);
  await page.getByRole("button", { name: "Cell 5: X" }).waitFor();
});

test("a clock that was held up on the way is put right", async (t) => {
  const { wifi, page, bob } = await paired(t, /^Tic-tac-toe/, "1");
  await tap(page, "Cell 5: free");
  await see(page, "Waiting for Bob");
  wifi.silence();
  await bob.ask("1", /O plays 1/);
  const began = performance.now();
  // The stall itself, which is too short for the page to give its connection up.
  await sleep(6500);
  wifi.restore();
  await see(page, "Your turn");
  // A clock that began when the news came would stay six seconds too long for good.
  const excess = async () => (await ownSeconds(page)) - (120 - (performance.now() - began) / 1000);
  while ((await excess()) > 3) assert.ok(performance.now() - began < 30_000);
});

test("the device's clock changes no countdown, and signs nobody out", async (t) => {
  const { wifi, page } = await paired(t, /^Tic-tac-toe/, "1");
  for (const minutes of [2, 600, -600]) {
    await page.evaluate((by) => {
      window.trueNow ??= Date.now;
      Date.now = () => window.trueNow() + by * 60_000;
    }, minutes);
    const before = await ownSeconds(page);
    // Drawing the page again reads the clocks again.
    await goTo(page, "me");
    await goTo(page, "play");
    const after = await ownSeconds(page);
    assert.ok(after <= before && after > 0, `${before} became ${after}`);
    wifi.reset();
    await see(page, "Offline");
    await page.locator('[data-cell="5"][aria-disabled=false]').waitFor();
  }
  assert.equal(await page.locator("header .name").textContent(), "Ann");
});

test("a secret that is typed again while it is on its way is never shown", async (t) => {
  const { wifi, page, bob } = await paired(t, /^Baseball duel/, "duel");
  bob.send("935");
  await see(page, "ready");
  wifi.silence();
  await page.keyboard.type("472\n");
  await see(page, "Your secret is on its way");
  await page.keyboard.type("472");
  wifi.restore();
  await see(page, "Inning 1 of 11");
  assert.equal(await page.locator("output").textContent(), "   ");
  assert.doesNotMatch(await page.evaluate(() => sessionStorage.getItem("dugout.memo")), /472/);
});

test("a reconnection leaves a player on the tab that they are reading", async (t) => {
  const { wifi, page, bob } = await paired(t, /^Tic-tac-toe/, "1", { roundTripMs: 100 });
  await goTo(page, "records");
  wifi.reset();
  await bob.see(/Ann is back/);
  await page.locator(".banner.offline").waitFor({ state: "detached" });
  await page.locator(".turn-bar.mine").waitFor();
  assert.equal(new URL(page.url()).hash, "#records");
});
