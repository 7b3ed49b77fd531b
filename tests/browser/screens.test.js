// A tour of every screen, with long names and 100 entrants. On each, axe-core must find nothing,
// and nothing may stick out of the window. With SCREENSHOTS=FOLDER it takes pictures instead, at
// four sizes in both themes.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import {
  cell,
  device,
  goTo,
  homeRun,
  LAPTOP,
  PHONE,
  panel,
  player,
  playUltimate,
  saveName,
  swing,
} from "./browser.js";
import { cluesOn, solvePuzzle, tryNumber, wrongNumbers } from "./puzzles.js";
import { Batter, solve, startServer, ULTIMATE } from "./server.js";
import { startWifi } from "./wifi.js";

const FOLDER = process.env.SCREENSHOTS;
const [SMALL, SIDEWAYS, MEDIUM, LARGE] = [
  [360, 640],
  [568, 320],
  [1280, 720],
  [1920, 1080],
];
const LOOKS = FOLDER
  ? [SMALL, SIDEWAYS, MEDIUM, LARGE].flatMap((size) => [
      [size, "light"],
      [size, "dark"],
    ])
  : [
      [SMALL, "light"],
      [MEDIUM, "dark"],
    ];
const ROOMY =
  "limits.chat_per_minute = 0\nlimits.lines_per_second = 0\ngames.innings = 13\ngames.turn_seconds = 900\ncontest.turn_seconds = 900";
const NAMES = [
  "김민준",
  "Wolfgang_Amadeus",
  "이서연",
  "가나다라마바사아자차카타파하가",
  "Mina",
  "박도윤",
  "WWWWWWWWWWWWWW",
];

const numbered = (n) => `${[...NAMES[n % 7]].slice(0, 14).join("")}${n}`;

function outOfWindow() {
  const scrollers = [document.documentElement, ...document.querySelectorAll("main, .sheet-body")];
  return scrollers.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.tagName);
}

/** Waits for `selector`, and then looks at the page. */
async function look(page, name, selector) {
  await page.locator(selector).first().waitFor();
  if (!FOLDER && !(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const lang = await page.getAttribute("html", "lang");
  for (const [[width, height], colorScheme] of LOOKS) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await page.waitForFunction(
      () =>
        document.querySelector(".frame") === null ||
        innerWidth > 1000 ||
        !document.querySelector("aside"),
    );
    const label = `${name}-${lang}-${colorScheme}-${width}`;
    if (FOLDER) {
      await page.screenshot({ path: `${FOLDER}/${label}.png` });
    } else {
      const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
      const found = violations.map(
        ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
      );
      assert.deepEqual(found, [], label);
    }
    assert.deepEqual(await page.evaluate(outOfWindow), [], label);
  }
}

const press = (page, selector) => page.locator(selector).first().press("Enter");

/** Turns the pages of a projector that is held, until one has that. */
async function turnTo(screen, selector) {
  const deadline = performance.now() + 30_000;
  while ((await screen.locator(`.slide ${selector}`).count()) === 0) {
    assert.ok(performance.now() < deadline, `no page has ${selector}`);
    await screen.keyboard.press("PageDown");
  }
}

/** Opens a dialog, looks at it and closes it. */
async function lookInto(page, name, opener, selector = "dialog .sheet") {
  await press(page, opener);
  await look(page, name, selector);
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "hidden" });
}

