// Reviews, hints, puzzles and the quiz on the player's page, and how it marks a win.

import assert from "node:assert/strict";
import { test } from "node:test";
import { device, goTo, homeRun, LAPTOP, PHONE, player, see, swing, tap } from "./browser.js";
import { cluesOn, solvePuzzle, tryNumber, wrongNumbers } from "./puzzles.js";
import { Batter, fitting, solve, startServer } from "./server.js";
import { startWifi } from "./wifi.js";

const QUICK = "limits.lines_per_second = 0";

/** For each place of a digit grid, the digits that are lit. */
const litDigits = (grid) =>
  grid
    .locator("> span")
    .evaluateAll((places) =>
      places.map((place) => [...place.querySelectorAll(".open")].map((one) => one.textContent)),
    );

const digitsByPlace = (secrets) =>
  [0, 1, 2].map((place) =>
    [..."1234567890"].filter((n) => secrets.some((one) => one[place] === n)),
  );

async function confirm(page, label) {
  await tap(page, label);
  await tap(page, page.locator("dialog .danger"));
}

test("the lobby offers three digits first, and names the race and the duel in Korean", async (t) => {
  const server = await startServer(t);
  const page = await (await device(t, server, { ...PHONE, locale: "ko-KR" })).open();
  await see(page.locator("[data-game=race]"), "먼저 맞히기 야구");
  await see(page.locator("[data-game=duel]"), "문제 내기 야구");
  const first = page.locator(".game-card").first();
  const { y, height } = await first.locator(".primary").boundingBox();
  assert.ok(y + height < (await page.locator("nav").boundingBox()).y);
  await tap(page, first.getByRole("button", { name: "3자리로 시작" }));
  await see(page, "서로 다른 숫자 3개");
});

test("a review shows which clue rules a guess out, and what was still open", async (t) => {
  const page = await player(t, await startServer(t, `${QUICK}\ngames.innings = 13`), "Ann");
  await tap(page, "Play 3 digits: Number baseball");
  const [strikes, balls] = await swing(page, "012");
  const clue = { guess: "012", strikes, balls };
  const [slip] = wrongNumbers([clue]);
  await swing(page, slip);
  await homeRun(page, new Batter([clue]));
  await tap(page, "Review");
  const [first, second] = [0, 1].map((n) => page.locator(".review > li").nth(n));
  await see(second, `${slip} cannot be it: inning 1 would have been`);
  assert.equal(await second.locator(".clash .plates").textContent(), "012");
  assert.deepEqual(await litDigits(first.locator(".digit-grid")), digitsByPlace(fitting([clue])));
  const last = await page.locator(".review > li").last().textContent();
  assert.match(last, /Home run/);
  assert.doesNotMatch(last, /Possible secrets/);
  const read = await page.locator("dialog").textContent();

  await tap(page, "Close");
  await tap(page, "Play again");
  await confirm(page, "Resign");
  await see(page, "You resigned.");
  await goTo(page, "records");
  await tap(page, "My games");
  await tap(page, /^Won/);
  await tap(page, "Review my moves");
  await page.locator(".review").waitFor();
  assert.equal(await page.locator("dialog").textContent(), read);
});

test("a review of tic-tac-toe draws only your own mistakes, and a replay says who is X", async (t) => {
  const server = await startServer(t);
  const [page, bob] = [await player(t, server, "Ann"), await server.join("Bob")];
  await bob.ask("tictactoe", /Waiting/);
  await tap(page, /Bob is waiting/);
  await bob.see(/You play X/);
  // Ann does not block the top row.
  for (const [his, hers] of [
    [1, 5],
    [2, 9],
  ]) {
    await bob.ask(`${his}`, /X plays/);
    await see(page, "Your turn");
    await tap(page, `Cell ${hers}: free`);
    await bob.see(RegExp(`O plays ${hers}`));
  }
  await bob.ask("3", /You win/);
  await tap(page, "Review");
  const mistakes = page.locator(".mistakes > li");
  await see(mistakes, /\byou/i);
  assert.equal(await mistakes.count(), 1);
  const classes = await mistakes.locator(".cell").evaluateAll((all) => all.map((c) => c.className));
  assert.deepEqual([classes[2], classes[8]], ["cell hinted", "cell regretted"]);

  await tap(page, "Close");
  await goTo(page, "records");
  await tap(page, "My games");
  await tap(page, /Replay/);
  await page.locator(".sides").waitFor();
  assert.deepEqual(await page.locator(".sides li").allTextContents(), ["XBob", "OAnn"]);
});

test("a hint stays beside the inning while the computer guesses, until you do", async (t) => {
  const server = await startServer(t, "games.bot_pause_ms = 3000");
  const page = await player(t, server, "Ann");
  await page.getByRole("combobox", { name: "Game" }).selectOption("race");
  await tap(page, "Easy");
  await tap(page, "Hint");
  await see(page, /try \d{3} \(648 secrets remain\)/);
  await page.locator(".innings .hidden").waitFor();
  assert.match(await page.locator(".turn").textContent(), /^Inning 1 of 11.*try \d{3}/);
  await swing(page, "012");
  assert.equal(await page.locator(".hint").textContent(), "");
});

