// Running a room from the host's panel. Most pupils are on terminals.

import assert from "node:assert/strict";
import { test } from "node:test";
import { device, LAPTOP, PHONE, panel, player, saveName, see, swing, tap } from "./browser.js";
import { solve, startServer } from "./server.js";

/** What a browser's own bars leave of a screen of 1366 by 768. */
const SMALL_LAPTOP = { viewport: { width: 1366, height: 650 } };
const NO_BREAKS = "contest.break_seconds = 0";

const tile = (page, name) =>
  page.locator(".roster .line").filter({ has: page.getByText(name, { exact: true }) });
const tileSays = (page, name, text) => tile(page, name).filter({ hasText: text }).waitFor();
const names = (page, heading) => page.getByRole("group", { name: heading, exact: true });
const card = (page) => page.locator(".contest");
const agree = (page) => tap(page, page.locator("dialog .danger"));

async function joinAll(server, ...all) {
  const players = [];
  for (const name of all) players.push(await server.join(name));
  return players;
}

async function start(desk) {
  await tap(desk, "Open the contest");
  await tap(desk, /^Start with (everyone|the class)/);
}

/** Taps a person's tile, and then a button in their dialog. */
async function manage(desk, name, label) {
  await tap(desk, tile(desk, name));
  await tap(desk, label);
}

/** How far the page can be scrolled, across and down. */
const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return [scrollWidth - clientWidth, scrollHeight - clientHeight];
  });

test("a class of 30 and the controls fit a small laptop, and say who has not joined", async (t) => {
  const server = await startServer(t, `${NO_BREAKS}\nlimits.lines_per_second = 0`);
  const host = await server.host();
  await host.ask("class 3-1", /3-1/);
  for (let n = 1; n <= 30; n++) await host.ask(`enrol Pupil_${n}`, /Enrolled/);
  const pupils = [];
  for (let n = 1; n <= 28; n++) {
    const pupil = await server.join("Newcomer");
    await pupil.ask(`iam Pupil_${n}`, /Your name is/);
    pupils.push(pupil);
  }
  const desk = await panel(t, server, SMALL_LAPTOP);
  await tileSays(desk, "Pupil_30", "not here");
  await tap(desk, "Knockout");
  assert.deepEqual(await overflow(desk), [0, 0]);
  assert.doesNotMatch(await desk.locator(".panel").innerText(), /127\.0\.0\.1/);

  await tap(desk, "Derby");
  await desk.getByLabel("Teams").fill("4");
  await start(desk);
  await see(desk, "Round 1 of 5");
  const late = await server.join("Late");
  late.send("iam Pupil_29");
  await tap(desk, "Yes");
  await desk.locator(".claims").waitFor({ state: "detached" });
  await see(names(desk, "Here, but not entered"), "Pupil_29");
  await names(desk, "Not here").filter({ hasText: "(1)Pupil_30" }).waitFor();
  assert.deepEqual(await overflow(desk), [0, 0]);

  await tap(desk, "Pupil_29");
  await tap(desk, "Enter in the contest");
  await tileSays(desk, "Pupil_29", "still hunting");
  await tap(desk, "Close");
  await tap(desk, "The server");
  await see(desk.locator("dialog"), "127.0.0.1");

  const phone = await panel(t, server, PHONE);
  await tileSays(phone, "Pupil_29", "still hunting");
  assert.equal((await overflow(phone))[0], 0);
  const { y, height } = await phone.getByRole("button", { name: "End the round" }).boundingBox();
  assert.ok(y + height < PHONE.viewport.height);

  // A mean of seven or eight members' points has many digits.
  await desk.keyboard.press("Escape");
  for (const pupil of pupils.slice(0, 4)) await solve(pupil);
  host.send("next");
  await see(desk, "Round 2 of 5");
  host.send("stop");
  await see(card(desk), "Ended early");
  for (const mean of await desk.locator(".team-list b").allTextContents())
    assert.match(mean, /^\d\.\d\d$/);
  assert.equal(await desk.locator(".team-list b").count(), 4);
  assert.deepEqual(await overflow(desk), [0, 0]);
});

for (const locale of ["en-US", "ko-KR"]) {
  test(`the tallest card of a class in fours fits a small laptop (${locale})`, async (t) => {
    const server = await startServer(t, `${NO_BREAKS}\nlimits.lines_per_second = 0`);
    const longNames = Array.from({ length: 30 }, (_, n) => `Christopher_${n + 1}`);
    const pupils = await joinAll(server, ...longNames);
    const host = await server.host();
    const desk = await panel(t, server, { ...SMALL_LAPTOP, locale });
    await host.ask("contest derby 1 same teams=8", /join/);
    host.send("start all");
    await desk.locator(".thinking-key").waitFor();
    await desk.locator(".team-list li").nth(7).waitFor();
    assert.deepEqual(await overflow(desk), [0, 0]);

    // The same guesses at the same secret give the same points, so every row has a tie to explain.
    for (const [index, pupil] of pupils.slice(0, 4).entries()) {
      await solve(pupil);
      await desk.locator(".roster .is-good").nth(index).waitFor();
    }
    host.send("next");
    await card(desk).locator(".tie-mark").nth(3).waitFor();
    await card(desk).locator("p.watch").waitFor();
    assert.deepEqual(await overflow(desk), [0, 0]);
  });
}

