// The games on the smallest screens, and in colours that the user has forced.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, goTo, PHONE, player, see, swing, tap } from "./browser.js";
import { cluesOn, tryNumber, wrongNumbers } from "./puzzles.js";
import { startServer } from "./server.js";

const SMALLEST = [
  { width: 568, height: 320 },
  { width: 320, height: 568 },
];

/** The game's controls that cannot be seen whole without scrolling. */
function outOfSight() {
  const main = document.querySelector("main").getBoundingClientRect();
  const isOut = (control) => {
    const { top, right, bottom, left } = control.getBoundingClientRect();
    return top < main.top || bottom > main.bottom + 1 || left < 0 || right > innerWidth;
  };
  return [...document.querySelectorAll("main button")].filter(isOut).map((one) => one.textContent);
}

async function fits(page, name) {
  for (const size of SMALLEST) {
    await page.setViewportSize(size);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/smallest-${name}-${size.width}.png` });
    assert.deepEqual(await page.evaluate(outOfSight), [], `${name} at ${size.width}`);
  }
}

for (const locale of ["en-US", "ko-KR"]) {
  test(`each game fits 568x320 and 320x568 (${locale})`, async (t) => {
    const server = await startServer(t);
    const page = await player(t, server, "Ann", { ...PHONE, locale, reducedMotion: "reduce" });
    const rival = await server.join("Christopher_Lee");
    for (const game of ["race", "duel", "tictactoe", "ultimate"]) {
      rival.send(`challenge Ann ${game}`);
      await page.locator(".offer .primary").press("Enter");
      await page.locator(".turn").waitFor();
      if (game === "race") await swing(page, "012");
      await fits(page, `${game}-${locale}`);
      await rival.ask("resign", /You lose/);
      await page.locator(".result").waitFor();
      await fits(page, `${game}-result-${locale}`);
    }
    await page.locator(".result button").first().press("Enter");
    await page.locator("[data-game=puzzle] button").last().press("Enter");
    for (const wrong of wrongNumbers(await cluesOn(page)).slice(0, 2)) await tryNumber(page, wrong);
    await page.locator(".tools button").first().press("Enter");
    await page.locator(".hint p").waitFor();
    await fits(page, `puzzle-${locale}`);
  });
}

test("a watcher on a small phone can tell two long names apart", async (t) => {
  const server = await startServer(t);
  const [lee, park] = [await server.join("Christopher_Lee"), await server.join("Christopher_Park")];
  await lee.ask("race", /Waiting/);
  await park.ask("race", /Inning 1/);
  const page = await player(t, server, "Ann", { ...PHONE, viewport: SMALLEST[1] });
  await goTo(page, "people");
  await tap(page, page.getByRole("button", { name: /Watch/ }).first());
  const names = page.locator(".seats .who");
  await names.first().waitFor();
  const isWhole = (all) => all.map((name) => name.scrollWidth <= name.clientWidth);
  assert.deepEqual(await names.evaluateAll(isWhole), [true, true]);
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/long-names.png` });
});

test("in forced colours, ultimate keeps its grid and shows where to play", async (t) => {
  const server = await startServer(t);
  const page = await player(t, server, "Ann", { ...PHONE, forcedColors: "active" });
  const bob = await server.join("Bob");
  await bob.ask("ultimate", /Waiting/);
  await tap(page, /Bob is waiting/);
  await bob.see(/You play X/);
  bob.send("53");
  await see(page, "Your turn");
  const colour = (box) => box.evaluate((one) => getComputedStyle(one).backgroundColor);
  const lines = page.locator('[data-board="1"]');
  const colours = await Promise.all([lines, cell(page, 11), cell(page, 31)].map(colour));
  assert.equal(new Set(colours).size, 3, `${colours}`);
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/forced-colours.png` });
});
