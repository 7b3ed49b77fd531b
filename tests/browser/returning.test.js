// Coming back as the same player: on one's own phone, at a shared computer, and in a class.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  device,
  goTo,
  nameIs,
  PHONE,
  playedBefore,
  player,
  saveName,
  see,
  swing,
  tap,
} from "./browser.js";
import { startServer, startWifi } from "./server.js";

async function loseAGame(page) {
  await tap(page, /^Number baseball/);
  await swing(page, "012");
  await tap(page, "Resign");
  await tap(page, "Resign");
  await see(page, "You lose");
}

async function recordIs(page, text) {
  await goTo(page, "records");
  await tap(page, "My games");
  await see(page, text);
}

/** A host who has opened a class of three. */
async function teacher(server) {
  const host = await server.host();
  await host.ask("class 3-1\nenrol Mina\nenrol Joon\nenrol Sora", /Enrolled Sora/);
  return host;
}

async function pickName(page, label) {
  await tap(page, label);
  await tap(page, "Yes, that is me");
}

test("a child who does what their own phone says has the record next week", async (t) => {
  const server = await startServer(t);
  const phone = await device(t, server);
  const page = await phone.open();
  await page.getByLabel("My name").fill("Mina");
  await tap(page, "Save");
  await tap(page, /^Yes, it is mine/);
  await see(page, "This device will remember you");
  await loseAGame(page);
  assert.doesNotMatch(await page.locator("body").innerText(), /guest|register|code/i);
  await page.close();
  await server.restart();
  const later = await phone.open();
  await nameIs(later, "Mina");
  await recordIs(later, "0W 0D 1L");
});

test("saying that the device is one's own holds even if the network goes just then", async (t) => {
  const server = await startServer(t);
  const wifi = await startWifi(t, server);
  const page = await (await device(t, wifi)).open();
  await page.getByLabel("My name").fill("Mina");
  await tap(page, "Save");
  await page.locator(".answer").first().waitFor();
  wifi.cut();
  await tap(page, /^Yes, it is mine/);
  await goTo(page, "me");
  await see(page, "Offline");
  wifi.restore();
  await see(page, "This device remembers you and your record");
  assert.equal(await page.locator(".toast.bad").count(), 0);
});

test("a new tab asks, and is the same player in the same contest's game or else a stranger", async (t) => {
  const server = await startServer(t, "contest.break_seconds = 0");
  const [host, page] = [await server.host(), await player(t, server, "Mina")];
  await host.ask("contest derby\nstart all", /begins/);
  await swing(page, "012");
  await page.close();

  const again = await page.device.open();
  await see(again, "Continue as Mina?");
  await tap(again, "Yes, that is me");
  await again.locator(".innings li .guess .lamps").waitFor();
  await again.close();

  const next = await page.device.open();
  await tap(next, "I am someone else");
  await see(next, "What is your name?");
  await next.close();
  await see(await page.device.open(), "What is your name?");
});

test("at a tab that was left open, being someone else comes first and leaves the record alone", async (t) => {
  const server = await startServer(t);
  const page = await (await device(t, server)).open();
  await saveName(page, "Mina", { isOwn: true });
  await loseAGame(page);
  await tap(page, "Lobby");
  await tap(page, page.locator("header .name"));
  assert.equal(
    await page.locator("dialog .sheet-body button").first().textContent(),
    "I am someone else",
  );
  await tap(page, "I am someone else");
  await tap(page, "I am someone else");
  await see(page, "What is your name?");
  await saveName(page, "Joon");
  await (await server.join("Bob")).ask("stats Mina", /baseball: 0 won, 1 lost/);
});

test("a phone that has forgotten everything gets the record back by the host, with today's games", async (t) => {
  const server = await startServer(t);
  const [host, old] = [await server.host(), await device(t, server)];
  const first = await old.open();
  await saveName(first, "Mina", { isOwn: true });
  await loseAGame(first);
  await first.close();

  const phone = await device(t, server);
  const page = await phone.open();
  await loseAGame(page);
  await tap(page, "Add my name");
  await page.getByLabel("My name").fill("Mina");
  await tap(page, "Save");
  await tap(page, "Yes, that is me");
  await see(page, "Asking the host if you are Mina");
  await page.reload();
  await see(page, "Asking the host if you are Mina");
  await host.ask("admit Mina", /Admitted/);
  await tap(page, /^Yes, it is mine/);
  await recordIs(page, "0W 0D 2L");
  await page.close();
  await nameIs(await phone.open(), "Mina");

  const stale = await old.open();
  await see(stale, "This device no longer plays as Mina");
  await see(stale, "What is your name?");
});

