// Reasoning in the room: the diamond on the projector, the signs in the host's panel, and going
// through a game together.

import assert from "node:assert/strict";
import { test } from "node:test";
import { device, LAPTOP, PHONE, panel, see, tap } from "./browser.js";
import { Batter, fitting, solve, startServer } from "./server.js";

const SETTINGS = "games.innings = 13\ncontest.break_seconds = 0\nlimits.lines_per_second = 0";
const KOREAN_NAMES = ["김민준", "이서연", "박도윤", "남궁하은", "최솔"];

const runner = (screen, name) => screen.locator(".runner", { hasText: name });
const tile = (desk, name) => desk.locator(".roster .line", { hasText: name });
const wallText = (screen) => screen.locator("main").innerText();

/** A projector, a host, and those players on terminals. */
async function room(t, names, options = LAPTOP) {
  const server = await startServer(t, SETTINGS);
  const laptop = await device(t, server, options);
  const screen = await laptop.open("/screen");
  await screen.locator(".names").waitFor({ state: "attached" });
  const host = await server.host();
  const players = [];
  for (const name of names) players.push(await server.join(name));
  return { server, laptop, screen, host, players };
}

async function begin(host, contest, players) {
  await host.ask(`contest ${contest}\nstart all`, /begins/);
  for (const player of players) await player.see(/Round 1 of/);
}

/** Gives the strikes and the balls. */
async function call(player, guess) {
  const heard = RegExp(`${guess}: (?:out|(\\d) strikes?, (\\d))`);
  const [, strikes = 0, balls = 0] = await player.ask(guess, heard);
  return [Number(strikes), Number(balls)];
}

/** Leaves one possible secret or a very few. No secret starts with 0, so none of these finds it. */
async function narrowDown(player) {
  for (const guess of ["012", "034", "056", "078", "091", "023", "045", "067"])
    await call(player, guess);
}

/** Calls the same few digits over and over, whatever the clues say. */
async function ignoreClues(player) {
  for (const guess of ["012", "021", "013", "031", "023", "032"]) await call(player, guess);
}

/** Finds the number after one guess that cannot be it, and gives every guess. */
async function hunt(player) {
  const guesses = ["012"];
  await call(player, "012");
  for (const batter = new Batter(); ; ) {
    guesses.push(batter.guess);
    const [strikes, balls] = await call(player, batter.guess);
    if (strikes === 3) return guesses;
    batter.learn(strikes, balls);
  }
}

/** Runs in the page. The runners who are outside the field, on top of something, or too small. */
function misplaced(smallest) {
  const field = document.querySelector(".ballpark").getBoundingClientRect();
  const others = [...document.querySelectorAll(".runner, .base, .mound")];
  const isMisplaced = (one) => {
    const box = one.getBoundingClientRect();
    const overlap = ({ left, right, top, bottom }) => [
      Math.min(right, box.right) - Math.max(left, box.left),
      Math.min(bottom, box.bottom) - Math.max(top, box.top),
    ];
    const covers = (other) =>
      other !== one && overlap(other.getBoundingClientRect()).every((by) => by > box.height / 8);
    const [across, down] = overlap(field);
    const size = Number.parseFloat(getComputedStyle(one).fontSize);
    return (
      across < box.width - 1 || down < box.height - 1 || size < smallest || others.some(covers)
    );
  };
  return [...document.querySelectorAll(".runner")]
    .filter(isMisplaced)
    .map((one) => one.textContent);
}

test("a runner advances as the secrets shrink, and a find is a home run with no digit", async (t) => {
  const { screen, host, players } = await room(t, ["Ann", "Bob", "Cat"]);
  const [ann, bob] = players;
  await begin(host, "derby 1 same", players);
  await see(runner(screen, "Ann"), "At bat");
  await narrowDown(ann);
  await see(runner(screen, "Ann"), "3rd");
  await solve(bob);
  await see(screen.locator(".cheer"), "Bob");
  await see(runner(screen, "Bob"), "Home");
  await see(runner(screen, "Cat"), "At bat");
  assert.doesNotMatch(await screen.locator(".slide").innerText(), /\d\d/);
  await screen.locator(".cheer").waitFor({ state: "detached" });
  await screen.reload();
  await see(runner(screen, "Bob"), "Home");
  assert.equal(await screen.locator(".cheer").count(), 0);
});

