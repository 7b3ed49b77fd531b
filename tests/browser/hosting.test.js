// The host's panel and the projector.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { device, LAPTOP, panel, player, see, tap } from "./browser.js";
import { HOST_KEY, solve, startServer } from "./server.js";

/** Opens the dialog of someone on the roster. */
const manage = (page, name) => tap(page, page.locator(".roster").getByRole("button", { name }));

/** Taps a button, and then the same words in the dialog that asks. */
async function confirmed(page, label) {
  await tap(page, label);
  await page.locator("dialog .danger").waitFor();
  await tap(page, label);
}

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, button)]);
  return readFileSync(await download.path(), "utf8");
}

test("the panel needs the key, keeps it over a reload, and forgets it when locked", async (t) => {
  const server = await startServer(t);
  const page = await (await device(t, server, LAPTOP)).open("/host");
  for (const [key, answer] of [
    ["guess", "That is not the host key"],
    [HOST_KEY, "0 here"],
  ]) {
    await page.getByLabel("Host key").fill(key);
    await tap(page, "Unlock");
    await see(page, answer);
  }
  await page.reload();
  await tap(page, "Lock");
  await page.getByLabel("Host key").waitFor();
  assert.equal(await page.evaluate(() => sessionStorage.length + localStorage.length), 0);
});

test("the panel keeps order in the room", async (t) => {
  const server = await startServer(t);
  const [page, ann] = [await panel(t, server), await server.join("Ann")];
  await page.getByLabel(/in a pause/).fill("Look up");
  await tap(page, "Pause");
  await ann.see(/Paused: Look up/);
  await tap(page, "Play on");
  await ann.see(/Play on/);
  await page.getByLabel("Tell everyone").fill("Two minutes");
  await tap(page, "Announce");
  await ann.see(/\[host\] Two minutes/);
  await page.getByLabel("Players may chat").click();
  await ann.see(/Chat is off/);
  await page.getByLabel(/choose their names/).click();
  await ann.see(/Only the host can change names/);

  await manage(page, "Ann");
  await tap(page, "Mute");
  await ann.see(/has muted you/);
  await tap(page, "Unmute");
  await ann.see(/chat again/);
  await page.getByLabel("New name").fill("Mina");
  await tap(page, "Rename");
  await ann.see(/Your name is Mina/);
  await manage(page, "Mina");
  await tap(page, "Kick");
  await tap(page, "Cancel");
  await ann.ask("ping", /dugout is here/);
  await manage(page, "Mina");
  await confirmed(page, "Kick");
  await ann.see(/has removed you/);
});

test("a ban that would hit others asks again, and can be undone", async (t) => {
  const server = await startServer(t);
  const page = await panel(t, server);
  const pair = [await server.join("Pest", "127.0.0.2"), await server.join("Twin", "127.0.0.2")];
  await manage(page, "Pest");
  await tap(page, "Ban");
  await page
    .getByLabel("Minutes")
    .evaluate(({ form }) => [form.requestSubmit(), form.requestSubmit()]);
  await see(page, "Others share that address");
  await pair[1].ask("ping", /dugout is here/);
  await tap(page, "Ban them all");
  for (const one of pair) await one.see(/has banned your address/);
  await tap(page, "Unban: 127.0.0.2");
  await page.getByText("Banned addresses").waitFor({ state: "detached" });
  await server.join("Twin", "127.0.0.2");
});

test("the panel looks after the records, also of someone who has left", async (t) => {
  const server = await startServer(t);
  const [page, ann] = [await panel(t, server), await server.join("민아")];
  await ann.ask("register\n2", /Inning 1/);
  await solve(ann);
  await ann.ask("quit", /Goodbye/);
  assert.match(await downloaded(page, "Players (CSV)"), /^\ufeffname,.*\r\n민아,/);
  assert.match(await downloaded(page, "Games (CSV)"), /baseball,민아,won/);

  await page.getByLabel(/Name or address/).fill("민아");
  await tap(page, "Manage");
  await confirmed(page, "New code");
  const back = await server.join("Guest");
  await back.ask(
    `resume ${await page.locator(".code").textContent()}\nstats`,
    /baseball: 1 won.*average/,
  );
  await tap(page, "Close");
  await page.locator(".toast").waitFor({ state: "detached" });
  await confirmed(page, "Reset everyone's ratings");
  await see(page, "Done.");
  await back.ask("stats", /baseball: 1 won, 0 lost\r/);
  await manage(page, "민아");
  await confirmed(page, "Delete the record");
  await back.see(/Your record is deleted/);
});