test("a record that was deleted elsewhere leaves a new guest, who is told once", async (t) => {
  const server = await startServer(t);
  const phone = await device(t, server);
  const page = await phone.open();
  await saveName(page, "Mina", { isOwn: true });
  await see(page, "This device will remember you");
  await page.close();
  await (await server.host()).ask("release Mina", /Released/);
  await see(await phone.open(), "This device no longer plays as Mina");
  const next = await phone.open();
  await see(next, "What is your name?");
  assert.doesNotMatch(await next.locator("body").innerText(), /Mina/);
});

test("an ending that was missed is shown with its review and rematch, and outlasts a reload", async (t) => {
  const server = await startServer(t);
  const wifi = await startWifi(t, server);
  const [page, bob] = [await player(t, wifi, "Ann"), await server.join("Bob")];
  await bob.ask("1", /Waiting/);
  await tap(page, /Bob is waiting/);
  await bob.ask("5", /X plays 5/);
  await tap(page, "Cell 1: free");
  await bob.see(/O plays 1/);
  wifi.cut();
  await bob.ask("resign", /You lose/);
  await see(page, "Offline");
  wifi.restore();
  await see(page, "Bob resigned");
  await page.reload();
  await tap(page, "Review");
  await tap(page, "Close");
  await tap(page, "Play again");
  await bob.ask("again", /You play O/);
});

test("a guest whose games a restart has taken is told so", async (t) => {
  const server = await startServer(t);
  const page = await player(t, server, "Ann");
  await loseAGame(page);
  await server.restart();
  await see(page, "your record starts afresh");
  await nameIs(page, "Ann");
});

test("a pupil taps their name, stays through a restart, and is nobody once the lesson is over", async (t) => {
  const server = await startServer(t);
  await teacher(server);
  const phone = await device(t, server);
  const page = await phone.open();
  await pickName(page, "1 Mina");
  await loseAGame(page);
  await server.restart();
  await page.close();
  const again = await phone.open();
  await tap(again, "Yes, that is me");
  await nameIs(again, "Mina");

  const host = await server.host();
  await host.ask("class 3-2", /Opened/);
  await see(again, "The list is on its way");
  const stored = await again.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  assert.doesNotMatch(stored, /Mina/);

  // Next week the address is another, so the phone knows nothing.
  await host.ask("class 3-1", /Opened/);
  const later = await phone.open("/", "localhost");
  await pickName(later, "1 Mina");
  await later.locator("dialog").waitFor({ state: "hidden" });
  await recordIs(later, "0W 0D 1L");
});

test("a browser's second pupil needs the host, and a false claim is told and undone", async (t) => {
  const server = await startServer(t);
  const host = await teacher(server);
  const page = await (await device(t, server)).open();
  await pickName(page, "1 Mina");
  await nameIs(page, "Mina");
  await tap(page, page.locator("header .name"));
  await tap(page, "I am someone else");
  await pickName(page, "2 Joon");
  await host.see(/says that they are Joon/);
  await host.ask("deny Joon", /Denied/);
  await see(page, "You were not let in as Joon");
  await pickName(page, "3 Sora");
  await see(page, "Asking the host if you are Sora");
  await host.ask("admit Sora", /Admitted/);
  await nameIs(page, "Sora");
  await host.ask("deny Sora", /struck out/);
  await see(page, "The host says that you are not Sora");
  await tap(page, "My name is not here");
  await see(page, "Pick a game");
});

test("games at an open tab go to the pupil who picks a name there only if they are theirs", async (t) => {
  const server = await startServer(t);
  const pages = [await player(t, server, "Earlier"), await player(t, server, "Mina")];
  for (const page of pages) await loseAGame(page);
  const host = await teacher(server);
  for (const [page, name, answer, lost] of [
    [pages[0], "2 Joon", "No, that was someone else", 0],
    [pages[1], "1 Mina", "Yes, add those games to my record", 1],
  ]) {
    await tap(page, "Show");
    await pickName(page, name);
    await tap(page, answer);
    await see(page, "Pick a game");
    await host.ask(`stats ${name.slice(2)}`, RegExp(`baseball: 0 won, ${lost} lost`));
  }
});

