// The projector, left alone on a wall: its remote, its clock, lost requests, long texts, and contests.

import assert from "node:assert/strict";
import { test } from "node:test";
import { device, LAPTOP, panel, see, tap } from "./browser.js";
import { solve, startServer } from "./server.js";

const LONG_NAMES = [
  "Christopher_Lee",
  "Christopher_Park",
  "가나다라마바사아자차카타파하가나",
  "W".repeat(16),
];
const TEXTS = "h1, .banner, .names li, .who, .step, .side > span";

/** A projector with three pages of names. */
async function crowdedWall(t) {
  const server = await startServer(t);
  for (let n = 1; n <= 50; n++) await server.join(`Kid${n}`);
  const laptop = await device(t, server, LAPTOP);
  const screen = await laptop.open("/screen");
  await see(screen, "/ 3");
  return screen;
}

/** Runs in the page. Each text that leaves its box or the window, or is too small for a wall. */
function unreadable(selector) {
  const isUnreadable = (box) => {
    const range = document.createRange();
    range.selectNodeContents(box);
    const text = range.getBoundingClientRect();
    const size = Number.parseFloat(getComputedStyle(box).fontSize);
    const isInside = (outer) => {
      const { left, right, top, bottom } = outer.getBoundingClientRect();
      const fitsAcross = text.left >= left - 1 && text.right <= right + 1;
      return fitsAcross && text.top >= top - size / 2 && text.bottom <= bottom + size / 2;
    };
    return size < 13 || !isInside(box) || !isInside(box.closest(".slide, .wall"));
  };
  return [...document.querySelectorAll(selector)]
    .filter(isUnreadable)
    .map((box) => box.textContent);
}

async function assertReadable(screen, selector) {
  await screen.locator(selector).first().waitFor();
  assert.deepEqual(await screen.evaluate(unreadable, TEXTS), []);
}

test("a presenter's remote turns the pages, blanks the wall and fills the screen", async (t) => {
  const screen = await crowdedWall(t);
  await tap(screen, "Hold this page");
  await screen.locator("main").click();
  let page = Number((await screen.locator(".pages").textContent())[0]);
  const forward = ["PageDown", "ArrowRight", "ArrowDown", "Space"];
  for (const key of [...forward, "PageUp", "ArrowLeft", "ArrowUp"]) {
    await screen.keyboard.press(key);
    page = ((page + (forward.includes(key) ? 0 : 1)) % 3) + 1;
    assert.equal(await screen.locator(".pages").textContent(), `${page} / 3 ›`, key);
  }
  await screen.keyboard.press(".");
  await see(screen, "The page is hidden");
  assert.doesNotMatch(await screen.locator("body").innerText(), /Kid/);
  await screen.keyboard.press("PageDown");
  assert.equal(await screen.locator(".pages").textContent(), `${page} / 3 ›`);
  await screen.keyboard.press("F5");
  await screen.waitForFunction(() => document.fullscreenElement !== null);
});

test("the pages come round though the computer's clock is put back", async (t) => {
  const screen = await crowdedWall(t);
  await screen.evaluate(() => {
    const now = Date.now;
    Date.now = () => now() - 3_600_000;
  });
  const before = await screen.locator(".pages").textContent();
  await screen.locator(".pages", { hasNotText: before }).waitFor();
});