test("a derby is run from the panel, and the projector gives nothing away", async (t) => {
  const server = await startServer(t, "contest.break_seconds = 0");
  const desk = await panel(t, server);
  const screen = await (await device(t, server, LAPTOP)).open("/screen", "localhost");
  await see(screen, `127.0.0.1:${server.port}`);
  const crowd = [];
  for (let n = 1; n <= 12; n++) crowd.push(await server.join(`Kid${n}`));
  await see(screen, "12 here");
  await desk.getByLabel("Rounds").fill("2");
  await desk.getByLabel(/same number/).check();
  await tap(desk, "Open the contest");
  await tap(desk, "Start with everyone here");
  const last = crowd.at(-1);
  const [, code] = await last.see(/Your code is (\S+)[\s\S]*Round 1 of 2/);
  await solve(last);
  await last.ask("say psst", /psst/);
  await see(screen, "Round 1 of 2");
  assert.match(await screen.getByRole("timer").textContent(), /^(5:00|4:\d\d)$/);
  await confirmed(desk, "End the round");
  const [, secret] = await last.see(/The number was (\d+)/);
  await screen.locator(".place-1", { hasText: "Kid12" }).waitFor();
  const shown = await screen.locator("body").innerText();
  assert.ok(![code, "psst", HOST_KEY].some((text) => shown.includes(text)));
  assert.doesNotMatch(shown, RegExp(`\\b${secret}\\b(?!\\.)`));
  // Those who do not fit come round by themselves.
  await see(screen, "Kid11");

  await manage(desk, "Kid3 ");
  await confirmed(desk, "Withdraw from the contest");
  await crowd[2].see(/has withdrawn you/);
  await confirmed(desk, "Stop the contest");
  await screen.locator(".podium", { hasText: "Kid12" }).waitFor();
  assert.match(await downloaded(desk, "Download CSV"), /rank,name,points.*\r\n1,Kid12,/);
});

for (const [game, format, move] of [
  ["Ultimate tic-tac-toe", "Knockout", /You play [XO]/],
  ["Baseball duel", "League", /Choose your secret/],
]) {
  test(`the panel runs a contest of ${game}, and the projector shows it`, async (t) => {
    const server = await startServer(t, "contest.break_seconds = 0");
    const desk = await panel(t, server);
    const screen = await (await device(t, server, LAPTOP)).open("/screen");
    const [ann, bob] = [await player(t, server, "Ann"), await server.join("Bob")];
    await tap(desk, format);
    await tap(desk, game);
    await desk.getByLabel(/^Games a/).fill("1");
    await tap(desk, "Open the contest");
    await tap(desk, "Start with everyone here");
    await bob.see(move);
    await see(screen, `${format}: ${game}`);
    await ann.getByRole("heading", { name: game, exact: true }).waitFor();
    assert.equal(await ann.getByRole("button", { name: "Hint" }).count(), 0);
    bob.send("resign");
    await see(ann, "Place 1 of 2");
    await screen.locator(".podium", { hasText: "Ann" }).waitFor();
  });
}

test("a projector comes back as one after the server has restarted", async (t) => {
  const server = await startServer(t);
  const screen = await (await device(t, server, LAPTOP)).open("/screen");
  await see(screen, "Be the first");
  await server.restart();
  const host = await server.host();
  await see(screen, "Boss");
  await host.ask("pause Lunch", /Paused/);
  await see(screen, "Lunch");
  await host.ask("who", /Players here: 1/);
});

test("the panel asks before a start stops games, and a late answer ends no later round", async (t) => {
  const server = await startServer(t, "contest.break_seconds = 0");
  const [desk, ann] = [await panel(t, server), await server.join("Ann")];
  await ann.ask("2", /Inning 1/);
  await see(desk, "1 in play");
  await tap(desk, "Open the contest");
  await confirmed(desk, "Start with everyone here");
  await ann.see(/Round 1 of 5/);
  await tap(desk, "End the round");
  await solve(ann);
  await see(desk, "Round 2 of 5");
  await tap(desk, "End the round");
  await see(desk, "had moved on");
  await ann.see(/Round 2 of 5/);
  await solve(ann);
  assert.doesNotMatch(ann.text, /No points this time/);
});

test("a player on telnet, one on SSH and one in a browser are in one contest", async (t) => {
  const server = await startServer(t, "contest.break_seconds = 0");
  const [ann, mina] = [await server.telnet("Ann"), await server.ssh("민아")];
  const [page, desk] = [await player(t, server, "Cat"), await panel(t, server)];
  const screen = await (await device(t, server, LAPTOP)).open("/screen");
  await see(screen, `ssh -p ${server.sshPort} 127.0.0.1`);
  await desk.getByLabel("Rounds").fill("1");
  await tap(desk, "Open the contest");
  await tap(desk, "Start with everyone here");
  for (const terminal of [ann, mina]) await terminal.see(/Round 1 of 1/);
  await solve(mina);
  ann.send("resign");
  await tap(page, "Resign");
  await tap(page, "Resign");
  for (const terminal of [ann, mina]) await terminal.see(/Contest over[\s\S]*1\. 민아/);
  await screen.locator(".podium", { hasText: "민아" }).waitFor();
  await page.getByText("민아").first().waitFor();
  const rows = (await downloaded(desk, "Download CSV")).trim().split("\r\n").slice(1);
  assert.deepEqual(rows.map((row) => row.split(",")[1]).sort(), ["Ann", "Cat", "민아"]);
});