test("a wrong try at a puzzle shows the clue that it breaks, and the solution has steps", async (t) => {
  const page = await player(t, await startServer(t, QUICK), "Ann");
  for (const level of ["Easy", "Normal", "Hard"]) {
    await tap(page, `${level} puzzle`);
    await page.getByRole("heading", { name: `${level} puzzle` }).waitFor();
    const clues = await cluesOn(page);
    const [wrong] = wrongNumbers(clues);
    await tryNumber(page, wrong);
    const broken = clues.findIndex((clue) => !fitting([clue]).includes(wrong)) + 1;
    await see(page, `clue ${broken} would be`);
    assert.equal(await page.locator(".broken .inning").textContent(), `${broken}`);

    await tap(page, "Hint");
    await page.locator(".clues .hinted").first().waitFor();
    await see(page, "Tries left: 2");
    const answer = await solvePuzzle(page);
    await see(page, "Solved!");
    await tap(page, "Solution");
    await page.locator(".review").waitFor();
    const lastGrid = page.locator("dialog .digit-grid").last();
    assert.deepEqual(await litDigits(lastGrid), digitsByPlace([answer]));
    await tap(page, "Close");
    await tap(page, "Lobby");
  }
});

test("three wrong tries end a puzzle, and one that starts with 0 costs none", async (t) => {
  const page = await player(t, await startServer(t), "Ann", LAPTOP);
  await tap(page, "Easy puzzle");
  const clues = await cluesOn(page);
  await page.keyboard.type("012\n");
  await page.locator(".toast.bad").waitFor();
  await see(page, "Tries left: 3");
  for (const _ of "012") await page.keyboard.press("Backspace");
  for (const wrong of wrongNumbers(clues).slice(0, 3)) await tryNumber(page, wrong);
  await see(page, "Not this time");
  await see(page, `The number was ${fitting(clues)[0]}.`);
  await tap(page, "Next puzzle");
  await see(page, "Tries left: 3");
});

test("a puzzle outlasts a reload and a lost link, with its notes and its tries", async (t) => {
  const wifi = await startWifi(t, await startServer(t));
  const page = await player(t, wifi, "Ann");
  await tap(page, "Normal puzzle");
  const clues = await cluesOn(page);
  await tryNumber(page, wrongNumbers(clues)[0]);
  for (const key of ["Note on 7: none", "4"]) await tap(page, key);
  const shown = () => page.locator(".playfield").textContent();
  const before = await shown();
  await page.reload();
  await page.getByRole("button", { name: "Note on 7: ruled out" }).waitFor();
  assert.equal(await shown(), before);

  await tap(page, "Hint");
  await page.locator(".hint .digit-grid").waitFor();
  const hinted = await page.locator(".game").textContent();
  wifi.cut();
  wifi.reset();
  await page.locator(".banner.offline").waitFor();
  wifi.restore();
  await page.locator(".banner.offline").waitFor({ state: "detached" });
  assert.equal(await page.locator(".game").textContent(), hinted);
  await tap(page, "Erase");
  await solvePuzzle(page);
  await see(page, "Solved!");
});

test("today's puzzle starts a streak, which only the first go counts for", async (t) => {
  const page = await player(t, await startServer(t), "Ann");
  await tap(page, "Today's puzzle");
  await solvePuzzle(page);
  await see(page, "1 day in a row!");
  await tap(page, "Lobby");
  await page.reload();
  await tap(page, "Today's puzzle 1 day in a row");
  await solvePuzzle(page);
  await see(page, "Only the day's first go counts");
  await tap(page, "Next puzzle");
  await page.getByRole("heading", { name: /^(Easy|Normal|Hard) puzzle$/ }).waitFor();

  await confirm(page, "Give up");
  await see(page, "You gave up.");
  await goTo(page, "records");
  await tap(page, "My games");
  await tap(page, page.getByRole("button", { name: /^Won/ }).first());
  await see(page.locator("dialog"), "It fits every clue.");
  await tap(page, "Review my moves");
  await see(page, "Step by step");
});

test("two phones play a quiz, each with digits of its own, to the podium", async (t) => {
  const server = await startServer(t, "contest.break_seconds = 1");
  const [ann, bob] = [await player(t, server, "Ann"), await player(t, server, "Bob", LAPTOP)];
  await (await server.host()).ask("contest quiz 2\nstart all", /begins/);
  for (const round of [1, 2]) {
    for (const page of [ann, bob]) await see(page, `Round ${round} of 2`);
    await solvePuzzle(ann);
    await see(ann, "3 points this round. 1 still hunting.");
    await tryNumber(bob, wrongNumbers(await cluesOn(bob))[0]);
    await solvePuzzle(bob);
  }
  await see(ann, "Your place: 1 of 2");
  await see(bob, "Your place: 2 of 2");
  await tap(bob, "Last game");
  await see(bob, "2 points this round.");
  await tap(bob, "Solution");
  await see(bob, "Step by step");
});

