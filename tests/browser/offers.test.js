// What the page offers is what the lobby says, and what it shows stays true.

import assert from "node:assert/strict";
import { test } from "node:test";
import { goTo, panel, player, see, swing, tap } from "./browser.js";
import { HOST_KEY, startServer } from "./server.js";
import { startWifi } from "./wifi.js";

/** Ann, on the page, has just beaten Bob. */
async function afterAGame(t) {
  const server = await startServer(t);
  const [page, bob] = [await player(t, server, "Ann"), await server.join("Bob")];
  await bob.ask("tictactoe", /Waiting/);
  await tap(page, /Bob is waiting/);
  await bob.see(/You play X/);
  await bob.ask("resign", /You lose/);
  await see(page, "You win");
  return { server, page, bob };
}

const offer = (page, text) => page.locator(".offer", { hasText: text });

test("of a rematch and a challenge from one player, the one that is tapped starts", async (t) => {
  const { page, bob } = await afterAGame(t);
  await tap(page, "Lobby");
  await bob.ask("again\nchallenge Ann duel", /You challenged/);
  await offer(page, "duel").waitFor();
  await tap(page, offer(page, "rematch").getByRole("button", { name: "Accept" }));
  await bob.see(/You play O against Ann/);
});

test("an offer that ends is taken off the page, with a word", async (t) => {
  const { page, bob } = await afterAGame(t);
  await bob.ask("again", /You asked/);
  await see(page, "Bob wants a rematch");
  await bob.ask("cancel", /./);
  await see(page, "The rematch with Bob is off");
  for (let asked = 0; asked < 3; asked++) {
    await tap(page, "Play again");
    await tap(page, "Cancel");
  }
  await page.getByRole("button", { name: "Cancel" }).waitFor({ state: "detached" });
  assert.equal(await page.getByRole("button", { name: "Play again" }).count(), 0);

  await tap(page, "Lobby");
  await tap(page, "Bob");
  await tap(page, /Four-digit duel/);
  await bob.see(/Challenge from Ann to play the four-digit duel/);
  await bob.ask("baseball", /Find the 3/);
  await see(page, /challenge.*Bob.* is off/);
});

test("whoever has left a league can join it again, and its standings stay live", async (t) => {
  const server = await startServer(t, "contest.break_seconds = 600");
  const [page, host] = [await player(t, server, "Ann"), await panel(t, server)];
  const boss = await server.join("Boss");
  await server.join("Bob");
  await boss.ask(`host ${HOST_KEY}\ncontest league tictactoe\nstart all`, /begins/);
  await tap(host, "Standings");
  await see(host.locator("dialog"), "Ann");
  await tap(page, "Withdraw");
  await tap(page, page.locator("dialog .danger"));
  await see(host.locator("dialog"), "withdrawn");
  await tap(page, "Join");
  await see(page, "You are in the contest");
  await host.locator("dialog").getByText("withdrawn").waitFor({ state: "detached" });
});

test("People stays live during a game, and a watcher may look at Records", async (t) => {
  const { server, page, bob } = await afterAGame(t);
  await bob.ask("again", /You asked/);
  await tap(page, /rematch/i);
  await bob.see(/You play O/);
  // A game that starts comes to the front, so the tab is changed only after that.
  await page.locator(".result").waitFor({ state: "detached" });
  await goTo(page, "people");
  await see(page.locator("main"), "Bob");
  const cat = await player(t, server, "Cat");
  await see(page.locator("main"), "Cat");

  await tap(cat, /Ann vs Bob/);
  await see(cat, "Leave");
  await bob.ask("resign\nagain", /You asked/);
  await see(cat, "Ann wins");
  await goTo(cat, "records");
  await cat.locator("main table").waitFor();
  await goTo(page, "play");
  await tap(page, /rematch/i);
  await goTo(cat, "play");
  await see(cat, "Leave");
});

test("a ladder that is answered late is never shown under another's title", async (t) => {
  const server = await startServer(t);
  const wifi = await startWifi(t, server, { roundTripMs: 300 });
  const [page, bob] = [await player(t, wifi, "Ann"), await server.join("Bob")];
  await goTo(page, "records");
  await see(page, "Rating");
  for (const game of ["baseball", "race", "baseball"]) {
    await page.locator("main select").selectOption(game);
  }
  await bob.ask("tell Ann all answered", /all answered/);
  await see(page, "all answered");
  await page.locator("main th", { hasText: "Average" }).waitFor();
  assert.equal(await page.locator("main th", { hasText: "Rating" }).count(), 0);
});

test("the race can have four digits, from its own button to its review", async (t) => {
  const server = await startServer(t);
  const [page, bob] = [await player(t, server, "Ann"), await server.join("Bob")];
  await bob.ask("race 4", /Waiting/);
  await tap(page, /Four-digit race.*Bob is waiting/);
  await tap(page, "Rules");
  await see(page, "If the secret is 4729");
  await page.keyboard.press("Escape");
  await swing(page, "0123");
  await bob.ask("resign", /You lose/);
  await tap(page, "Review");
  await see(page.locator("dialog"), /Possible secrets: 4536 → \d+/);
});
