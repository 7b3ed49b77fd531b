// Names, codes and signing out, on a computer that someone else uses next.

import assert from "node:assert/strict";
import { test } from "node:test";
import { device, goTo, nameIs, player, see, tap } from "./browser.js";
import { startServer } from "./server.js";
import { startWifi } from "./wifi.js";

/** Gives the code, and leaves its dialog open. */
async function register(page) {
  await goTo(page, "me");
  await tap(page, "Register");
  return page.locator(".code").textContent();
}

async function saveName(page, text) {
  await tap(page, page.locator("header .name"));
  await page.getByLabel("New name").fill(text);
  await page.keyboard.press("Enter");
}

/** As when a tab is duplicated, it starts with a copy of this one's storage, and takes over. */
async function duplicate(page) {
  const opening = page.evaluate(() => !open("/#me"));
  const [copy] = await Promise.all([page.waitForEvent("popup"), opening]);
  await see(page, "You are playing in another tab");
  return copy;
}

async function signOut(page) {
  await tap(page, "Sign out");
  await tap(page, "Sign out");
  await see(page, "Goodbye!");
}

test("a name that is registered leads to entering its code", async (t) => {
  const server = await startServer(t);
  const owner = await player(t, server, "최지우");
  const code = await register(owner);
  await tap(owner, "Close");
  await signOut(owner);
  const page = await (await device(t, server)).open();
  await saveName(page, "최지우");
  await page.getByLabel("Your code").fill(code);
  await tap(page, "Resume");
  await nameIs(page, "최지우");
});

test("a code that is typed as a name resumes, and the browser remembers whom it did", async (t) => {
  const server = await startServer(t);
  const code = await register(await player(t, server, "최지우"));
  const page = await player(t, server, "Ann");
  await register(page);
  await page
    .locator("dialog")
    .getByLabel(/Remember me/)
    .check();
  await tap(page, "Close");
  await saveName(page, code);
  await nameIs(page, "최지우");
  await tap(page, "Show my code");
  assert.equal(await page.locator(".code").textContent(), code);
  await nameIs(await page.device.open(), "Ann");
});

test("signing out reaches a tab that waits, and one that comes back later", async (t) => {
  const server = await startServer(t);
  const away = await player(t, server, "Ann");
  const code = await register(away);
  const other = await away.device.open();
  await saveName(other, "Bob");
  const waiting = await duplicate(away);
  await away.goto(new URL("/qr.svg", away.url()).href);
  await signOut(await duplicate(waiting));

  await see(waiting, "Goodbye!");
  await waiting.reload();
  await see(waiting, "You are a guest");
  await away.goto(new URL("/#me", away.url()).href);
  await tap(away, "Join again");
  await see(away, "You are a guest");
  for (const tab of [away, waiting]) {
    const stored = await tab.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
    assert.ok(!stored.includes(code) && !stored.includes("Ann"), stored);
  }
  await other.reload();
  await nameIs(other, "Bob");

  await saveName(away, code);
  await nameIs(away, "Ann");
  await tap(away, "Show my code");
  await away.locator(".code").waitFor();
  await away.reload();
  await nameIs(away, "Ann");
});

test("signing out needs no network", async (t) => {
  const wifi = await startWifi(t, await startServer(t));
  const page = await player(t, wifi, "Ann");
  await register(page);
  await tap(page, "Close");
  wifi.cut();
  await signOut(page);
  wifi.restore();
  await tap(page, "Join again");
  await see(page, "You are a guest");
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