test("a derby's round tells solved from failed, and waits for the host if asked to", async (t) => {
  const server = await startServer(t, NO_BREAKS);
  const desk = await panel(t, server);
  const [ann, bob, cy] = await joinAll(server, "Ann", "Bob", "Cy");
  await desk.getByLabel("Seconds a round").fill("120");
  await desk.getByLabel("I start each round myself").check();
  await start(desk);
  await see(desk, "5 rounds · 120 seconds a round · You start each round");
  await ann.see(/Round 1 of 5/);
  await solve(ann);
  bob.send("resign");
  await tileSays(desk, "Ann", "solved");
  await tileSays(desk, "Bob", "did not find it");
  await tileSays(desk, "Cy", "still hunting");
  await see(desk, "1 solved, 1 did not find it");
  await names(desk, "The round waits for").filter({ hasText: "(1)Cy" }).waitFor();

  // The round ends while the question is open, and the late answer must not begin the next.
  await tap(desk, "End the round");
  await solve(cy);
  await see(desk, "Everyone is waiting for you");
  await agree(desk);
  await see(desk, "had moved on");

  // Nor may a second press end the round that the first has begun.
  const begin = desk.getByRole("button", { name: "Start the next round" });
  await begin.evaluate((button) => {
    button.click();
    setTimeout(() => button.click(), 200);
  });
  await see(desk, "Round 2 of 5");
  await ann.see(/Round 2 of 5/);
  await solve(ann);
  await tileSays(desk, "Ann", "solved");
  await tileSays(desk, "Cy", "still hunting");
});

test("when one pupil stalls, the panel says who, against whom and for how long", async (t) => {
  const server = await startServer(t, NO_BREAKS);
  const desk = await panel(t, server);
  const [ann, bob] = await joinAll(server, "Ann", "Bob");
  await tap(desk, "League");
  await desk.getByLabel("Seconds a move").fill("300");
  await start(desk);
  const [, side] = await ann.see(/You play ([XO])/);
  const [slow, waiter] = side === "X" ? ["Ann", "Bob"] : ["Bob", "Ann"];
  await tileSays(desk, slow, `to move, vs ${waiter}`);
  await tileSays(desk, waiter, `waits for ${slow}`);
  const stall = desk.locator(".stalls");
  await stall.filter({ hasText: RegExp(`^${waiter} waits for ${slow}0:[12]\\d$`) }).waitFor();

  const [first, second] = side === "X" ? [ann, bob] : [bob, ann];
  first.send("5");
  await see(desk, "Nobody has been kept waiting long");
  second.drop();
  await see(stall, `${slow} waits for ${waiter}, who is offline`);
});

test("after the server is killed, one tap continues the contest", async (t) => {
  const server = await startServer(t, NO_BREAKS);
  const desk = await panel(t, server);
  const [ann, bob] = [await player(t, server, "Ann"), await server.join("Bob")];
  await start(desk);
  const [, code] = await bob.see(/Your code is (\S+)[\s\S]*Round 1 of 5/);
  await solve(bob);
  await tap(desk, "End the round");
  await agree(desk);
  await see(desk, "Round 2 of 5");
  const points = await tile(desk, "Bob").locator(".tally").textContent();
  assert.ok(Number(points) > 0);

  await server.restart("SIGKILL");
  await see(desk, "A restart cut this contest off");
  await tap(desk, "Continue the contest");
  await see(desk, "Round 2 of 5");
  assert.equal(await tile(desk, "Bob").locator(".tally").textContent(), points);
  await tileSays(desk, "Ann", "still hunting");
  await swing(ann, "123");
  await tileSays(desk, "Bob", "offline");
  const back = await server.join("Guest");
  await back.ask(`resume ${code}`, /Inning 1/);
  await solve(back);
  await tileSays(desk, "Bob", "solved");
});

test("a contest that a restart cut off can be ended instead", async (t) => {
  const server = await startServer(t, NO_BREAKS);
  const desk = await panel(t, server);
  await server.join("Ann");
  await start(desk);
  await see(desk, "Round 1 of 5");
  await server.restart();
  await tap(desk, "End it here");
  await agree(desk);
  await see(card(desk), /^(New contest|Open the contest)$/);
});