for (const [count, smallest] of [
  [30, 20],
  [100, 15],
]) {
  test(`${count} runners are all in view, on three sizes of projector`, async (t) => {
    const names = Array.from({ length: count }, (_, n) => `${KOREAN_NAMES[n % 5]}${n}`);
    const options = { ...LAPTOP, locale: "ko-KR", reducedMotion: "reduce" };
    const { screen, host, players } = await room(t, names, options);
    const assertInView = async () => {
      for (const [width, height] of [
        [1024, 768],
        [1920, 1080],
        [1280, 720],
      ]) {
        await screen.setViewportSize({ width, height });
        await screen.evaluate(() => new Promise(requestAnimationFrame));
        await screen.evaluate(() => new Promise(requestAnimationFrame));
        assert.equal(await screen.locator(".runner").count(), count);
        assert.deepEqual(await screen.evaluate(misplaced, smallest), [], `${width}`);
      }
    };
    await begin(host, "derby 1", players);
    await screen.locator(".runner").first().waitFor();
    await assertInView();
    for (const player of players.slice(0, count / 2)) await call(player, "012");
    for (const player of players.slice(-10, -5)) await narrowDown(player);
    for (const player of players.slice(-5)) await solve(player);
    await screen.locator(".runner.on-4").nth(4).waitFor();
    await assertInView();
    assert.equal(await screen.evaluate(() => document.getAnimations().length), 0);
  });
}

test("the projector is silent until it is tapped, and stays silent if asked to", async (t) => {
  const { laptop, screen, host, players } = await room(t, ["Ann", "Bob", "Cat", "Dan"]);
  await laptop.context.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  const notesFor = async (index, name) => {
    await runner(screen, name).waitFor();
    await solve(players[index]);
    await see(screen.locator(".cheer"), name);
    return screen.evaluate(() => window.notes);
  };
  await screen.reload();
  await see(screen, "Dan");
  await begin(host, "derby 1", players);
  assert.equal(await notesFor(0, "Ann"), 0);
  await see(screen, "Tap anywhere for sound");
  await screen.locator("main").click();
  assert.ok((await notesFor(1, "Bob")) > 0);
  await tap(screen, /Turn sound off/);
  await screen.reload();
  await screen.locator("main").click();
  assert.equal(await notesFor(2, "Cat"), 0);
});

test("the panel points out who is close, who is stuck and who ignores the clues", async (t) => {
  const { server, host, players } = await room(t, ["Ann", "Bob", "Cat"]);
  const desk = await panel(t, server, PHONE);
  // A minute passes for Cat alone.
  await desk.context().routeWebSocket(/ws$/, (page) => {
    page.connectToServer().onMessage((text) => {
      const event = JSON.parse(text);
      if (event.event === "matches")
        for (const game of event.games) game.waited += game.players[0] === "Cat" ? 60 : 0;
      page.send(JSON.stringify(event));
    });
  });
  await desk.reload();
  await begin(host, "derby 1", players);
  await narrowDown(players[0]);
  await ignoreClues(players[1]);
  const sign = (name, label) => tile(desk, name).getByRole("img", { name: label }).waitFor();
  await sign("Ann", "Close");
  await sign("Bob", "Not using the clues");
  await sign("Cat", "Stuck");
  await see(tile(desk, "Cat"), "648 left");

  await tap(desk, /^Stuck/);
  assert.deepEqual(await desk.locator(".roster .line b").allTextContents(), ["Cat"]);
  host.send("next");
  await tile(desk, "Ann").waitFor();
});

test("after a derby the host sees reasoning, and goes through a game with the room", async (t) => {
  const { server, screen, host, players } = await room(t, ["Ann", "Bob"]);
  const [ann, bob] = players;
  const desk = await panel(t, server);
  await begin(host, "derby 1", players);
  const guesses = await hunt(ann);
  await ignoreClues(bob);
  bob.send("resign");
  await see(screen.locator(".sharpest"), "Ann");
  await see(desk, "Sharpest reasoner: Ann");

  await tap(desk, "Reasoning and games");
  const figures = (name) => desk.locator(".by-pupil tr", { hasText: name }).locator("td");
  await figures("Bob").getByRole("button").waitFor();
  const [, , annLoss] = await figures("Ann").allTextContents();
  const [, , bobLoss, bobSlips] = await figures("Bob").allTextContents();
  assert.ok(Number(annLoss) < Number(bobLoss) && Number(bobSlips) >= 2);

  await tap(desk, /^To the projector: Ann, Round 1/);
  await see(screen, "How Ann played");
  await see(screen, "648 possible");
  const secret = screen.locator(".still-open .plates");
  for (const guess of guesses) {
    assert.equal(await secret.textContent(), "???");
    await tap(desk, /^Next/);
    await screen.locator(".clue-list .newest .plates", { hasText: guess }).waitFor();
  }
  assert.equal(await secret.textContent(), guesses.at(-1));
  await desk.keyboard.press("ArrowLeft");
  await see(secret, "?");
  await tap(desk, "Close");
  await screen.locator(".podium").waitFor();

  await tap(desk, "Reasoning and games");
  await desk.getByLabel("Leave the name off").check();
  await tap(desk, /^To the projector: Bob/);
  await see(screen, "Let's think it through");
  for (let step = 1; step <= 3; step++) await tap(desk, /^Next/);
  await screen.locator(".clue-list li:nth-child(3)").waitFor();
  await screen.locator(".clue-list .pointed").waitFor();
  assert.doesNotMatch(await screen.locator("body").innerText(), /Bob/);
});

