// The computer as the opponent in each game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { goTo, LAPTOP, player, see, swing, tap } from "./browser.js";
import { startServer } from "./server.js";

const pickGame = (page, label) =>
  page.getByRole("combobox", { name: "Game" }).selectOption({ label });

async function resign(page) {
  await tap(page, "Resign");
  await tap(page, "Resign");
  await see(page, "You resigned.");
}

test("the card offers each game that the computer plays, and who moves first", async (t) => {
  const page = await player(t, await startServer(t), "Ann");
  assert.deepEqual(await page.locator("option").allTextContents(), [
    "Tic-tac-toe",
    "Baseball race",
    "Ultimate tic-tac-toe",
    "Baseball duel",
    "Four-digit race",
    "Four-digit duel",
  ]);
  await page.getByLabel("I move first").check();
  await tap(page, "Hard");
  await see(page, "Your turn");
  assert.equal(await page.locator("h1").textContent(), "Tic-tac-toe");
  assert.equal(await page.locator(".cell .mark").count(), 0);
  await resign(page);
  await tap(page, "Lobby");
  await pickGame(page, "Baseball race");
  await page.getByLabel("I move first").waitFor({ state: "detached" });
  await tap(page, /^Against the computer/);
  await swing(page, "012");
  await see(page, "Inning 2 of 11");
  await tap(page, "Hint");
  await see(page, /try \d{3} \(\d+ secrets? remains?\)/);
});

test("ultimate against the computer has hints, a rematch, a record and a replay", async (t) => {
  const page = await player(t, await startServer(t), "Ann", LAPTOP);
  await pickGame(page, "Ultimate tic-tac-toe");
  await tap(page, "Easy");
  await see(page, /Your turn, on board \d/);
  await tap(page, "Hint");
  await see(page, /Try board \d, cell \d\. Your chances are an estimated \d+%/);
  await tap(page, page.locator(".hinted"));
  await page.locator(".spot .mark").nth(2).waitFor();
  await resign(page);
  assert.equal(await page.locator(".is-lit, .result .record").count(), 0);
  await tap(page, "Play again");
  await see(page, "Your turn");
  assert.equal(await page.locator("h1").textContent(), "Ultimate tic-tac-toe");

  await goTo(page, "records");
  await tap(page, "My games");
  await page.getByRole("row", { name: "Against the computer 0W 0D 1L" }).waitFor();
  await tap(page, /Ultimate tic-tac-toe · Computer/);
  await see(page, "3/3 Computer wins! Ann resigned.");
});

test("the computer chooses a secret for a duel", async (t) => {
  const page = await player(t, await startServer(t), "Ann");
  await pickGame(page, "Baseball duel");
  await tap(page, "Normal");
  await see(page, "ready");
  await tap(page, "Hint");
  await see(page, "Hint: try random");
  await tap(page, "Random");
  await see(page, "Inning 1 of 11");
  await resign(page);
  await see(page, /The number was \d{3}\. Your secret was \d{3}\./);
  await tap(page, "Play again");
  await see(page, "Choose your secret");
});