test("a tab stops asking about someone who has signed out in another", async (t) => {
  const page = await player(t, await startServer(t), "Mina");
  const asking = await page.device.open();
  await see(asking, "Continue as Mina?");
  await tap(page, page.locator("header .name"));
  await tap(page, "I am someone else");
  await see(asking, "What is your name?");
});

test("someone else at a pupil's own phone is not the player whom it remembers", async (t) => {
  const server = await startServer(t);
  const page = await (await device(t, server)).open();
  await saveName(page, "Owner", { isOwn: true });
  await teacher(server);
  await pickName(page, "1 Mina");
  await see(page, "Pick a game");
  await tap(page, page.locator("header .name"));
  await tap(page, "I am someone else");
  await see(page, "Tap your name");
  assert.doesNotMatch(await page.locator("header .name").textContent(), /Owner|Mina/);
});

test("when the lesson ends a phone goes back to its owner, unless a friend has borrowed it", async (t) => {
  const server = await startServer(t);
  const [own, lent] = [
    await (await device(t, server)).open(),
    await (await device(t, server)).open(),
  ];
  await saveName(own, "Keeper", { isOwn: true });
  await saveName(lent, "Lender", { isOwn: true });
  const host = await teacher(server);
  await pickName(own, "3 Sora");
  await pickName(lent, "1 Mina");
  await see(lent, "Pick a game");
  await tap(lent, lent.locator("header .name"));
  await tap(lent, "I am someone else");
  await pickName(lent, "2 Joon");
  await see(lent, "Asking the host if you are Joon");
  await host.ask("admit Joon", /Admitted/);
  await see(lent, "Pick a game");
  await lent.reload();
  await nameIs(lent, "Joon");

  await host.ask("class off", /closed/i);
  await nameIs(own, "Keeper");
  await lent.locator("header .name", { hasNotText: "Joon" }).waitFor();
  // The answer to this comes after that to anything which the lesson's end made the page send.
  await tap(lent, /^Number baseball/);
  await swing(lent, "012");
  assert.doesNotMatch(await lent.locator("header .name").textContent(), /Lender|Joon/);
});

test("a claim that waited is not made again in the next class, and a last game's result stays", async (t) => {
  const server = await startServer(t);
  const host = await teacher(server);
  const wifi = await startWifi(t, server);
  const [pupil, asker] = [
    await (await device(t, server)).open(),
    await (await device(t, wifi)).open(),
  ];
  await pickName(pupil, "1 Mina");
  await tap(pupil, /^Number baseball/);
  await swing(pupil, "012");
  await pickName(asker, "1 Mina");
  await see(asker, "Asking the host if you are Mina");
  wifi.cut();
  await host.ask("class 3-2\nenrol Mina", /Enrolled Mina2/);
  await see(asker, "Offline");
  wifi.restore();
  await asker.getByRole("button", { name: "1 Mina2" }).waitFor();
  await host.ask("roll", /0 of 1 here/);

  await tap(pupil, "Resign");
  await tap(pupil, "Resign");
  await see(pupil, "The lesson is over");
  await see(pupil, "You lose");
});

test("a mute reaches the browser's second tab, and not the pupil who comes next", async (t) => {
  const server = await startServer(t);
  const [host, page] = [await server.host(), await player(t, server, "Pest")];
  const second = await page.device.open("/#chat");
  await tap(second, "I am someone else");
  await host.ask("mute Pest", /Muted/);
  await see(second, "muted");
  await page.close();
  await host.ask("class 3-1\nenrol Mina", /Enrolled/);
  await playedBefore(second, "Mina");
  await nameIs(second, "Mina");
  await second.locator("main input").fill("hello");
  await second.keyboard.press("Enter");
  await host.see(/\[Mina\] hello/);
});

test("a Korean browser's first visit has a Korean name", async (t) => {
  const page = await (await device(t, await startServer(t), { ...PHONE, locale: "ko-KR" })).open();
  await see(page, "이름이 뭐예요?");
  assert.match(await page.locator("header .name").textContent(), /^[가-힣]+\d$/);
});
