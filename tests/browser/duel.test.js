// The baseball duel.

import assert from "node:assert/strict";
import { test } from "node:test";
import { goTo, player, see, swing, tap } from "./browser.js";
import { startServer } from "./server.js";

async function paired(t) {
  const server = await startServer(t);
  const [page, bob] = [await player(t, server, "Ann"), await server.join("Bob")];
  await bob.ask("duel", /Waiting/);
  await tap(page, /Bob is waiting/);
  await see(page, "Choose your secret");
  return { server, page, bob };
}

test("a secret is masked as it is chosen, and both are shown at the end", async (t) => {
  const { server, page, bob } = await paired(t);
  const watcher = await player(t, server, "Cat");
  await tap(watcher, /Bob vs Ann/);
  await see(watcher, "The players are choosing their secrets.");
  for (const key of ["0", "4", "4", "Set"]) await tap(page, key);
  await see(page, "A secret is 3 different digits");
  await see(page, "0 digits typed");

  const keys = () => page.locator(".digits").innerHTML();
  const untouched = await keys();
  for (const key of ["4", "7", "2"]) await tap(page, key);
  await see(page, "3 digits typed");
  assert.equal(await page.locator("output .plates").textContent(), "•••");
  assert.equal(await keys(), untouched);
  await tap(page, "Set");
  await see(page, "Your secret is set.");
  await page.keyboard.type("472");
  await page.reload();
  await see(page, "Your secret is set.");
  assert.equal(await page.locator(".keypad").count(), 0);

  await bob.ask("935", /Inning 1/);
  await see(page, "Inning 1 of 11");
  assert.equal(await page.locator("output").textContent(), "   ");
  assert.deepEqual(await swing(page, "395"), [1, 2]);
  await bob.ask("427\n012", /012: /);
  await see(page, "Inning 2 of 11");
  for (const one of [page, watcher])
    assert.doesNotMatch(await one.locator("main").innerHTML(), /472|935/);
  await swing(page, "935");
  await see(page, "Home run in 2 innings! The number was 935. Your secret was 472.");
  await see(watcher, "Bob's secret was 935. Ann's secret was 472.");

  await goTo(page, "records");
  await tap(page, "My games");
  await tap(page, /Replay/);
  await see(page, "Ann wins! Bob's secret was 935. Ann's secret was 472.");
});

test("Random chooses a secret, and a duel may end before the other is chosen", async (t) => {
  const { page, bob } = await paired(t);
  await tap(page, "1");
  await tap(page, "Random");
  await see(page, "Your secret is set.");
  bob.send("resign");
  await see(page, /^Bob resigned\. Your secret was \d{3}\.$/);
  bob.send("again");
  await tap(page, "Rematch!");
  await see(page, "0 digits typed");
});