test("whoever watches a quiz sees the lamps, and no digit", async (t) => {
  const server = await startServer(t);
  const ann = await player(t, server, "Ann");
  await server.join("Bob");
  await (await server.host()).ask("contest quiz 1\nstart all", /begins/);
  const clues = await cluesOn(ann);
  const watcher = await player(t, server, "Cat");
  await tap(watcher, /^Ann.*Watch/);
  await see(watcher, "You are watching");
  await tryNumber(ann, wrongNumbers(clues)[0]);
  await watcher.locator(".broken").waitFor();
  const shown = await watcher.locator(".clues .plates").allTextContents();
  assert.deepEqual(shown, Array(clues.length + 1).fill("???"));
});

test("whoever waits in a derby may review and do puzzles, and is brought back", async (t) => {
  const server = await startServer(t, QUICK);
  const [host, bob] = [await server.host(), await server.join("Bob")];
  const page = await player(t, server, "Ann");
  await host.ask("contest derby 2 manual\nstart all", /begins/);
  await see(page, "Round 1 of 2");
  const secret = await homeRun(page);
  await tap(page, "Review");
  await see(page.locator(".review"), "Home run");
  await tap(page, "Close");
  await tap(page, "Do a puzzle meanwhile");
  await solvePuzzle(page);
  await see(page, "Solved!");
  await see(page, "1 still hunting.");
  await tap(page, "Next puzzle");
  await see(page, "Tries left: 3");
  await page.reload();
  await see(page, "Tries left: 3");

  await bob.see(/Round 1 of 2/);
  await solve(bob);
  await see(page, `The number was ${secret}.`);
  await see(page, "The host will start the next round.");
  await tap(page, "Review");
  await see(page.locator(".review"), "Home run");
  await tap(page, "Close");
  await tap(page, "Do a puzzle meanwhile");
  await see(page, "Tries left: 3");
  await page.keyboard.type("47");
  host.send("next");
  await see(page, "Round 2 of 2");
  await see(page, "Inning 1 of 11");
  assert.equal(await page.locator("output").textContent(), "   ");
  await swing(page, "012");
  await see(page, "Inning 2 of 11");
});

test("a phone that is locked in a puzzle wakes to the round's result, or to the next round", async (t) => {
  const server = await startServer(t, QUICK);
  const wifi = await startWifi(t, server);
  const [host, bob] = [await server.host(), await server.join("Bob")];
  const page = await player(t, wifi, "Ann");
  async function sleepInAPuzzle(meanwhile) {
    await tap(page, "Do a puzzle meanwhile");
    await see(page, "Tries left: 3");
    wifi.cut();
    wifi.reset();
    await page.locator(".banner.offline").waitFor();
    await meanwhile();
    wifi.restore();
  }
  await host.ask("contest derby 2 manual\nstart all", /begins/);
  await see(page, "Round 1 of 2");
  const secret = await homeRun(page);
  await bob.see(/Round 1 of 2/);
  await sleepInAPuzzle(() => solve(bob));
  await see(page, `The number was ${secret}.`);
  await sleepInAPuzzle(() => {
    host.send("next");
    return bob.see(/Round 2 of 2/);
  });
  await see(page, "Inning 1 of 11");
});

test("a win throws confetti unless motion is reduced, and is silent until asked", async (t) => {
  const server = await startServer(t);
  for (const [name, reducedMotion, motion] of [
    ["Ann", "no-preference", "confetti"],
    ["Bob", "reduce", "none"],
  ]) {
    const page = await player(t, server, name, { ...PHONE, reducedMotion });
    await page.addInitScript(watchCelebrations);
    await page.reload();
    await tap(page, "Easy puzzle");
    await solvePuzzle(page);
    await page.waitForFunction(() => window.motion);
    assert.deepEqual(await page.evaluate(() => [window.motion, window.notes]), [motion, 0]);

    await goTo(page, "me");
    await page.getByLabel("Play sounds on this device").check();
    await goTo(page, "play");
    await page.reload();
    await tap(page, "Next puzzle");
    await see(page, "Tries left: 3");
    assert.equal(await page.evaluate(() => window.motion), null);
    await solvePuzzle(page);
    await page.waitForFunction(() => window.notes > 1);
  }
});

/** In the page: counts the notes that it plays, and keeps how its confetti moved. */
function watchCelebrations() {
  Object.assign(window, { notes: 0, motion: null });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.notes++;
    start.call(this, when);
  };
  new MutationObserver(() => {
    const piece = document.querySelector(".confetti i");
    if (piece) window.motion = getComputedStyle(piece).animationName;
  }).observe(document, { childList: true, subtree: true });
}
