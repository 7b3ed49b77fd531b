// What a player can do, against real second players.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, device, goTo, homeRun, LAPTOP, PHONE, player, see, swing, tap } from "./browser.js";
import { solve, startServer } from "./server.js";

test("one tap starts a game against someone on telnet, and a rematch follows", async (t) => {
  const server = await startServer(t);
  const bob = await server.telnet("Bob");
  const page = await (await device(t, server)).open();
  await bob.ask("1", /Waiting for an opponent/);
  await tap(page, /Bob is waiting/);
  await bob.see(/You play X/);
  for (const [his, ours] of [
    [1, 4],
    [2, 5],
    [9, 6],
  ]) {
    await bob.ask(`${his}`, /X plays/);
    await see(page, "Your turn");
    assert.match(await page.getByRole("timer").textContent(), /^(2:00|1:\d\d)$/);
    await tap(page, `Cell ${ours}: free`);
    await bob.see(RegExp(`O plays ${ours}`));
  }
  await bob.see(/You lose/);
  await see(page, "You win!");
  await see(page, /Rating 1\d\d\d \(\+\d+\)/);
  await tap(page, "Review");
  await see(page, /You were O, and can learn from 1 move/);
  await tap(page, "Close");
  bob.send("again");
  await tap(page, "Rematch!");
  await bob.see(/You play O/);
  await tap(page, "Resign");
  await tap(page, "Resign");
  await bob.see(/You win/);
});

test("baseball has a keypad, notes, hints and a replay", async (t) => {
  const page = await player(t, await startServer(t), "Ann");
  await tap(page, /^Number baseball/);
  await tap(page, "Note on 7: none");
  await tap(page, "Note on 7: ruled out");
  await page.getByRole("button", { name: "Note on 7: ruled in" }).waitFor();
  for (const key of ["0", "1", "9", "Erase", "2", "Guess"]) await tap(page, key);
  await see(page, "Inning 2 of 11");
  assert.equal(await page.locator(".innings .plates").textContent(), "012");

  for (const key of ["0", "1", "2", "Guess"]) await tap(page, key);
  await see(page, "You tried that in inning 1");
  assert.equal(await page.locator("output").textContent(), "012");
  for (const _ of "012") await page.keyboard.press("Backspace");
  await tap(page, "Hint");
  await see(page, "counts as a loss");
  await tap(page, "Hint");
  await see(page, /try \d{3} \(\d+ secrets? remains?\)/);
  const secret = await homeRun(page);
  await see(page, `The number was ${secret}`);

  await goTo(page, "records");
  await tap(page, "My games");
  await tap(page, /Replay/);
  await tap(page, "Start");
  await tap(page, "Next");
  await see(page, /1\/\d+ Ann 0 1 2/);
});

test("two phones challenge, chat, whisper, watch and ignore", async (t) => {
  const server = await startServer(t);
  const [ann, bob] = [await player(t, server, "Ann"), await player(t, server, "Bob", LAPTOP)];
  const cat = await server.join("Cat");
  await tap(ann, "Bob");
  await tap(ann, "Challenge: Baseball race");
  await tap(bob, "Decline");
  await see(ann, "declined by Bob");
  await cat.ask("challenge Bob race", /You challenged/);
  await tap(bob, "Accept");
  await cat.ask("012", /012: /);
  await swing(bob, "034");
  await tap(ann, /Cat vs Bob/);
  await see(ann, "You are watching");
  assert.match(await bob.locator(".innings li").textContent(), /034.*\?\?\?/);

  await bob.getByLabel("To this game").fill("good luck");
  await bob.keyboard.press("Enter");
  await cat.see(/\[Bob\] good luck/);
  await goTo(ann, "chat");
  await tap(ann, "Bob");
  await tap(ann, "Whisper");
  await ann.getByLabel("To Bob alone").fill("try 5");
  await tap(ann, "Send");
  await see(bob, "Ann, to you alone");
  await tap(bob, "Ann, to you alone");
  await tap(bob, "Ignore");
  await bob.getByRole("button", { name: "Stop ignoring" }).waitFor();
  assert.doesNotMatch(cat.text, /try 5/);
});

test("a challenge outlives a change of name on either side", async (t) => {
  const server = await startServer(t);
  const ann = await player(t, server, "Ann");
  const bob = await server.join("Bob");
  await tap(ann, "Bob");
  await tap(ann, "Challenge: Tic-tac-toe");
  await bob.see(/Challenge from Ann/);
  await bob.ask("name Rob\ndecline", /You declined/);
  await see(ann, "declined by Bob");
  assert.equal(await ann.locator(".offer").count(), 0);

  await bob.ask("challenge Ann\nname Robert", /Your name is Robert/);
  await tap(ann, "Accept");
  await bob.see(/You play X against Ann/);
});

test("a player's text is only text, and a refused message is not lost", async (t) => {
  const server = await startServer(
    t,
    "server.blocked_words = ['idiot']\nserver.motd = '<b>Room 3</b>'",
  );
  const [page, pest] = [await player(t, server, "Ann", LAPTOP), await server.join("Pest")];
  const markup = `<img src=x onerror="document.title=1"><script>alert(1)</script> {name} $& a|b`;
  pest.send(`say ${markup}`);
  assert.equal(await page.locator(".log li p").textContent(), markup);
  assert.equal(await page.locator(".motd").textContent(), "<b>Room 3</b>");
  assert.equal(await page.locator("#app img, #app script").count(), 0);
  await page.getByLabel("To the lobby").fill("you idiot");
  await page.keyboard.press("Enter");
  await see(page, "that the host has blocked");
  assert.equal(await page.getByLabel("To the lobby").inputValue(), "you idiot");
});

