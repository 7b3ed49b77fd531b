// From the link that start-up opens to a podium, and what a teacher sets in the panel.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { confirmed, device, LAPTOP, panel, player, see, tap } from "./browser.js";
import { solve, startServer } from "./server.js";

/** The panel, as start-up opens it. */
async function openedPanel(t, server) {
  const { pathname, search, hash } = new URL(await server.panelLink());
  const page = await (await device(t, server, LAPTOP)).open(pathname + search + hash, "localhost");
  await page.locator(".panel").waitFor();
  return page;
}

test("a first-time host gets from start-up to a podium without typing", async (t) => {
  const server = await startServer(t, "contest.break_seconds = 0");
  const page = await openedPanel(t, server);
  await see(page, "No other device has connected yet.");
  const [wall] = await Promise.all([page.waitForEvent("popup"), tap(page, "Put up the projector")]);
  await see(wall, "Scan to play");
  await page.locator(".first-steps .is-done").waitFor();

  await tap(page, "Paste my class");
  await page.locator("dialog textarea").fill("1 Ann\n2 Bob");
  await tap(page, page.locator("dialog .primary[aria-disabled=false]"));
  await see(page, "My class · 0 of 2");
  const pupil = await server.join("Newcomer");
  await pupil.ask("iam Ann", /Your name is Ann/);
  await see(page, "When everyone is here");
  await tap(page, "Open the contest");
  await tap(page, "Start with the class's pupils here");
  for (let round = 1; round <= 5; round++) {
    await pupil.see(/Inning 1 of/);
    await solve(pupil);
  }
  await see(wall.locator(".podium"), "Ann");
  assert.equal(await page.locator(".first-steps").count(), 0);
});

test("a Korean server opens the panel in Korean, in an English browser too", async (t) => {
  const page = await openedPanel(t, await startServer(t, "server.language = 'ko'"));
  await see(page, "첫 수업 준비");
  assert.match(page.url(), /\/host$/);
});

test("the panel blocks words, downloads a backup, stops the server and remembers", async (t) => {
  const server = await startServer(t);
  const page = await panel(t, server);
  await tap(page, "Quiz");
  await page.locator("[name=length]").fill("3");
  await tap(page, "Open the contest");
  await confirmed(page, "Call off");

  await tap(page, "The server");
  await page.getByLabel("Blocked words").fill("바보, oops");
  await tap(page, "Save");
  await see(page, "Done.");
  const [backup] = await Promise.all([
    page.waitForEvent("download"),
    tap(page, "Download a backup"),
  ]);
  assert.match(backup.suggestedFilename(), /^dugout backup \d{4}-.*\.db$/);
  assert.equal(`${readFileSync(await backup.path()).subarray(0, 6)}`, "SQLite");

  await confirmed(page, "Stop the server");
  await see(page, "The server has stopped");
  assert.equal(await server.startAgain(), 0);
  await page.locator(".panel").waitFor();
  await (await server.join("Ann")).ask("say OOPS", /! .*word/);
  await page.reload();
  await page.getByRole("button", { name: "Quiz", pressed: true }).waitFor();
  assert.equal(await page.locator("[name=length]").inputValue(), "3");
});

test("a friend's link leads to a challenge, once the inviter is back from sending it", async (t) => {
  const server = await startServer(t);
  const ann = await player(t, server, "Ann");
  await tap(ann, "Invite a friend");
  await tap(ann, "Ultimate tic-tac-toe");
  await tap(ann, "Copy the link");
  await see(ann, "Copied.");
  const link = await ann.locator("dialog input").inputValue();
  assert.match(link, /^http:\/\/dugout\.test:\d+\/\?friend=/);
  await ann.goto(`${new URL(link).origin}/icon.svg`);

  const phone = await device(t, server);
  const bob = await phone.open(`/${new URL(link).search}`);
  await see(bob, "Ann invited you.");
  await ann.goBack({ waitUntil: "commit" });
  await tap(bob, "Accept");
  for (const page of [ann, bob]) await page.locator('main [data-cell="55"]').waitFor();

  const late = await (await device(t, server)).open("/?friend=ABCDE-FGHJK");
  await see(late, "That invitation has ended.");
});