test("an outage is explained, and the host can go on without the room", async (t) => {
  const server = await startServer(t, NO_BREAKS);
  const desk = await panel(t, server);
  const [ann, ...others] = await joinAll(server, "Ann", "Bob", "Cy", "Di");
  await start(desk);
  await see(desk, "Round 1 of 5");
  for (const one of others) one.drop();
  await see(desk, "most entrants lost their connection");
  await tileSays(desk, "Bob", "offline");
  await tap(desk, "Go on now");
  await desk.getByText("lost their connection").waitFor({ state: "detached" });
  await solve(ann);
  await tileSays(desk, "Ann", "solved");
});

test("in a Swiss contest of teams, the host moves, strikes out and enters people", async (t) => {
  const server = await startServer(t, NO_BREAKS);
  const desk = await panel(t, server);
  const [ann] = await joinAll(server, "Ann", "Bob", "Cy", "Di");
  await tap(desk, "Swiss");
  await desk.getByLabel("Teams").fill("2");
  await desk.getByLabel("I start each round myself").check();
  await tap(desk, "Open the contest");
  await see(desk, "Enough rounds to find a winner · 2 teams");
  await see(names(desk, "Yet to join"), "(4)");
  await tap(desk, "Start with everyone here");
  await ann.see(/You play [XO]/);
  await tileSays(desk, "Ann", /vs|waits for/);
  assert.equal(await desk.getByRole("button", { name: "End the round" }).count(), 0);

  const isInFirst = (await tile(desk, "Ann").locator(".team-badge").textContent()) === "T1";
  const other = isInFirst ? 2 : 1;
  await manage(desk, "Ann", `Team ${other}`);
  await tileSays(desk, "Ann", `T${other}`);
  await see(desk.locator(".team-list"), `Team ${other} (3)`);
  await tap(desk, "Close");

  const scorers = desk.locator(".tally", { hasText: "2" });
  ann.send("resign");
  await scorers.waitFor();
  await manage(desk, "Ann", "Withdraw and strike out their games");
  await agree(desk);
  await tileSays(desk, "Ann", "withdrawn");
  await scorers.waitFor({ state: "detached" });
  await manage(desk, "Ann", "Enter in the contest");
  await tileSays(desk, "Ann", "not playing now");
});

test("entrants who share a browser are marked", async (t) => {
  const server = await startServer(t, NO_BREAKS);
  const desk = await panel(t, server);
  const ann = await player(t, server, "Ann");
  const twin = await ann.device.open();
  await tap(twin, "I am someone else");
  await saveName(twin, "Twin");
  await player(t, server, "Bob");
  await start(desk);
  await tile(desk, "Ann").getByRole("img", { name: "in the same browser as Twin" }).waitFor();
  await see(names(desk, "Sharing a browser"), "(2)");
  await tap(desk, tile(desk, "Twin"));
  await see(desk.locator("dialog"), "Ann plays in the same browser");
});

test("the host clears the projector, puts a stored contest on it, and hides the lower half", async (t) => {
  const server = await startServer(t, NO_BREAKS);
  const desk = await panel(t, server);
  const screen = await (await device(t, server, LAPTOP)).open("/screen");
  const boards = [];
  screen.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => boards.push(JSON.parse(payload))),
  );
  await screen.reload();
  const [ann, bob] = await joinAll(server, "Ann", "Bob");
  await desk.getByLabel("Rounds").fill("1");
  await start(desk);
  await ann.see(/Round 1 of 1/);
  await solve(ann);
  bob.send("resign");
  await screen.locator(".podium").waitFor();

  await tap(desk, "New contest");
  await see(desk, "Open the contest");
  await tap(desk, "Back to the result");
  await tap(desk, "Clear the projector");
  await screen.locator(".podium").waitFor({ state: "detached" });
  await see(desk, "Open the contest");

  await desk.getByLabel("Hide the lower half").click();
  await desk.getByRole("checkbox", { name: "Hide the lower half", checked: true }).waitFor();
  await tap(desk, "Records");
  await tap(desk, /^To the projector: Derby/);
  await screen.locator(".podium", { hasText: "Ann" }).waitFor();
  assert.ok(boards.findLast(({ event }) => event === "scoreboard").shown_rows > 0);
  // The host still has every row.
  await see(card(desk), "Bob");

  // A contest can be run while the projector shows an earlier one.
  await tap(desk, "Clear the projector");
  await desk.getByLabel("Rounds").fill("5");
  await start(desk);
  await see(desk, "Round 1 of 5");
  await tap(desk, "Records");
  await tap(desk, desk.getByRole("button", { name: /^To the projector/ }).last());
  await see(desk, "The projector shows an earlier contest");
  await screen.locator(".podium").waitFor();
  await ann.see(/Round 1 of 5/);
  await solve(ann);
  await tileSays(desk, "Ann", "solved");
  await tap(desk, "Clear the projector");
  await see(screen, "Round 1 of 5");
});
