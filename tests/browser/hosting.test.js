// The host's panel and the projector.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";
import { confirmed, device, LAPTOP, PHONE, panel, player, see, tap } from "./browser.js";
import { HOST_KEY, solve, startServer } from "./server.js";

/** Opens the dialog of someone on the roster. */
const manage = (page, name) => tap(page, page.locator(".roster").getByRole("button", { name }));

async function manageTyped(page, name) {
  await page.getByLabel(/Name or address/).fill(name);
  await page.keyboard.press("Enter");
  await page.getByLabel("New name").waitFor();
}

/** The file's name, and the cells of its first worksheet, with a line for each row. */
async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, button)]);
  const zip = readFileSync(await download.path());
  // In a zip file, a part's name is followed by as many bytes as the two before it say, and its data.
  const part = "xl/worksheets/sheet1.xml";
  const at = zip.indexOf(part);
  const xml = `${inflateRawSync(zip.subarray(at + part.length + zip.readUInt16LE(at - 2)))}`;
  const cells = (row) => [...row.matchAll(/<[tv]>([^<]*)/g)].map(([, text]) => text).join(",");
  return { name: download.suggestedFilename(), rows: xml.split("<row ").slice(1).map(cells) };
}

const stored = (page) =>
  page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
const passOf = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("dugout.pass")));
const isLocked = (page) => page.locator("input[type=password]").waitFor();
const isOpen = (page) => page.locator(".panel").waitFor();

/** Another tab of the browser that `page` is in. */
async function newTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

/** Has `change` alter each event on its way to the page, for what is hard to bring about. */
async function alterEvents(page, change) {
  await page.routeWebSocket(/ws$/, (socket) => {
    socket
      .connectToServer()
      .onMessage((text) => socket.send(JSON.stringify(change(JSON.parse(text)))));
  });
  await page.reload();
}

async function assertRevoked(page, server, pass) {
  await page.waitForFunction(() => localStorage.length + sessionStorage.length === 0);
  await (await server.join("Thief")).ask(`host ${pass}`, /not the host key/);
}

test("the panel never keeps the key, and stays open in a new tab and over a restart", async (t) => {
  const server = await startServer(t);
  const page = await (await device(t, server, LAPTOP)).open("/host", "localhost");
  for (const [key, answer] of [
    ["guess", "That is not the host key"],
    [HOST_KEY, "0 here"],
  ]) {
    await page.getByLabel("Host key").fill(key);
    await tap(page, "Unlock");
    await see(page, answer);
  }
  assert.doesNotMatch(await stored(page), /sesame/);
  const tab = await newTab(page);
  await page.close();
  await isOpen(tab);
  await tab.getByLabel("Tell everyone").fill("Half a sente");
  await server.restart();
  const ann = await server.join("Ann");
  await see(tab, "Ann");
  await tab.locator(".banner.offline").waitFor({ state: "detached" });
  await tab.keyboard.type("nce\n");
  await ann.see(/\[host\] Half a sentence/);
});

test("Lock revokes the pass in every tab, and unlocking reaches every tab too", async (t) => {
  const server = await startServer(t);
  const page = await panel(t, server);
  const pass = await passOf(page);
  const tab = await newTab(page);
  await manageTyped(tab, "Ann");
  await tap(page, "Lock");
  await isLocked(page);
  await isLocked(tab);
  await tab.locator("dialog").waitFor({ state: "hidden" });
  await assertRevoked(page, server, pass);
  await page.locator("input[type=password]").fill(HOST_KEY);
  await tap(page, "Unlock");
  await isOpen(tab);
});

for (const when of ["the network is back", "it is next opened"]) {
  test(`a panel that is locked while offline revokes its pass when ${when}`, async (t) => {
    const server = await startServer(t);
    let page = await panel(t, server);
    const pass = await passOf(page);
    let isDown = false;
    await page.routeWebSocket(/ws$/, (near) => {
      if (isDown) return near.close();
      const far = near.connectToServer();
      // A connection that has lost a line never carries another.
      let isDead = false;
      near.onMessage((line) => {
        isDead ||= isDown;
        if (!isDead) far.send(line);
      });
    });
    await page.reload();
    await isOpen(page);
    isDown = true;
    await tap(page, "Lock");
    await isLocked(page);
    assert.equal(await passOf(page), null);
    await (await server.join("Early")).ask(`host ${pass}`, /You are the host/);
    if (when === "the network is back") {
      isDown = false;
    } else {
      const closed = page;
      await closed.close();
      page = await newTab(closed);
    }
    await assertRevoked(page, server, pass);
    await isLocked(page);
  });
}

