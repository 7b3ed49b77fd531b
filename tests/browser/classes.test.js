// Classes in the host's panel and on the projector. The pupils are on terminals.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { device, LAPTOP, PHONE, panel, see, tap } from "./browser.js";
import { HOST_KEY, solve, startServer } from "./server.js";

/** A server whose class 3-1 is open and has these pupils, and its host on a terminal. */
async function lesson(t, names) {
  const server = await startServer(t);
  const host = await server.host();
  await host.ask("class 3-1", /3-1/);
  for (const name of names) await host.ask(`enrol ${name}`, /Enrolled/);
  return { server, host };
}

async function pupil(server, name) {
  const player = await server.join("Newcomer");
  await player.ask(`iam ${name}`, /Your name is/);
  return player;
}

async function asker(server, by, name) {
  const player = await server.join(by);
  await player.ask(`iam ${name}`, /Asked the host/);
  return player;
}

const claim = (page, by, name) => page.getByRole("group", { name: `${by} says they are ${name}` });
const answer = (page, row, name) => tap(page, row.getByRole("button", { name, exact: true }));
const isOpen = (page, name) => page.getByRole("heading", { name: RegExp(`^${name} · `) }).waitFor();
const onRoll = (page, name) => page.locator(".roster").getByRole("button", { name });
const noDialog = (page) => page.locator("dialog").waitFor({ state: "hidden" });
const agree = (page) => tap(page, page.locator("dialog .danger"));
const cells = (page, rows) =>
  page
    .locator(rows)
    .evaluateAll((all) => all.map((row) => [...row.cells].map((one) => one.textContent)));

/** Taps a button in the dialog of classes. */
async function inClasses(page, label) {
  await tap(page, "Classes");
  await tap(page, label);
}

async function makeClass(page, name) {
  await inClasses(page, "New class");
  await page.getByLabel(/Name of the class/).fill(name);
  await page.keyboard.press("Enter");
}

test("a claim is answered with one tap, and only the one that was tapped", async (t) => {
  const { server } = await lesson(t, ["김민수"]);
  const page = await panel(t, server);
  const first = await pupil(server, "김민수");
  const [liar, real] = [
    await asker(server, "Liar", "김민수"),
    await asker(server, "Real", "김민수"),
  ];
  await see(claim(page, "Real", "김민수"), "Someone has that name now");
  await page.waitForFunction(() => document.title.startsWith("(2) "));

  await answer(page, claim(page, "Liar", "김민수"), "No");
  await liar.see(/not let in/);
  await answer(page, claim(page, "Real", "김민수"), "Yes");
  await real.see(/Your name is 김민수/);
  await first.see(/let someone else in/);
  await page.locator(".claims").waitFor({ state: "detached" });
  assert.equal(await page.title(), "Host's panel · dugout");

  await inClasses(page, "Add a pupil");
  const third = await asker(server, "Third", "김민수");
  await tap(page, "Go and answer");
  await answer(page, claim(page, "Third", "김민수"), "Yes, and whoever had the name was not them");
  await agree(page);
  await real.see(/you are not 김민수/);
  await third.see(/Your name is 김민수/);
});

test("many claims leave room for the panel, and none moves under a finger", async (t) => {
  const { server } = await lesson(t, ["Mina"]);
  await pupil(server, "Mina");
  const early = await server.join("Early");
  const askers = [];
  for (let n = 1; n <= 8; n++) askers.push(await asker(server, `Kid${n}`, "Mina"));
  const page = await panel(t, server, PHONE);
  await see(page, "Waiting for your answer: 8");
  await page.evaluate(() => scrollTo(0, 600));
  const { y, height } = await page.locator(".claims").boundingBox();
  assert.ok(y === 0 && height < 640 * 0.4, `${y} ${height}`);

  // This notes where one claim's button is at every change, and whether it would take a tap there.
  await claim(page, "Kid2", "Mina").evaluate((row) => {
    const yes = row.querySelector(".primary");
    window.places = [];
    const look = () => places.push([yes.getBoundingClientRect().y, yes.ariaDisabled]);
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
    look();
  });
  await early.ask("iam Mina", /Asked the host/);
  await see(page, "Waiting for your answer: 9");
  askers[0].drop();
  await claim(page, "Kid1", "Mina").waitFor({ state: "hidden" });
  await page.locator(".claims .over").waitFor({ state: "detached" });
  const places = await page.evaluate(() => window.places);
  const moves = places.filter(([top], index) => index > 0 && top !== places[index - 1][0]);
  assert.deepEqual(
    moves.map(([, isDisabled]) => isDisabled),
    ["true"],
  );
  await see(page.locator(".claims li").last(), "Early says");
});