test("the panel starts a quiz, whose puzzle the room can then solve step by step", async (t) => {
  const { server, screen, players } = await room(t, ["Ann", "Bob"]);
  const [ann, bob] = players;
  const desk = await panel(t, server);
  await ann.ask("json", /"event"/);
  await tap(desk, "Quiz");
  await desk.getByLabel("Rounds").fill("1");
  await tap(desk, "Open the contest");
  await tap(desk, "Start with everyone here");
  const { state } = JSON.parse((await ann.see(/{"event":"start".*\r?\n/))[0]);
  const [answer] = fitting(state.clues);
  await see(runner(screen, "Ann"), "At bat");
  await see(tile(desk, "Ann"), "try 1");
  ann.send(answer);
  await see(screen.locator(".cheer"), "Ann");
  bob.send("resign");
  await see(screen.locator(".podium"), "Ann");
  assert.equal(await screen.locator(".sharpest").count(), 0);

  await tap(desk, "Go through a game");
  await tap(desk, /^To the projector: Ann/);
  await screen.locator(".clue-list").waitFor();
  assert.equal(await screen.locator(".clue-list li").count(), state.clues.length);
  const steps = Number((await screen.locator(".stage").textContent()).split("/").at(-1));
  for (let step = 1; step <= steps; step++) {
    assert.equal(await screen.locator(".still-open .plates").textContent(), "???");
    await tap(desk, /^Next/);
    await see(screen.locator("header"), `${step} / ${steps}`);
  }
  assert.equal(await screen.locator(".still-open .plates").textContent(), answer);
});

test("a game of two is stepped through from the projector only if its browser is unlocked", async (t) => {
  const { server, screen, host, players } = await room(t, ["Ann", "Bob"]);
  await host.ask("contest knockout tictactoe 1\nstart all", /begins/);
  const marks = await Promise.all(players.map((one) => one.see(/You play ([XO])/)));
  const sides = marks[0][1] === "X" ? players : [players[1], players[0]];
  for (const [index, cell] of [1, 4, 2, 5, 3].entries()) {
    sides[index % 2].send(`${cell}`);
    await Promise.all(sides.map((one) => one.see(RegExp(`plays ${cell}`))));
  }
  const desk = await panel(t, server);
  await tap(desk, "Go through a game");
  await tap(desk, /^To the projector: Ann, against Bob/);
  await see(screen, "Where would you play first?");
  await screen.keyboard.press("PageDown");
  await see(screen, "Step through the game from the host's panel.");

  const own = await desk.context().newPage();
  await own.goto(screen.url());
  await see(own, "0 / 5");
  await own.keyboard.press("PageDown");
  await see(screen, "1 / 5");
  await tap(own, /^Next/);
  await see(screen, "2 / 5");
  assert.equal(await screen.locator(".grid .mark").count(), 2);
});

test("a race is gone through with both hunts side by side, and no names if so asked", async (t) => {
  const { server, screen, host, players } = await room(t, ["Ann", "Bob"]);
  await host.ask("contest knockout race 1\nstart all", /begins/);
  for (const [index, guess] of ["012", "034"].entries()) {
    await players[index].see(/Inning 1/);
    players[index].send(guess);
  }
  await players[1].see(/Inning 2/);
  players[1].send("resign");
  const desk = await panel(t, server);
  await tap(desk, "Go through a game");
  await desk.getByLabel("Leave the name off").check();
  await tap(desk, /^To the projector: Ann/);
  await see(screen, "Player 2");
  for (let step = 1; step <= 2; step++) await tap(desk, /^Next/);
  await screen.locator(".clue-list li").nth(1).waitFor();
  const guesses = await screen.locator(".clue-list .plates").allTextContents();
  assert.deepEqual(guesses.sort(), ["012", "034"]);
  assert.doesNotMatch(await wallText(screen), /Ann|Bob/);
});

test("the season has each pupil's reasoning beside their points", async (t) => {
  const { server, host, players } = await room(t, ["One", "Two"]);
  await host.ask("class 3-1\nenrol Ann\nenrol Bob\nenrol Cat\nroll", /0 of 3 here/);
  await players[0].ask("iam Ann", /Your name is/);
  await players[1].ask("iam Bob", /Your name is/);
  await begin(host, "derby 1", players);
  for (const player of players) await solve(player);
  await host.see(/Contest over/);
  const desk = await panel(t, server);
  await tap(desk, "Classes");
  await tap(desk, "Season");
  await see(desk.locator(".season"), "Innings lost");
  const cells = (name) => desk.locator(".season tr", { hasText: name }).locator("td");
  const [, , loss, slips] = await cells("Ann").allTextContents();
  assert.match(`${loss} ${slips}`, /^\d\.\d\d 0$/);
  assert.equal(await cells("Ann").locator("small").textContent(), loss);
  assert.deepEqual((await cells("Cat").allTextContents()).slice(2, 4), ["–", "–"]);
});