test("a pass that has ended is said to have, and being told to wait does not end one", async (t) => {
  const server = await startServer(t);
  const page = await panel(t, server);
  const pass = await passOf(page);
  let isCrowded = true;
  const refusal = { event: "refused", reason: "too_many_tries" };
  await alterEvents(page, (event) => (isCrowded && event.event === "host" ? refusal : event));
  await see(page, "will open by itself");
  assert.equal(await passOf(page), pass);
  isCrowded = false;
  await isOpen(page);

  const other = await server.join("Other");
  await other.ask(`host ${pass}`, /You are the host/);
  other.send("lock");
  await see(page, "The panel is locked again");
  assert.equal(await passOf(page), null);
});

test("an invitation lets one phone in, and leaves no key in its address", async (t) => {
  const server = await startServer(t);
  const desk = await panel(t, server);
  await tap(desk, "Invite my phone");
  await see(desk, "Do not show this on the projector");
  assert.equal(await desk.locator(".qr, .code").count(), 0);
  await tap(desk, "Show the invitation");
  await see(desk, /Time left: 1:5\d/);
  assert.match(await desk.locator(".qr path").getAttribute("d"), /^M0 0h1v1h-1zM1 0h1/);
  const key = await desk.locator(".code").textContent();

  const phone = await (await device(t, server, PHONE)).open("/host");
  await see(phone, "Do not type the key from start-up here");
  await phone.goto(`${phone.url()}#${key}`);
  await isOpen(phone);
  assert.equal(new URL(phone.url()).hash, "");
  assert.ok(!(await stored(phone)).includes(key));
  await isOpen(await newTab(phone, `${phone.url()}#${key}`));
  await see(
    await (await device(t, server, PHONE)).open(`/host#${key}`),
    "has been used or has run out",
  );

  await tap(phone, "Lock");
  await isLocked(phone);
  await desk.reload();
  await isOpen(desk);
});

test("an invitation that has run out is taken off the page", async (t) => {
  const desk = await panel(t, await startServer(t));
  await alterEvents(desk, (event) =>
    event.event === "invitation" ? { ...event, seconds: 1 } : event,
  );
  await tap(desk, "Invite my phone");
  await tap(desk, "Show the invitation");
  await see(desk, "The invitation has run out");
  assert.equal(await desk.locator(".qr, .code").count(), 0);
});

test("the panel says who was kept out, and that results are not saved yet", async (t) => {
  const page = await panel(t, await startServer(t));
  const news = {
    status: {
      turned_away: { address: "203.0.113.7", advice: "public", network: "203.0.113.0/24" },
    },
    scoreboard: { unsaved: true },
  };
  await alterEvents(page, (event) => ({ ...event, ...news[event.event] }));
  await see(page, "203.0.113.7 was kept out");
  await confirmed(page, "Let them in");
  await tap(page, "The server");
  await tap(page, "Keep out: 203.0.113.0/24");
  await page.getByText("Networks that you have let in").waitFor({ state: "detached" });
  await tap(page, "Close");
  await tap(page, "Got it");
  await page.reload();
  await see(page, "The server keeps trying");
  assert.equal(await page.getByText("kept out").count(), 0);

  await page.evaluate(() => {
    window.fetch = async () => new Response("", { status: 503 });
  });
  await tap(page, "Records");
  await tap(page, "Games (Excel)");
  await see(page, "and would be missing");
});

test("with several addresses the panel offers a choice, until a device has come", async (t) => {
  const page = await panel(t, await startServer(t));
  const addresses = [
    { address: "10.8.0.2", interface: "VPN" },
    { address: "192.168.0.12", interface: "Wi-Fi" },
  ];
  const status = { addresses, link: "http://10.8.0.2:8023/" };
  await alterEvents(page, (event) => ({ ...event, ...(event.event === "status" && status) }));
  await see(page, "firewall");
  await page.getByRole("combobox").selectOption("192.168.0.12 (Wi-Fi)");
  // The real server has no such address.
  await see(page, "not an address of this computer's");
  status.other_device = true;
  await page.locator(".reach").waitFor({ state: "detached" });
});