test("classes are made, switched, closed and deleted, whatever they are called", async (t) => {
  const { server, host } = await lesson(t, ["Mina"]);
  const page = await panel(t, server);
  for (const name of ["off", "닫기", "delete 3-1", "삭제 3-1"]) {
    await makeClass(page, name);
    await see(page, `The list of ${name}`);
    await page.keyboard.press("Escape");
    await isOpen(page, name);
  }
  await inClasses(page, "3-1");
  await isOpen(page, "3-1");

  const mina = await pupil(server, "Mina");
  await inClasses(page, "off");
  await see(page, "ends the lesson of 3-1, with 1 pupil here");
  await tap(page, "Cancel");
  await isOpen(page, "3-1");
  await inClasses(page, "Close the class");
  await agree(page);
  await mina.see(/The lesson is over/);
  await see(page, "No class is open");

  await inClasses(page, "Delete a class");
  await tap(page, "Delete: off");
  await agree(page);
  await page.getByRole("button", { name: "off", exact: true }).waitFor({ state: "detached" });
  await host.ask("classes", /Classes: 4/);
});

test("a pasted list is shown as it will be, and then enrolled", async (t) => {
  const server = await startServer(t);
  const page = await panel(t, server);
  await makeClass(page, "3-1");
  const list = page.locator("textarea");
  await list.fill("3학년 1반 명렬표\n번호\t이름\n1\t김민수\n2\t이서연\n3\t김민수\n");
  await see(page.locator(".left-out"), "3학년 1반 명렬표");
  assert.deepEqual(await cells(page, ".reading tbody tr"), [
    ["1", "김민수", "new"],
    ["2", "이서연", "new"],
    ["3", "김민수plays as 김민수2", "new"],
  ]);
  await tap(page, "Add 3 pupils");
  await onRoll(page, "3 김민수2").waitFor();

  await inClasses(page, "Paste a list");
  await list.fill("이서연\t박지훈\n최하늘\t정다은\n");
  await see(page, "Which of these are the pupils' names?");
  await tap(page, /^박지훈, 정다은/);
  await see(page, "2 new, 0 already");
  await tap(page, "이서연, 최하늘 …");
  await see(page, "1 new, 1 already");
  await list.pressSequentially("\n");
  await tap(page, "Add 1 pupil");
  await onRoll(page, "4 최하늘").waitFor();
});

test("a refusal, a late answer or a lost network loses nothing of a list", async (t) => {
  const { server } = await lesson(t, []);
  const laptop = await device(t, server, LAPTOP);
  const page = await laptop.open("/host");
  await page.locator("input[type=password]").fill(HOST_KEY);
  await page.keyboard.press("Enter");
  await tap(page, "Paste a list");
  const list = page.locator("textarea");
  await list.fill("가".repeat(22_000));
  await see(page, "over 64 KiB");
  await list.fill("1\n2\n3");
  await see(page, "No names were found");
  // The browser logs the refusal's status as an error, and that is the only one.
  assert.match(laptop.faults.splice(0).join("\n"), /^.*422.*$/);

  let late;
  const holdBack = (route) => {
    late ??= route;
    if (route !== late) route.continue();
  };
  await page.route(/preview/, holdBack);
  await Promise.all([page.waitForRequest(/preview/), list.fill("1 Old")]);
  await list.fill("1 Mina\n2 Ben");
  await see(page, "2 new");
  await Promise.all([page.waitForEvent("requestfinished"), late.continue()]);

  await page.route(/enrol/, (route) => route.abort(), { times: 1 });
  await tap(page, "Add 2 pupils");
  await see(page, "Your list is still here");
  await page.keyboard.press("Escape");
  await page.route(/preview/, (route) => route.abort(), { times: 1 });
  await tap(page, "Paste a list");
  assert.equal(await list.inputValue(), "1 Mina\n2 Ben");
  await tap(page, "Try again");
  await tap(page, "Add 2 pupils");
  await see(page, "0 of 2 here");
});