test("the projector keeps its computer awake, also after it was hidden", async (t) => {
  const laptop = await device(t, await startServer(t), LAPTOP);
  await laptop.context.addInitScript(() => {
    window.wakeLocks = [];
    if (isSecureContext) navigator.wakeLock.request = async (type) => window.wakeLocks.push(type);
  });
  const screen = await laptop.open("/screen", "localhost");
  await see(screen, "Be the first");
  for (const hidden of [true, false]) {
    await screen.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
  assert.deepEqual(await screen.evaluate(() => window.wakeLocks), ["screen", "screen"]);
});

test("the link and its QR code come though requests are reset or never answered", async (t) => {
  const server = await startServer(t);
  const laptop = await device(t, server, LAPTOP);
  const seen = [];
  for (const path of [/join\.json/, /qr\.svg/]) {
    const fates = ["reset", "silence"];
    await laptop.context.route(path, (route) => {
      const fate = fates.shift();
      seen.push(fate);
      if (fate === "reset") return route.abort("connectionreset");
      if (fate !== "silence") return route.continue();
    });
  }
  const screen = await laptop.open("/screen");
  await screen.waitForFunction(() => document.querySelector(".join img")?.naturalWidth > 0);
  await see(screen, `:${server.port}`);
  assert.equal(seen.filter(Boolean).length, 4);
});

for (const locale of ["en-US", "ko-KR"]) {
  test(`long names, many points and a long pause text can all be read (${locale})`, async (t) => {
    const server = await startServer(
      t,
      "games.innings = 13\ncontest.break_seconds = 0\nlimits.lines_per_second = 0",
    );
    const laptop = await device(t, server, { ...LAPTOP, locale, reducedMotion: "reduce" });
    const screen = await laptop.open("/screen");
    const look = async (name, selector) => {
      if (process.env.SCREENSHOTS) {
        await screen.locator(selector).first().waitFor();
        await screen.screenshot({ path: `${process.env.SCREENSHOTS}/wall-${name}-${locale}.png` });
      }
      await assertReadable(screen, selector);
    };
    await screen.locator(".wall").waitFor();
    const host = await server.host();
    const crowd = [];
    for (const name of [...LONG_NAMES, "Ann", "Bob", "Cat", "Dan"])
      crowd.push(await server.join(name));
    await look("names", ".names li:nth-child(9)");

    await host.ask("contest knockout ultimate 1\nstart all", /begins/);
    await screen.locator("footer [aria-pressed]").click();
    await look("bracket", ".bracket");
    const sentence =
      locale === "en-US" ? "Put your phones down and look up. " : "휴대폰을 내려놓고 앞을 보세요. ";
    const text = `${sentence.repeat(20).slice(0, 199)}!`;
    await host.ask(`pause ${text}`, /Paused/);
    await see(screen, text);
    await look("pause", ".bracket");
    await screen.keyboard.press("PageDown");
    await look("table", ".rows");
    await host.ask("unpause", /Play on/);
    for (const player of crowd.slice(1).reverse())
      await player.ask("withdraw", /You have left the contest|Contest over/);
    await look("bracket-final", ".honours + .slide .bracket");

    await host.ask("contest derby 6", /Contest open/);
    const finalists = crowd.slice(0, 3);
    for (const player of finalists) await player.ask("join", /You joined/);
    host.send("start");
    for (let round = 1; round <= 6; round++)
      await Promise.all(finalists.map((one) => one.see(/Round \d of/).then(() => solve(one))));
    await look("podium", ".podium .step small:text-matches('^[0-9][0-9]')");
  });
}

test("a champion who is forgotten leaves the score in the bracket, and no bye", async (t) => {
  const server = await startServer(t, "contest.break_seconds = 0");
  const screen = await (await device(t, server, LAPTOP)).open("/screen");
  const [host, ann, bob] = [
    await server.host(),
    await server.join("Ann"),
    await server.join("Bob"),
  ];
  await host.ask("contest knockout tictactoe 1", /Contest open/);
  for (const player of [ann, bob]) await player.ask("join", /You joined/);
  host.send("start");
  await bob.see(/You play [XO]/);
  await bob.ask("resign", /Contest over/);
  await ann.see(/Contest over/);
  await ann.ask("forget\nforget", /deleted/);
  await screen.locator(".match .won", { hasText: "(forgotten)" }).waitFor();
  assert.deepEqual(await screen.locator(".match .side b").allTextContents(), ["2", "0"]);
  assert.equal(await screen.locator(".match .empty").count(), 0);
});

test("the wall says so while results are not saved, and no longer", async (t) => {
  const server = await startServer(t);
  const laptop = await device(t, server, LAPTOP);
  let unsaved = true;
  await laptop.context.routeWebSocket(/ws$/, (page) => {
    page.connectToServer().onMessage((text) => {
      const event = JSON.parse(text);
      page.send(event.event === "scoreboard" ? JSON.stringify({ ...event, unsaved }) : text);
    });
  });
  const screen = await laptop.open("/screen");
  await see(screen, "not saved yet");
  unsaved = false;
  await server.join("Ann");
  await screen.getByText("not saved yet").waitFor({ state: "detached" });
});

/** A projector, a host, and those players on terminals. */
async function room(t, names, settings = "") {
  const usual = "games.innings = 13\ncontest.break_seconds = 0\nlimits.lines_per_second = 0";
  const server = await startServer(t, `${usual}\n${settings}`);
  const screen = await (await device(t, server, LAPTOP)).open("/screen");
  await see(screen, "Be the first");
  const host = await server.host();
  const players = [];
  for (const name of names) players.push(await server.join(name));
  return { server, screen, host, players };
}

const rowOf = (screen, name) => screen.locator(".rows li", { hasText: name });

/** Turns from a round's diamond to the next page, and holds that. */
async function leaveDiamond(screen) {
  await screen.locator(".ballpark").waitFor();
  await tap(screen, "Hold this page");
  await tap(screen, screen.locator(".pages"));
}

/** The two of a new game of tic-tac-toe play those cells, and are given back with X first. */
async function playOut(pair, cells) {
  const marks = await Promise.all(pair.map((one) => one.see(/You play ([XO])/)));
  const sides = marks[0][1] === "X" ? pair : [pair[1], pair[0]];
  for (const [index, number] of cells.entries()) {
    sides[index % 2].send(`${number}`);
    await Promise.all(sides.map((one) => one.see(RegExp(`plays ${number}`))));
  }
  return sides;
}

test("the wall shows each finish as it happens, and why equal points are placed apart", async (t) => {
  const { screen, host, players } = await room(t, ["Ann", "Bob", "Cat"]);
  const [ann, bob, cat] = players;
  await host.ask("contest derby 1 same\nstart all", /begins/);
  await see(screen, "0 of 3 done");
  await leaveDiamond(screen);
  await cat.see(/Round 1 of/);
  cat.send("resign");
  await see(rowOf(screen, "Cat"), "not found");
  await solve(bob);
  await see(rowOf(screen, "Bob"), /found it \+\d/);
  await see(screen, "2 of 3 done");
  assert.match(await screen.locator(".latest ul").textContent(), /^Bobfound it \+\d+Catnot found$/);
  await screen.locator(".clock", { hasText: /4:5[0-6]/ }).waitFor();
  // The same guesses at the same secret give the same points.
  await solve(ann);
  await see(screen, "Same points? Whoever took less time is ahead.");
  for (const name of ["Ann", "Bob"]) await see(rowOf(screen, name), /tie: time 0:\d\d\.\d\d/);
  assert.deepEqual(await screen.locator(".podium .who").allTextContents(), ["Bob", "Ann"]);
});

test("the wall shows announcements, a stored contest, and no podium if nobody scored", async (t) => {
  const { screen, host, players } = await room(t, ["Ann", "Bob"]);
  host.send("announce <b>Five</b> more minutes");
  await see(screen, "The host says: <b>Five</b> more minutes");
  await host.ask("contest derby 1\nstart all", /begins/);
  await Promise.all(players.map((one) => one.see(/Round 1 of/).then(() => solve(one))));
  await screen.locator(".podium").waitFor();
  await host.ask("contest knockout tictactoe\nstart all", /begins/);
  host.send("stop");
  await see(screen, "Nobody scored.");
  assert.equal(await screen.locator(".podium, .place-1").count(), 0);
  host.send("show contest 1");
  await see(screen, "Derby");
  await see(screen.locator(".podium"), "Ann");
  host.send("show off");
  await see(screen, "Scan to play");
});

test("byes alone win no medal, and two who share third are both named", async (t) => {
  const names = ["Ann", "Bob", "Cat", "Dan", "Eve"];
  const { screen, host, players } = await room(t, names);
  await host.ask("contest knockout tictactoe 1\nstart all", /begins/);
  host.send("stop");
  await see(screen, "Ended early");
  assert.equal(await screen.locator(".podium").count(), 0);

  await players.pop().ask("quit", /bye/i);
  await host.ask("contest knockout tictactoe 1\nstart all", /begins/);
  for (const player of players) await player.see(/Contest over[\s\S]*begins/);
  await see(screen, "4 still in");
  const drawn = await screen.locator(".round:first-child .side > span").allTextContents();
  const [a, b, c, d] = drawn.map((name) => players[names.indexOf(name)]);
  const [first] = await playOut([a, b], [1, 4, 2, 5, 3]);
  await see(screen.locator(".latest"), /\w+ beat \w+/);
  const [second] = await playOut([c, d], [1, 4, 2, 5, 3]);
  await playOut([first, second], [1, 4, 2, 5, 3]);
  const thirds = names.filter(
    (_, index) => players[index] && ![first, second].includes(players[index]),
  );
  await screen.locator(".podium .place-3").waitFor();
  assert.deepEqual(
    (await screen.locator(".podium .place-3 .who").allTextContents()).sort(),
    thirds,
  );
});

test("the wall ranks teams, and gives no place or points in a hidden lower half", async (t) => {
  const { screen, host, players } = await room(t, ["Ann", "Bob", "Cat", "Dan"]);
  await host.ask("contest derby 1 teams=2\nstart all", /begins/);
  host.send("team Ann 1\nteam Bob 1\nteam Cat 2\nteam Dan 2\nshow half");
  for (const player of players) await player.see(/Round 1 of/);
  for (const player of players.slice(0, 2)) await solve(player);
  players[2].send("resign");
  await see(screen, "3 of 4 done");
  assert.doesNotMatch(await screen.locator(".latest").textContent(), /Cat/);
  assert.doesNotMatch(await screen.locator("body").innerText(), /not found/);
  await leaveDiamond(screen);
  await rowOf(screen, "Cat").waitFor();
  assert.doesNotMatch(await screen.locator("body").innerText(), /not found/);
  players[3].send("resign");
  await see(screen, /Best team:\s*Team 1/);
  await screen.locator("main").click();
  await see(screen.locator(".rows .place-1"), "Team 1");
  await see(screen, "The average of each team's points");
  await screen.keyboard.press("PageDown");
  await rowOf(screen, "Ann").waitFor();
  assert.doesNotMatch(await screen.locator("main").innerText(), /Cat|Dan/);
  await screen.keyboard.press("PageDown");
  await see(screen, "Everyone, by name");
  const everyone = await screen.locator(".names li").allTextContents();
  assert.deepEqual(everyone, ["AnnTeam 1", "BobTeam 1", "CatTeam 2", "DanTeam 2"]);
  await screen.keyboard.press("PageUp");
  host.send("show all");
  await rowOf(screen, "Dan").waitFor();
});

test("the wall says who plays whom", async (t) => {
  const { screen, host } = await room(t, ["Ann", "Bob"]);
  await host.ask("contest swiss tictactoe\nstart all", /begins/);
  await see(screen.locator(".rows"), "against Ann");
  await see(screen.locator(".rows"), "against Bob");
});

test("an arena that is past its time says that its last games are being played", async (t) => {
  const { server, screen, host } = await room(t, ["Ann", "Bob"]);
  const desk = await panel(t, server);
  await host.ask("contest arena tictactoe 1 seconds=600\nstart all", /begins/);
  await screen.getByText("The last games are being played out").waitFor({ timeout: 90_000 });
  assert.equal(await screen.locator(".clock").count(), 0);
  await see(desk, "The last games are being played out");
  assert.equal(await desk.locator(".summary .clock").count(), 0);
});