for (const locale of ["en-US", "ko-KR"]) {
  const options = { ...LAPTOP, locale, reducedMotion: "reduce" };
  const ownName = NAMES[locale === "en-US" ? 1 : 3];

  test(`the player's screens (${locale})`, async (t) => {
    const server = await startServer(t, ROOMY);
    const wifi = await startWifi(t, server);
    const page = await player(t, wifi, ownName, options);
    const [host, rival] = [await server.host(), await server.join(NAMES[6])];
    await (await server.join(NAMES[0])).ask("2", /Inning/);
    await rival.ask("say Anyone for a game? 한 판 하실 분?\n1", /Waiting/);
    await page.locator("#toasts:empty").waitFor({ state: "attached" });
    await look(page, "lobby", ".waiter");
    await lookInto(page, "name", "header .name");
    await lookInto(page, "rules", "[data-game=race] .help");

    await press(page, "[data-game=tictactoe] .face");
    await rival.see(/You play X/);
    await rival.ask("5", /X plays/);
    await page.locator(".turn.mine").waitFor();
    await cell(page, 2).press("Enter");
    await rival.see(/O plays 2/);
    await rival.ask("1", /X plays 1/);
    await look(page, "tictactoe", ".turn.mine");
    await lookInto(page, "confirm", ".tools button:last-child");
    await host.ask("pause Eyes up front, please. 앞을 봐 주세요.", /Paused/);
    await look(page, "paused", ".banner.paused");
    await host.ask("unpause", /Play on/);
    await page.locator(".banner.paused").waitFor({ state: "detached" });
    await cell(page, 3).press("Enter");
    await rival.see(/O plays 3/);
    await rival.ask("9\nagain", /rematch/);
    await look(page, "lost", ".result .note");
    await lookInto(page, "review", ".result button:nth-child(2)", ".mistakes");
    await press(page, ".result button");

    await rival.ask(`cancel\nchallenge ${ownName} race`, /You challenged/);
    await look(page, "challenge", ".offer:has-text(':'), .offer:has-text('도전장')");
    await press(page, ".offer .primary");
    for (const guess of ["012", "034", "056"]) {
      await rival.see(/Inning/);
      rival.send(guess);
      await swing(page, guess);
    }
    await look(page, "race", ".race li:nth-child(3)");
    await rival.ask("resign", /You lose/);
    // Without optimisation, a server's first review takes longer than a page waits for an answer.
    await rival.ask("json\nreview", /"event":"review"/);
    await press(page, ".result button");

    await press(page, "[data-game=baseball] .face");
    await look(page, "baseball-start", ".key");
    const batter = new Batter();
    for (const guess of ["012", "078", "093"]) await swing(page, guess);
    for (const key of ["Shift+Digit0", "Shift+Digit7", "Shift+Digit7", "4"])
      await page.keyboard.press(key);
    await look(page, "baseball", ".noted-in");
    await page.keyboard.press("Backspace");
    await homeRun(page, batter);
    await look(page, "won", ".result.won");
    await lookInto(page, "baseball-review", ".result button:nth-child(2)", ".review");

    await goTo(page, "people");
    await look(page, "people", ".card:nth-of-type(2) .line");
    await lookInto(page, "person", ".card .line:has(.lobby)");
    await press(page, ".card:nth-of-type(2) .line");
    await look(page, "watching", ".game .seats");
    await press(page, ".tools button:last-child");
    await goTo(page, "chat");
    await host.ask(
      `announce Five minutes left. 5분 남았습니다.\ntell ${ownName} ${"W".repeat(90)}`,
      /\[to /,
    );
    await look(page, "chat", ".log .tell");
    await press(page, ".offer button");
    await goTo(page, "records");
    await look(page, "ladder", ".ranks .own");
    await press(page, "main .choice button:nth-child(2)");
    await look(page, "record", ".outcome");
    await lookInto(page, "replay", ".lines li:last-child .line", ".replay");
    await goTo(page, "me");
    await look(page, "me", "main.me");
    await lookInto(page, "device", "main .primary", ".answer");
    await lookInto(page, "code", "main .card:nth-of-type(2) button", ".code");

    const next = await page.device.open();
    await look(next, "continue", ".farewell button");
    await press(next, ".farewell button:last-child");
    await look(next, "welcome", ".welcome input");
    await lookInto(next, "played-before", ".welcome .quiet");
    const pupils = ["김솔", "남궁민수", "Maria Guadalupe Ortiz"].map((name) => `enrol ${name}\n`);
    await host.ask(`class 3학년 1반\n${pupils.join("")}roll`, /0 of 3 here/);
    await look(next, "roll", ".pupils button");
    await lookInto(next, "is-it-you", ".pupils button");
    await host.ask("class off", /Closed/);
    await next.close();

    await goTo(page, "play");
    wifi.cut();
    await look(page, "offline", ".banner.offline");
    wifi.restore();
    await page.locator(".banner.offline").waitFor({ state: "detached" });
    await host.ask(`kick ${ownName}`, /Kicked/);
    await look(page, "farewell", ".farewell");
  });

  test(`ultimate and the duel, by touch (${locale})`, async (t) => {
    const server = await startServer(t, ROOMY);
    const page = await player(t, server, ownName, { ...options, hasTouch: PHONE.hasTouch });
    const rival = await server.join(NAMES[6]);
    await page.locator("#toasts:empty").waitFor({ state: "attached" });
    await page.locator(".game-card select").selectOption("ultimate");
    await page.locator(".game-card .toggle input").check();
    await look(page, "computer", ".game-card :checked[type=checkbox]");
    await lookInto(page, "ultimate-rules", ".game-card:has(select) .help", ".figure");
    await press(page, ".game-card:has(select) .face");
    await look(page, "ultimate-start", ".turn.mine");
    await press(page, ".tools button");
    await look(page, "ultimate-hint", ".hinted");
    await press(page, ".tools button:last-child");
    await press(page, "dialog .danger");
    await press(page, ".result button");

    await press(page, "[data-game=ultimate] .face");
    await page.locator(".offer").waitFor();
    await rival.ask("ultimate", /You play O/);
    await playUltimate(page, rival, 0, 24);
    await cell(page, ULTIMATE[24]).and(page.locator("[aria-disabled=false]")).tap();
    await look(page, "ultimate-picked", ".picked");
    await playUltimate(page, rival, 24, 36);
    await look(page, "ultimate-free", ".turn.mine");
    const watcher = await player(t, server, NAMES[0], options);
    await press(watcher, "main .line");
    await watcher.locator("#toasts:empty").waitFor({ state: "attached" });
    await look(watcher, "ultimate-watching", ".ultimate");
    await playUltimate(page, rival, 36, ULTIMATE.length);
    await look(page, "ultimate-won", ".result.won");
    await look(watcher, "ultimate-watched", ".result");
    await lookInto(page, "ultimate-review", ".result button:nth-child(2)", ".mistakes");
    await press(page, ".result button");

    await rival.ask("duel", /Waiting/);
    await press(page, "[data-game=duel] .face");
    await page.locator(".turn.mine").waitFor();
    await page.keyboard.type("47");
    await look(page, "duel-choosing", "output b:nth-child(2):has-text('•')");
    await page.keyboard.type("2\n");
    await look(page, "duel-waiting", ".turn:not(.mine)");
    await rival.ask("935", /Inning 1/);
    await page.locator(".notes").waitFor();
    for (const guess of ["395", "935"]) {
      await swing(page, guess);
      await rival.ask(guess, RegExp(`${guess}: `));
    }
    await look(page, "duel-won", ".result.won");
    await goTo(page, "records");
    await press(page, "main .choice button:nth-child(2)");
    await lookInto(page, "ultimate-replay", ".lines li:nth-child(2) .line", ".replay");
  });

  test(`puzzles (${locale})`, async (t) => {
    const page = await player(t, await startServer(t, ROOMY), ownName, options);
    await page.locator("#toasts:empty").waitFor({ state: "attached" });
    await lookInto(page, "puzzle-rules", "[data-game=puzzle] .help");
    await press(page, "[data-game=puzzle] .others button");
    await look(page, "puzzle", ".clues");
    await tryNumber(page, wrongNumbers(await cluesOn(page))[0]);
    await look(page, "puzzle-wrong", ".broken");
    await press(page, ".tools button");
    await look(page, "puzzle-hint", ".hint .digit-grid");
    await solvePuzzle(page);
    await look(page, "puzzle-solved", ".result.won");
    await lookInto(page, "puzzle-solution", ".result button:nth-child(2)", ".review");
  });

  test(`contests of 100, on all three pages (${locale})`, async (t) => {
    const server = await startServer(t, `${ROOMY}\ncontest.break_seconds = 0`);
    const screen = await (await device(t, server, options)).open("/screen");
    await look(screen, "screen-empty", ".join img");
    await look(await (await device(t, server, options)).open("/host"), "host-key", "input");
    const [desk, page, host] = [
      await panel(t, server, options),
      await player(t, server, ownName, options),
      await server.host(),
    ];
    const crowd = [];
    for (let n = 1; n < 100; n++) crowd.push(await server.join(numbered(n)));
    await screen.locator("footer [aria-pressed]").press("Enter");
    await look(screen, "screen-lobby", ".names li:nth-child(24)");
    await look(desk, "host", ".roster li:nth-child(100)");
    await lookInto(desk, "host-manage", ".roster .line");
    await press(desk, ".choice button:nth-child(4)");
    await look(desk, "host-plan", ".choice ~ .choice");

    await host.ask("contest derby 2", /Contest open/);
    await look(page, "contest-open", ".contest-card");
    for (const one of crowd.slice(0, 9)) one.send("join");
    await look(screen, "screen-open", ".names.few li:nth-child(9)");
    await host.ask("start all", /begins/);
    const playRound = (some) =>
      Promise.all(some.map((one) => one.see(/Round \d of/).then(() => solve(one))));
    await look(page, "derby", ".turn .clock");
    await homeRun(page);
    await look(page, "derby-done", ".result .progress p:not(:empty)");
    await playRound(crowd);
    await playRound(crowd.slice(40));
    await look(screen, "screen-derby", ".leaders .place-1");
    await look(desk, "host-derby", ".summary .clock");
    await host.ask("next", /Contest over/);
    await look(page, "podium", ".podium");
    await lookInto(page, "standings", "main .actions button:nth-last-child(2)", "dialog .ranks");
    await look(screen, "screen-podium", ".podium");
    await press(desk, ".contest .actions button:nth-child(3)");
    await look(desk, "host-reasoning", ".their-games button");
    await press(desk, ".their-games button");
    await press(desk, ".shown-game .primary");
    await look(screen, "screen-game", ".clue-list li");
    await look(desk, "host-game", ".shown-game");

    await host.ask("contest knockout tictactoe 1\nstart all", /begins/);
    await look(screen, "screen-bracket", ".bracket");
    await look(page, "contest-wait", ".contest-card .progress p:not(:empty), .game");
    for (const one of crowd.slice(5)) one.send("withdraw");
    await look(screen, "screen-bracket-late", ".round:last-child > p:text-matches('Final|^결승')");
    await host.ask("stop", /Contest over/);
    await page.locator(".own-place").waitFor();
    await lookInto(page, "bracket", "main .actions button:nth-last-child(2)", "dialog .bracket");
    await look(screen, "screen-bracket-end", ".honours");
    await goTo(page, "records");
    await press(page, "main .choice button:nth-child(3)");
    await look(page, "contests", ".lines li:nth-child(2)");
  });

  test(`teams, an outage and a restart, on all three pages (${locale})`, async (t) => {
    const server = await startServer(t, `${ROOMY}\ncontest.break_seconds = 0`);
    const screen = await (await device(t, server, options)).open("/screen");
    const [desk, page] = [
      await panel(t, server, options),
      await player(t, server, ownName, options),
    ];
    const twin = await page.device.open();
    await press(twin, ".farewell button:last-child");
    await saveName(twin, "Twin");
    const host = await server.host();
    const crowd = [];
    for (let n = 1; n <= 11; n++) crowd.push(await server.join(numbered(n)));

    await host.ask("contest derby 2 same teams=3 manual seconds=900", /Contest open/);
    for (const one of crowd.slice(0, 4)) one.send("join");
    await look(desk, "host-open", ".roster .is-good");
    await host.ask("start all", /begins/);
    for (const one of crowd) await one.see(/Round 1 of/);
    for (const one of crowd.slice(1)) await solve(one);
    crowd[0].send("resign");
    await look(desk, "host-round", ".roster:has(.is-good):has(.is-bad):has(.sign)");
    await lookInto(desk, "host-entrant", ".roster .line:has(.sign)", "dialog .caution");
    await lookInto(desk, "host-server", "nav button:nth-of-type(2)");
    await screen.locator("footer [aria-pressed]").press("Enter");
    await look(screen, "screen-finishes", ".latest .found");
    host.send("next\nannounce Five minutes left. 5분 남았습니다.");
    await look(screen, "screen-announced", ".announced ~ .hold-up");
    await look(desk, "host-between-rounds", ".team-list b");
    await look(page, "awaiting-host", ".progress .team-mark");
    host.send("stop\nshow half");
    await look(desk, "host-result", ".contest .tie-mark");
    await lookInto(desk, "host-records", "nav button", ".stored");
    await look(page, "team-result", ".own-place");
    await turnTo(screen, ".team-name");
    await look(screen, "screen-teams", ".best-team");
    await turnTo(screen, ".rows .tie-mark");
    await look(screen, "screen-ties", ".tie-rules:not(:empty)");
    await turnTo(screen, ".names");
    await look(screen, "screen-everyone", ".names .team-mark");

    await host.ask("show all\ncontest swiss ultimate\nstart all", /begins/);
    await look(screen, "screen-swiss", ".rows .status");
    await look(desk, "host-stalls", ".stalls");
    for (const one of crowd) one.drop();
    await look(desk, "host-outage", ".with-button");
    await look(screen, "screen-outage", ".banner.paused");
    await look(page, "outage", ".banner.paused");

    await server.restart("SIGKILL");
    await look(desk, "host-interrupted", ".contest .caution");
    await look(screen, "screen-interrupted", ".hold-up");
    await look(page, "interrupted", ".contest-card ~ .game-cards");
  });
}
