// Nothing that someone is reading, typing or selecting is disturbed, and chat goes where it is meant.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, goTo, LAPTOP, panel, player, see, tap } from "./browser.js";
import { startServer } from "./server.js";
import { startWifi } from "./wifi.js";

const ROOMY = "limits.chat_per_minute = 0\nlimits.lines_per_second = 0";

/** Ann, on the page, waits for a game of tic-tac-toe in which she will be X. */
async function waiting(t, options, settings) {
  const server = await startServer(t, settings);
  const [page, bob] = [await player(t, server, "Ann", options), await server.join("Bob")];
  await tap(page, /^Tic-tac-toe/);
  await see(page, "Waiting for an opponent");
  return { server, page, bob };
}

const field = (page) => page.locator(".chat-box input");

test("the chat follows new lines, but not while it is read back or selected", async (t) => {
  const server = await startServer(t, ROOMY);
  const [page, bob] = [await player(t, server, "Ann"), await server.join("Bob")];
  await goTo(page, "chat");
  const log = page.locator(".log");
  const below = () => log.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight);
  const says = async (text) => {
    bob.send(`say ${text}`);
    await see(page, text);
  };
  for (let n = 1; n < 30; n++) bob.send(`say line ${n}`);
  await says("the last");
  assert.ok((await below()) < 2);

  await log.evaluate((box) => box.scrollTo(0, 100));
  await page.locator("[data-reading-back]").waitFor();
  await says("one more");
  assert.equal(await log.evaluate((box) => box.scrollTop), 100);
  await field(page).fill("mine");
  await page.keyboard.press("Enter");
  await page.locator(".own:not(.unsent)").waitFor();
  await page.locator(".log:not([data-reading-back])").waitFor();

  await page.getByText("one more").selectText();
  const top = await log.evaluate((box) => box.scrollTop);
  await says("and another");
  assert.equal(await log.evaluate((box) => box.scrollTop), top);
  assert.equal(await page.evaluate(() => `${getSelection()}`), "one more");
});

test("a game that starts takes no key from the side chat, nor changes whom it is for", async (t) => {
  const { server, page, bob } = await waiting(t, LAPTOP);
  const cat = await server.join("Cat");
  await field(page).pressSequentially("back in ");
  await bob.ask("1", /You play O/);
  await see(page, "Your turn");
  await page.keyboard.type("5 minutes");
  assert.equal(await page.getByLabel("To the lobby").inputValue(), "back in 5 minutes");
  await page.keyboard.press("Enter");
  await cat.see(/\[Ann\] back in 5 minutes/);
  await page.keyboard.press("Escape");
  await page.keyboard.press("1");
  assert.equal((await bob.see(/X plays (\d)/))[1], "1");
});

test("a syllable that is being composed outlasts a game's start, which the bar shows", async (t) => {
  const { page, bob } = await waiting(t);
  await goTo(page, "chat");
  await field(page).focus();
  const ime = await page.context().newCDPSession(page);
  const compose = (text) =>
    ime.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await compose("ㅎ");
  await compose("하");
  await bob.ask("1", /You play O/);
  await page.locator(".turn-bar.mine").waitFor();
  await compose("한");
  await ime.send("Input.insertText", { text: "한" });
  assert.equal(await field(page).inputValue(), "한");
  await tap(page, "To the game");
  await cell(page, 5).waitFor();
});

test("a dialog stays open under a typist, and shows that it is their turn", async (t) => {
  const { page, bob } = await waiting(t);
  await tap(page, page.locator("header .name"));
  await tap(page, "Just change my name");
  await page.getByLabel("New name").pressSequentially("Mina");
  await page.mouse.click(5, 5);
  await tap(page, page.getByLabel("New name"));
  await bob.ask("1", /You play O/);
  await page.locator("dialog .turn-bar.mine").waitFor();
  await page.keyboard.press("5");
  assert.equal(await page.getByLabel("New name").inputValue(), "Mina5");
  await tap(page, "To the game");
  await tap(page, "Cell 1: free");
  assert.equal((await bob.see(/X plays (\d)/))[1], "1");
});

