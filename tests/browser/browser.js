// Chromium, and pages in it that fail their test on any error or any request to another site.

import assert from "node:assert/strict";
import { after } from "node:test";
import { launchChromium } from "./chromium.js";
import { Batter, HOST_KEY, HOST_NAME, ULTIMATE } from "./server.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 720 } };

const browser = await launchChromium();
after(() => browser.close());

/** One device. Its `open` makes a tab. */
export async function device(t, { port }, options = PHONE) {
  const context = await browser.newContext({ locale: "en-US", ...options });
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 30_000));
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    const isNetwork = /ERR_|WebSocket connection/.test(message.text());
    if (message.type() === "error" && !isNetwork) faults.push(message.text());
  });
  context.on("request", (request) => {
    const url = request.url();
    const isOurs = [HOST_NAME, "localhost"].some((name) => url.includes(`://${name}:${port}/`));
    if (!isOurs || url.includes("sesame")) faults.push(`a request for ${url}`);
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return {
    context,
    faults,
    async open(path = "/", host = HOST_NAME, how = {}) {
      const page = await context.newPage();
      await page.goto(`http://${host}:${port}${path}`, how);
      return page;
    },
  };
}

export const see = (scope, text) =>
  scope.getByText(text).and(scope.locator(":not(#spoken *)")).first().waitFor();

/** Taps as a person does who means each tap: never twice on one spot in a moment. */
export async function tap(page, target) {
  const isName = typeof target === "string" || target instanceof RegExp;
  const scope = page.locator("dialog[open], body:not(:has(dialog[open]))");
  const control = isName ? scope.getByRole("button", { name: target, exact: true }) : target;
  await page.waitForFunction(() => performance.now() - (window.lastTap ?? -1e9) > 400);
  await control.click();
  await page.evaluate(() => Object.assign(window, { lastTap: performance.now() }) && null);
}

/** Taps a button, and then the same words in the dialog that asks. */
export async function confirmed(page, label) {
  await tap(page, label);
  await page.locator("dialog .danger").waitFor();
  await tap(page, label);
}

export async function goTo(page, tab) {
  const link = `nav a[href="#${tab}"]`;
  await page.locator(link).press("Enter");
  await page.locator(`${link}[aria-current]`).waitFor({ state: "attached" });
}

export const nameIs = (page, name) =>
  page.locator("header .name", { hasText: name }).waitFor({ state: "attached" });

export const cell = (page, number) => page.locator(`main [data-cell="${number}"]`);

/** Gives a nameless page that name, and says whether the device is its own. */
export async function saveName(page, name, { isOwn = false } = {}) {
  await page.locator("header .name").press("Enter");
  await page.locator("dialog input").fill(name);
  await page.keyboard.press("Enter");
  await page.locator("header .name", { hasText: name }).waitFor();
  await page
    .locator("dialog .answer")
    .nth(isOwn ? 0 : 1)
    .press("Enter");
  await page.locator("dialog").waitFor({ state: "hidden" });
}

/** For "I have played before", with a name or a code. */
export async function playedBefore(page, who) {
  await tap(page, page.locator("header .name"));
  await tap(page, "I have played before");
  await page.getByLabel("The name that you had").fill(who);
  await page.keyboard.press("Enter");
}

/** Makes the page's player a registered one, and gives the code. The device does not remember them. */
export async function lastingCode(page) {
  await goTo(page, "me");
  await tap(page, "Show my code");
  await tap(page, "Keep it, and my record, for next time");
  await see(page, "Write it down");
  const code = await page.locator(".code").textContent();
  await tap(page, "Close");
  return code;
}

/** A phone in the lobby, with that name for this visit. */
export async function player(t, server, name, options) {
  const phone = await device(t, server, options);
  const page = await phone.open();
  await saveName(page, name);
  return Object.assign(page, { device: phone });
}

export async function panel(t, server, options = LAPTOP) {
  const page = await (await device(t, server, options)).open("/host");
  await page.locator("input[type=password]").fill(HOST_KEY);
  await page.keyboard.press("Enter");
  await page.locator(".panel").waitFor();
  return page;
}

/** Plays on in `ULTIMATE`, from X's move `from` to before `to`. The page is X, and `rival` is O. */
export async function playUltimate(page, rival, from, to) {
  for (let n = from; n < to; n += 2) {
    await cell(page, ULTIMATE[n]).and(page.locator("[aria-disabled=false]")).press("Enter");
    await rival.see(RegExp(`X plays ${ULTIMATE[n]}`));
    if (n + 1 === to) return;
    await rival.ask(`${ULTIMATE[n + 1]}`, /O plays/);
    // X's next cell may have been free in the last turn too, which the page may still be showing.
    await cell(page, ULTIMATE[n + 1])
      .and(page.locator(".last"))
      .waitFor({ state: "attached" });
  }
}

/** Makes a guess by keyboard, and gives its strikes and balls. */
export async function swing(page, guess) {
  const scored = page.locator(".innings li .guess:nth-child(2) .lamps");
  // Until it is our turn, the rows may still be those of the last game.
  await page.locator(".turn.mine").waitFor();
  const before = await scored.count();
  await page.keyboard.type(guess);
  await page.locator(".entry .primary[aria-disabled=false]").waitFor();
  await page.keyboard.press("Enter");
  const text = await scored.nth(before).textContent();
  return ["S", "B"].map((letter) => Number(RegExp(`(\\d)${letter}`).exec(text)?.[1] ?? 0));
}

/** Finds the number, and gives it. */
export async function homeRun(page, batter = new Batter()) {
  for (;;) {
    const [strikes, balls] = await swing(page, batter.guess);
    if (strikes === 3) return batter.guess;
    batter.learn(strikes, balls);
  }
}