test("a game can be played by keyboard alone, and its moves are spoken", async (t) => {
  const page = await (await device(t, await startServer(t), LAPTOP)).open();
  await see(page, "Pick a game");
  const focused = () =>
    page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  for (let tabs = 0; (await focused()) !== "Easy"; tabs++) {
    assert.ok(tabs < 30);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await see(page, "Your turn");
  await page.locator("#spoken", { hasText: /X plays \d/ }).waitFor({ state: "attached" });
  const isCentreFree = (await cell(page, 5).textContent()) === "5";
  for (const key of isCentreFree ? ["ArrowUp"] : ["ArrowUp", "ArrowUp"])
    await page.keyboard.press(key);
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: `Cell ${isCentreFree ? 5 : 2}: O` }).waitFor();
});

test("the language is the browser's, and motion stops when that is asked for", async (t) => {
  const server = await startServer(t);
  const korean = await (
    await device(t, server, { ...PHONE, locale: "ko-KR", reducedMotion: "reduce" })
  ).open();
  const other = await (await device(t, server, { ...PHONE, locale: "fr-FR" })).open();
  await tap(korean, /^숫자 야구 숨은/);
  await tap(other, /^Number baseball/);
  for (const [page, motion] of [
    [korean, "none"],
    [other, "arrive"],
  ]) {
    await swing(page, "012");
    assert.equal(
      await page.locator(".innings li").evaluate((row) => getComputedStyle(row).animationName),
      motion,
    );
  }
  assert.equal(await korean.getAttribute("html", "lang"), "ko");
});

test("a phone and a terminal play a derby to its podium", async (t) => {
  const server = await startServer(t, "contest.break_seconds = 1");
  const [host, bob, page] = [
    await server.host(),
    await server.telnet("Bob"),
    await player(t, server, "Ann"),
  ];
  await tap(page, "Easy");
  await see(page, "Your turn");
  await host.ask("contest derby 2", /Contest open/);
  await tap(page, "Join");
  await page.locator(".offer").waitFor({ state: "detached" });
  await bob.ask("join", /You joined/);
  host.send("start");
  await see(page, "Round 1 of 2");
  assert.match(await page.getByRole("timer").textContent(), /^(5:00|4:\d\d)$/);
  await homeRun(page);
  await see(page, "1 still hunting");
  await bob.see(/Round 1 of 2/);
  await solve(bob);
  await see(page, "Round 2 of 2");
  await bob.see(/Round 2 of 2/);
  await tap(page, "Resign");
  await tap(page, "Resign");
  await solve(bob);
  await page.locator(".podium").waitFor();
  await see(page, /Your place: [12] of 2/);
  assert.equal(await page.locator(".podium li").count(), 2);
  await tap(page, "Last game");
  await see(page, "The number was");
});

test("an announcement stays above the game until it is closed", async (t) => {
  const server = await startServer(t);
  const [host, page] = [await server.host(), await player(t, server, "Ann", LAPTOP)];
  await tap(page, /^Number baseball/);
  await page.locator(".turn").waitFor();
  await goTo(page, "chat");
  await host.ask("announce Two minutes", /Two minutes/);
  await goTo(page, "play");
  await see(page, "The host: Two minutes");
  await tap(page, "Close");
  await page.locator(".offer").waitFor({ state: "detached" });
});

test("news that one dialog has closed does not close the next", async (t) => {
  const page = await player(t, await startServer(t), "Ann");
  await tap(page, page.locator(".game-card .help").first());
  await page.locator("dialog .sheet").waitFor();
  await page.locator("dialog").evaluate((dialog) => {
    dialog.close();
    document.querySelector("header .name").click();
    dialog.dispatchEvent(new Event("close"));
  });
  await page.getByRole("button", { name: "I am someone else" }).waitFor();
  await page.keyboard.press("Escape");
  await page.locator("dialog .sheet").waitFor({ state: "detached" });
});

test("a watcher follows a rematch without losing their place, until they go to the lobby", async (t) => {
  const server = await startServer(t);
  const [page, ann, bob] = [
    await player(t, server, "Cat"),
    await server.join("Ann"),
    await server.join("Bob"),
  ];
  const playAgain = async () => {
    await ann.ask("again", /You asked Bob/);
    await bob.ask("again", /You play/);
  };
  await ann.ask("1", /Waiting/);
  await bob.ask("1", /You play O/);
  await tap(page, /Ann vs Bob/);
  await see(page, "You are watching");
  ann.send("resign");
  await see(page, "you will watch any rematch too");
  await goTo(page, "chat");
  await page.locator("main input").fill("well pl");
  await playAgain();
  await see(page, "is being played again");
  await page.keyboard.type("ayed\n");
  await bob.see(/\[Cat\] well played/);
  await goTo(page, "play");
  await bob.ask("5", /X plays 5/);
  await page.getByRole("button", { name: "Cell 5: X" }).waitFor();

  ann.send("resign");
  await see(page, "Bob wins!");
  await tap(page, "Lobby");
  // Its answer shows that the server has had all that the page sent before.
  await goTo(page, "chat");
  await page.locator("main input").fill("bye");
  await page.keyboard.press("Enter");
  await bob.see(/\[Cat\] bye/);
  await goTo(page, "play");
  await playAgain();
  await page.getByRole("button", { name: /^Ann vs Bob Tic-tac-toe Watch$/ }).waitFor();
});