test("the turn, the clock and the warning show on every tab", async (t) => {
  const { page, bob } = await waiting(t, undefined, "games.turn_seconds = 20");
  await bob.ask("1", /You play O/);
  await see(page, "Your turn");
  for (const tab of ["people", "chat", "records", "me"]) {
    await goTo(page, tab);
    assert.match(await page.locator(".turn-bar").textContent(), /Your turn.*0:\d\d/);
  }
  await see(page, "Time is running out!");
});

test("a line for a game reaches that game after it ends, and the log says whom each was for", async (t) => {
  const { server, page, bob } = await waiting(t, LAPTOP);
  const cat = await server.join("Cat");
  await bob.ask("1", /You play O/);
  await page.getByLabel("To this game").fill("our secret");
  await bob.ask("resign", /You lose/);
  await tap(page, page.locator(".result").getByRole("button", { name: "Lobby" }));
  await page.getByLabel("To the earlier game").press("Enter");
  await bob.see(/our secret/);
  await page.getByLabel("To the lobby").fill("hello all");
  await page.keyboard.press("Enter");
  await cat.see(/hello all/);
  assert.doesNotMatch(cat.text, /our secret/);
  await page.locator(".log li:nth-child(2) .audience").waitFor();
  assert.deepEqual(await page.locator(".audience").allTextContents(), ["Earlier game", "Lobby"]);
});

test("a line whose audience has gone is kept, and can be sent to another", async (t) => {
  const { server, page, bob } = await waiting(t, LAPTOP);
  const cat = await server.join("Cat");
  await bob.ask("1", /You play O/);
  await page.getByLabel("To this game").fill("well played");
  await bob.ask("resign\nchallenge Ann", /You challenged/);
  await tap(page, "Accept");
  await bob.see(/You play/);
  await bob.ask("resign", /You lose/);
  await see(page, "You win!");
  await tap(page, "Send");
  await page.locator(".toast.bad").waitFor();
  assert.equal(await page.getByLabel("To the earlier game").inputValue(), "well played");
  await tap(page, page.locator(".chat-box").getByRole("button", { name: "Lobby" }));
  await page.getByLabel("To the lobby").press("Enter");
  await cat.see(/\[Ann\] well played/);
});

test("on a slow link, neither a refused line nor the next one is lost", async (t) => {
  const server = await startServer(t, "server.blocked_words = ['idiot']");
  const wifi = await startWifi(t, server);
  const page = await player(t, wifi, "Ann", LAPTOP);
  wifi.silence();
  await field(page).pressSequentially("you idiot\nand then");
  await see(page, "Sending…");
  wifi.restore();
  await see(page, "Not sent");
  assert.equal(await field(page).inputValue(), "and then");
  await page.keyboard.press("Enter");
  await tap(page, "Edit");
  assert.equal(await field(page).inputValue(), "you idiot");
});

test("Back closes a dialog and stays in the game, and no step is left over", async (t) => {
  const server = await startServer(t);
  const page = await player(t, server, "Ann");
  const goBack = (tab) => tab.evaluate(() => history.back());
  await goTo(page, "me");
  await goTo(page, "play");
  await tap(page, /^Number baseball/);
  await tap(page, "Rules");
  await page.locator("dialog[open]").waitFor();
  await goBack(page);
  await page.locator("dialog").waitFor({ state: "hidden" });
  await see(page, "Inning 1 of 11");
  for (let times = 0; times < 2; times++) {
    await tap(page, "Rules");
    await tap(page, "Close");
  }
  await goBack(page);
  await page.locator("main.me").waitFor();

  const desk = await panel(t, server);
  await tap(desk, desk.locator(".roster .line").first());
  await desk.locator("dialog[open]").waitFor();
  await goBack(desk);
  await desk.locator("dialog").waitFor({ state: "hidden" });
  await desk.locator(".panel").waitFor();
});

test("a translated page shows one status at a time, and keeps its translation", async (t) => {
  const { page, bob } = await waiting(t);
  await bob.ask("1", /You play O/);
  await see(page, "Your turn");
  // As Chrome's translator does, this puts an element in place of each text node.
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const font = document.createElement("font");
      font.textContent = `«${text.data}»`;
      text.replaceWith(font);
    }
  });
  await cell(page, 5).press("Enter");
  await see(page, "Waiting for Bob");
  assert.equal(await page.locator(".turn").textContent(), "Waiting for Bob…");
  assert.equal(await page.locator("h1").textContent(), "«Tic-tac-toe»");
});
