// Ultimate tic-tac-toe, by thumb, mouse and keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, goTo, LAPTOP, player, playUltimate, see, tap } from "./browser.js";
import { startServer, ULTIMATE } from "./server.js";

/** The page is X, and Bob is O. */
async function paired(t, options) {
  const server = await startServer(t, "limits.lines_per_second = 0");
  const [page, bob] = [await player(t, server, "Ann", options), await server.join("Bob")];
  await tap(page, /^Ultimate tic-tac-toe/);
  await see(page, "Waiting for an opponent");
  await bob.ask("ultimate", /You play O/);
  await see(page, "Your turn, on any lit board");
  return { server, page, bob };
}

/** All that a screen reader is told of the boards and their cells. */
const labels = (page, scope) =>
  page
    .locator(`${scope} .ultimate [aria-label]`)
    .evaluateAll((all) => all.map((one) => one.ariaLabel));

const boards = async (page) => (await labels(page, "main")).filter((one) => !/cell/.test(one));

const focused = (page) => page.evaluate(() => document.activeElement.dataset.cell);

test("a thumb picks a cell before it plays it, so that a slip costs nothing", async (t) => {
  const { page, bob } = await paired(t);
  const { width, height } = await cell(page, 53).boundingBox();
  assert.ok(Math.min(width, height) >= 32);
  await cell(page, 52).tap();
  await see(page, "This sends your opponent to board 2.");
  await cell(page, 53).tap();
  await see(page, "This sends your opponent to board 3.");
  await page.reload();
  await tap(page, "Play");
  await bob.see(/X plays 53/);

  await bob.ask("7", /O plays 37/);
  await see(page, "Your turn, on board 7");
  assert.equal(await page.locator(".last").getAttribute("aria-label"), "Board 3, cell 7: O");
  await cell(page, 11).tap({ force: true });
  await cell(page, 74).tap();
  await cell(page, 74).tap();
  await bob.see(/X plays 74/);
  assert.deepEqual(bob.text.match(/X plays \d\d/g), ["X plays 53", "X plays 74"]);
});

test("a phone too busy for its timers shows each tap before it takes the next", async (t) => {
  const { page, bob } = await paired(t);
  await page.evaluate(() => Object.assign(window, { setTimeout: () => 0 }) && null);
  const hasDialog = () => page.locator("dialog").evaluate((dialog) => dialog.open);
  await tap(page, "Rules");
  assert.equal(await hasDialog(), true);
  await tap(page, "Close");
  assert.equal(await hasDialog(), false);
  await cell(page, 53).tap();
  await cell(page, 53).tap();
  await bob.see(/X plays 53/);
});

test("digits, arrows and a mouse each play, and every move is spoken", async (t) => {
  const { page, bob } = await paired(t, LAPTOP);
  for (const key of ["9", "Backspace", "5", "3"]) await page.keyboard.press(key);
  await bob.see(/X plays 53/);
  await bob.ask("7", /O plays 37/);
  await page
    .locator("#spoken", { hasText: "O plays board 3, cell 7." })
    .waitFor({ state: "attached" });
  await page.keyboard.press("1");
  await bob.see(/X plays 71/);

  await bob.ask("4", /O plays 14/);
  await see(page, "Your turn, on board 4");
  for (const [key, to] of [
    ["ArrowDown", "41"],
    ["ArrowLeft", "41"],
    ["ArrowUp", "17"],
    ["ArrowDown", "41"],
    ["ArrowRight", "42"],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await focused(page), to, key);
  }
  await page.keyboard.press("Enter");
  await bob.see(/X plays 42/);
  await bob.ask("9", /O plays 29/);
  await see(page, "Your turn, on board 9");
  await page.keyboard.press("ArrowUp");
  assert.equal(await focused(page), "91");
  assert.equal(await page.locator(".ultimate [tabindex='0']").count(), 1);
  await tap(page, "Board 9, cell 5: free");
  await bob.see(/X plays 95/);
});

test("a whole game shows its closed boards and its line, and its replay agrees", async (t) => {
  const { server, page, bob } = await paired(t);
  const watcher = await player(t, server, "Cat");
  await tap(watcher, /Ann vs Bob/);
  await playUltimate(page, bob, 0, 36);
  await see(page, "Your turn, on any lit board");
  assert.deepEqual(await boards(page), [
    "Board 1 is full",
    "Board 2 is in play",
    "Board 3 is in play",
    "Board 4 is in play",
    "Board 5 is won by X",
    "Board 6 is in play",
    "Board 7 is won by X",
    "Board 8 is in play",
    "Board 9 is won by O",
  ]);
  await page.keyboard.press("9");
  await see(page.locator("#toasts"), "Board 9 is won by O");
  const midway = await labels(page, "main");
  await watcher.getByRole("group", { name: "Board 1 is full" }).waitFor();
  assert.deepEqual(await labels(watcher, "main"), midway);
  assert.equal(await page.getByRole("button", { name: "Hint" }).count(), 0);

  await playUltimate(page, bob, 36, ULTIMATE.length);
  await see(page, "X has three boards in a line.");
  await see(watcher, "Ann wins!");
  assert.equal(await watcher.locator(".stroke path").getAttribute("d"), "M2 0L0 2");
  const atTheEnd = await labels(page, "main");
  await tap(page, "Review");
  await see(page, "The chances are estimates");
  await see(page, /Your move \d+ \(board \d, cell \d\) took your chances from \d+% to \d+%/);
  const first = page.locator(".mistakes > li").first();
  assert.equal(await first.locator(".regretted .mark.X, .hinted").count(), 2);
  await tap(page, "Close");

  await goTo(page, "records");
  await page.getByRole("combobox", { name: "Game" }).selectOption("ultimate");
  await page.getByRole("button", { name: "Bob", exact: true }).waitFor();
  await tap(page, "My games");
  await tap(page, /Replay/);
  await see(page, "47/47 Ann wins!");
  assert.deepEqual(await labels(page, "dialog"), atTheEnd);
  for (let step = 46; step >= 36; step--) {
    await page.getByRole("button", { name: "Back" }).click();
    await see(page, `${step}/47`);
  }
  await see(page, "O plays board 1, cell 5. Board 1 is full.");
  assert.deepEqual(await labels(page, "dialog"), midway);
});