test("the roll fits a laptop, says who is here, and manages each pupil", async (t) => {
  const names = Array.from({ length: 29 }, (_, n) => `Pupil_${n + 1}`);
  const { server, host } = await lesson(t, names);
  const page = await panel(t, server, { viewport: { width: 1366, height: 650 } });
  await inClasses(page, "Add a pupil");
  await page.locator("dialog").getByLabel("Number").fill("40");
  await page.locator("dialog").getByLabel("Name").fill("김민수");
  await tap(page, "Add to the list");
  await see(page, "김민수 is on the list");
  await page.keyboard.press("Escape");
  const last = await onRoll(page, "40 김민수 not here").boundingBox();
  assert.ok(last.y + last.height <= 650);

  const impostor = await pupil(server, "김민수");
  await see(page, "1 of 30 here");
  await tap(page, onRoll(page, "40 김민수 in the lobby"));
  await tap(page, "That is not them");
  await agree(page);
  await impostor.see(/you are not 김민수/);

  await tap(page, onRoll(page, "40 김민수 not here"));
  await tap(page, "Code for outside lessons");
  await agree(page);
  await page.locator("dialog .code").waitFor();
  await page.keyboard.press("Escape");
  await tap(page, onRoll(page, "29 Pupil_29"));
  await tap(page, "Take off the list");
  await agree(page);
  await see(page, "0 of 29 here");
  await host.ask("contest derby 1", /Contest open/);
  await see(page, "Start with the class's pupils here");
});

test("the season is in the panel by number, in a workbook, and on the wall by rank", async (t) => {
  const { server, host } = await lesson(t, ["Ann", "Ben", "Cy"]);
  const screen = await (await device(t, server, LAPTOP)).open("/screen");
  await see(screen.locator("header"), "3-1");
  await see(screen, "Scan, then tap your name");
  await pupil(server, "Ben");
  const cy = await pupil(server, "Cy");
  await host.ask("contest derby 1\nstart all", /begins/);
  await cy.see(/Round 1/);
  await solve(cy);
  await host.ask("next", /Contest over/);
  await screen.locator(".podium").waitFor();
  await see(screen, "Season of 3-1: 1 contest");
  await see(screen.locator(".rows .place-1"), "Cy");

  await host.ask("class 1-1", /1-1/);
  const page = await panel(t, server);
  await inClasses(page, "Season");
  await see(page, "No contests yet");
  await page.locator("dialog select").selectOption("3-1");
  await page.locator(".season table").waitFor();
  const rows = await cells(page, ".season tbody tr");
  assert.deepEqual(rows.slice(0, 2), [
    ["1Ann", "–", "0", "–", "–", "1", "absent"],
    ["2Ben", "2", "1", "3.00", "0", "0", "0 3.00"],
  ]);
  assert.deepEqual([...rows[2].slice(0, 3), rows[2][5]], ["3Cy", "1", "2", "0"]);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    tap(page, "Download for Excel"),
  ]);
  assert.match(file.suggestedFilename(), /^dugout season 3-1 .*\.xlsx$/);
  assert.ok(readFileSync(await file.path()).includes("xl/worksheets/sheet1.xml"));
  await page.keyboard.press("Escape");
  await noDialog(page);
});

test("the largest season keeps its names in view as it scrolls", async (t) => {
  const { server } = await lesson(t, []);
  const page = await panel(t, server, PHONE);
  const contests = Array.from({ length: 100 }, (_, n) => n + 1);
  const row = (_, n) => ({
    rank: 1,
    number: n + 1,
    name: `Kid${n + 1}`,
    points: contests,
    total: 9,
    losses: contests.map(() => 0.5),
    loss: 0.5,
    slips: 0,
  });
  const large = {
    contests,
    days: contests.map(() => "2025-03-14"),
    players: Array.from({ length: 500 }, row),
  };
  await page.routeWebSocket(/ws$/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      const event = JSON.parse(text);
      socket.send(event.event === "season" ? JSON.stringify({ ...event, ...large }) : text);
    });
  });
  await page.reload();
  await inClasses(page, "Season");
  await page.locator(".season table").waitFor();
  const corner = await page.locator(".season").evaluate((box) => {
    box.scrollTo(box.scrollWidth, box.scrollHeight);
    const { left, top } = box.getBoundingClientRect();
    const cellAt = (x, y) => document.elementFromPoint(x, y).closest("th, td").textContent;
    return [
      cellAt(left + 10, top + box.clientHeight - 10),
      cellAt(left + box.clientWidth - 10, top + 10),
    ];
  });
  assert.deepEqual(corner, ["500Kid500", "Mar 14contest 100"]);
});
