// Names, codes and signing out, on a computer that someone else uses next.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  device,
  goTo,
  lastingCode,
  nameIs,
  playedBefore,
  player,
  saveName,
  see,
  tap,
} from "./browser.js";
import { solvePuzzle } from "./puzzles.js";
import { startServer } from "./server.js";
import { startWifi } from "./wifi.js";

/** As when a tab is duplicated, it starts with a copy of this one's storage, and takes over. */
async function duplicate(page) {
  const opening = page.evaluate(() => !open("/#me"));
  const [copy] = await Promise.all([page.waitForEvent("popup"), opening]);
  await see(page, "You are playing in another tab");
  return copy;
}

/** The other tab's player may be offered, but never the one who signed out. */
async function beNew(page) {
  await see(page, /Continue as Bob|Add my name/);
  if (await page.getByText("Continue as Bob").count()) await tap(page, "I am someone else");
  await see(page, "Add my name");
}

async function signOut(page) {
  await tap(page, "Sign out");
  await tap(page, "Sign out");
  await see(page, "Goodbye!");
}

test("a code that is typed as a name resumes, and the browser remembers whom it did", async (t) => {
  const server = await startServer(t);
  const code = await lastingCode(await player(t, server, "최지우"));
  const phone = await device(t, server);
  const page = await phone.open();
  await saveName(page, "Ann", { isOwn: true });
  await tap(page, page.locator("header .name"));
  await tap(page, "Just change my name");
  await page.getByLabel("New name").fill(code);
  await page.keyboard.press("Enter");
  await nameIs(page, "최지우");
  await tap(page, /^No, others use it too/);
  await goTo(page, "me");
  await tap(page, "Show my code");
  assert.equal(await page.locator(".code").textContent(), code);
  await tap(page, "Close");
  await signOut(page);
  await nameIs(await phone.open(), "Ann");
});

test("signing out reaches a tab that waits, and one that comes back later", async (t) => {
  const server = await startServer(t);
  const away = await player(t, server, "Ann");
  const code = await lastingCode(away);
  const other = await away.device.open();
  await tap(other, "I am someone else");
  await saveName(other, "Bob");
  const waiting = await duplicate(away);
  await away.goto(new URL("/qr.svg", away.url()).href);
  await signOut(await duplicate(waiting));

  await see(waiting, "Goodbye!");
  await waiting.reload();
  await beNew(waiting);
  await away.goto(new URL("/#me", away.url()).href);
  await tap(away, "Join again");
  await beNew(away);
  for (const tab of [away, waiting]) {
    const stored = await tab.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
    assert.ok(!stored.includes(code) && !stored.includes("Ann"), stored);
  }
  await other.reload();
  await nameIs(other, "Bob");

  await playedBefore(away, code);
  await nameIs(away, "Ann");
  await tap(away, /^No, others use it too/);
  await tap(away, "Show my code");
  await away.locator(".code").waitFor();
  await away.reload();
  await nameIs(away, "Ann");
});

test("a streak is shown again to a player who signs out and comes back", async (t) => {
  const page = await player(t, await startServer(t), "Ann");
  await tap(page, "Today's puzzle");
  await solvePuzzle(page);
  await tap(page, "Lobby");
  const code = await lastingCode(page);
  await signOut(page);
  await tap(page, "Join again");
  await playedBefore(page, code);
  await tap(page, /^No, others use it too/);
  await goTo(page, "play");
  await see(page, "1 day in a row");
});

test("signing out needs no network", async (t) => {
  const wifi = await startWifi(t, await startServer(t));
  const page = await player(t, wifi, "Ann");
  await lastingCode(page);
  wifi.cut();
  await signOut(page);
  wifi.restore();
  await tap(page, "Join again");
  await see(page, "Add my name");
});

test("a guest who signs out offline is let go once the server can be told", async (t) => {
  const server = await startServer(t);
  const wifi = await startWifi(t, server);
  const [page, bob] = [await player(t, wifi, "Ann"), await server.join("Bob")];
  await tap(page, /^Tic-tac-toe/);
  await bob.ask("1", /You play O/);
  await page.locator(".turn").waitFor();
  await goTo(page, "me");
  wifi.cut();
  await signOut(page);
  wifi.restore();
  await bob.see(/You win! Player Ann left/);
  await bob.ask("name Ann", /Your name is Ann/);
});

test("a registered player who signs out offline is let go too, unless they play elsewhere", async (t) => {
  const server = await startServer(t);
  const wifi = await startWifi(t, server);
  const [page, bob] = [await player(t, wifi, "Ann"), await server.join("Bob")];
  const code = await lastingCode(page);
  const signOutOfAGame = async () => {
    await goTo(page, "play");
    await tap(page, /^Tic-tac-toe/);
    await bob.ask("1", /You play [XO]/);
    // A game that starts comes to the front, so the tab is changed only after that.
    await page.locator(".turn").waitFor();
    await goTo(page, "me");
    wifi.cut();
    await signOut(page);
    wifi.timeOut();
  };
  await signOutOfAGame();
  wifi.restore();
  await bob.see(/You win! Player Ann left/);

  await tap(page, "Join again");
  await playedBefore(page, code);
  await tap(page, /^No, others use it too/);
  await signOutOfAGame();
  const elsewhere = await server.join("Newcomer");
  await elsewhere.ask(`resume ${code}`, /Your name is Ann/);
  const messenger = page.waitForEvent("websocket").then((socket) => socket.waitForEvent("close"));
  wifi.restore();
  await messenger;
  await elsewhere.ask("resign", /You lose/);
});

test("a guest who erases their name as the network goes ends up erased and signed out", async (t) => {
  const server = await startServer(t);
  const wifi = await startWifi(t, server);
  const [page, bob] = [await player(t, wifi, "Ann"), await server.join("Bob")];
  await goTo(page, "me");
  await tap(page, "Sign out");
  wifi.silence({ toServer: false });
  await tap(page, "Erase my name too, and sign out");
  await see(page, "Offline");
  wifi.restore();
  await see(page, "Goodbye!");
  await bob.ask("name Ann", /Your name is Ann/);
});

test("a guest who signs out is told that the name stays, and can erase it", async (t) => {
  const server = await startServer(t);
  const bob = await server.join("Bob");
  const inGame = async (name) => {
    const page = await player(t, server, name);
    await bob.ask("1", /Waiting/);
    await tap(page, /Bob is waiting/);
    await bob.ask("5", /X plays 5/);
    await tap(page, "Cell 1: free");
    await bob.see(/O plays 1/);
    await goTo(page, "me");
    await tap(page, "Sign out");
    await see(page, "Finished games and contest results keep your name.");
    await see(page, "finish this game first");
    return page;
  };
  await tap(await inGame("Ann"), "Sign out");
  await bob.see(/Ann (left|quit)[\s\S]*lobby> /);

  const page = await inGame("Mina");
  await bob.ask("resign", /You lose/);
  await tap(page, "Erase my name too, and sign out");
  await see(page, "Goodbye!");
  const [history] = await bob.ask("history", /#2[\s\S]*#1.*/);
  assert.match(history, /Ann/);
  assert.doesNotMatch(history, /Mina/);
});