test("the search finds a name in any case, and Korean key by key", async (t) => {
  const server = await startServer(t);
  const page = await panel(t, server);
  for (const name of ["Slow", "김하나", "박서원", "10번", "2번", "1번"]) await server.join(name);
  const listed = () => page.locator(".roster b").allTextContents();
  await see(page, "6 here");
  assert.deepEqual((await listed()).slice(0, 3), ["1번", "2번", "10번"]);

  await manageTyped(page, "slow");
  assert.equal(await page.locator("#dialog-title").textContent(), "Slow");
  await see(page.locator("dialog"), "in the lobby");
  await tap(page, "Close");

  const field = page.getByLabel(/Name or address/);
  const keyboard = await page.context().newCDPSession(page);
  // What the syllable being made looks like after each key. At a full stop, it is finished.
  for (const [name, steps] of [
    ["김하나", "ㄱ 기 김 김. ㅎ 하 한 하. 나"],
    ["박서원", "ㅂ 바 박 밗 박. 서 성 서. 우 워 원"],
  ]) {
    await field.fill("");
    for (const [text, isFinished] of steps.split(" ")) {
      if (isFinished) await keyboard.send("Input.insertText", { text });
      else
        await keyboard.send("Input.imeSetComposition", {
          text,
          selectionStart: 1,
          selectionEnd: 1,
        });
      assert.ok((await listed()).includes(name), await field.inputValue());
      // The panel is drawn afresh in the middle of a syllable.
      if (text === "한") await server.join("Late").then(() => see(page, "7 here"));
    }
    assert.equal(await field.inputValue(), name);
    assert.deepEqual(await listed(), [name]);
  }
});

test("a guest who has left is taken off the wall by a tap on their name", async (t) => {
  const server = await startServer(t, "contest.break_seconds = 0");
  const desk = await panel(t, server);
  const screen = await (await device(t, server, LAPTOP)).open("/screen");
  const guests = [await server.join("Stinky"), await server.join("Smelly")];
  await desk.getByLabel("Rounds").fill("1");
  await tap(desk, "Open the contest");
  await tap(desk, "Start with everyone here");
  for (const guest of guests) await guest.see(/Round 1 of 1/).then(() => solve(guest));
  for (const guest of guests)
    await guest.see(/Contest over/).then(() => guest.ask("quit", /Goodbye/));
  await screen.locator(".podium", { hasText: "Stinky" }).waitFor();
  await see(desk, "0 here");
  await desk.getByLabel(/Name or address/).fill("stin");
  await see(desk.locator(".roster"), "Stinky");

  await tap(desk, "Stinky");
  await desk.getByLabel("New name").fill("Mina");
  await tap(desk, "Rename");
  await screen.locator(".podium", { hasText: "Mina" }).waitFor();

  await tap(desk, "Records");
  await tap(desk, "Derby: Number baseball");
  await desk.locator("dialog .ranks").waitFor();
  await tap(desk, "Smelly");
  await confirmed(desk, "Delete the name and record");
  await see(desk.locator("dialog .ranks"), "(forgotten)");
  await screen.locator(".podium", { hasText: "(forgotten)" }).waitFor();
  assert.doesNotMatch(await screen.locator("body").innerText(), /Stinky|Smelly/);
});

test("the panel keeps order in the room", async (t) => {
  const server = await startServer(t);
  const [page, ann] = [await panel(t, server), await server.join("Ann")];
  await tap(page, "Pause");
  await ann.see(/Paused/);
  await tap(page, "Play on");
  await ann.see(/Play on/);
  await page.getByLabel("Tell everyone").fill("Look up");
  await tap(page, "Pause and show it");
  await ann.see(/Paused: Look up/);
  await tap(page, "Play on");
  await ann.see(/Play on/);
  // Enter announces, whichever button was pressed before.
  await page.getByLabel("Tell everyone").fill("Two minutes");
  await page.keyboard.press("Enter");
  await ann.see(/\[host\] Two minutes/);
  await page.getByLabel("Tell everyone").fill("One minute");
  await tap(page, "Announce");
  await ann.see(/\[host\] One minute/);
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
  await tap(page, "The server");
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
  await tap(page, "Records");
  const players = await downloaded(page, "Players (Excel)");
  assert.match(players.name, /^dugout players \d{4}-\d\d-\d\d \d\d\.\d\d\.xlsx$/);
  assert.match(players.rows[1], /^민아,/);
  assert.match((await downloaded(page, "Games (Excel)")).rows[1], /Number baseball,민아,Won/);
  await tap(page, "Close");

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
  await tap(page, "Records");
  await confirmed(page, "Reset everyone's ratings");
  await see(page, "Done.");
  await back.ask("stats", /baseball: 1 won, 0 lost\r/);
  await manage(page, "민아");
  await confirmed(page, "Delete the name and record");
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
  const { name, rows } = await downloaded(desk, "Download for Excel");
  assert.match(name, /^dugout contest 1 Derby Number baseball \d{4}-.*\.xlsx$/);
  assert.match(rows.join("\n"), /^Rank,Name,Points.*\n\(lower is better\),Slips\n1,Kid12,/);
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
    await see(ann, "Your place: 1 of 2");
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
  await tap(desk, "The server");
  await see(desk, "1 in play");
  await tap(desk, "Close");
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
  const rows = (await downloaded(desk, "Download for Excel")).rows.slice(1);
  assert.deepEqual(rows.map((row) => row.split(",")[1]).sort(), ["Ann", "Cat", "민아"]);
});
