// Solving the puzzle on a page, from nothing but the clues that it shows.

import { fitting, SECRETS } from "./server.js";

/** Those that a clue rules out, without being a clue's own guess. */
export function wrongNumbers(clues) {
  const others = [...fitting(clues), ...clues.map(({ guess }) => guess)];
  return SECRETS.filter((one) => !others.includes(one));
}

/** Waits for a puzzle that is being played, and gives its clues. */
export async function cluesOn(page) {
  await page.locator(".is-live .clues li").first().waitFor();
  const rows = await page.locator("main .clues li .guess").allTextContents();
  const count = (row, letter) => Number(RegExp(`(\\d)${letter}`).exec(row)?.[1] ?? 0);
  return rows.map((row) => ({
    guess: row.slice(0, 3),
    strikes: count(row, "S"),
    balls: count(row, "B"),
  }));
}

async function enter(page, number) {
  await page.keyboard.type(number);
  await page.locator(".entry .primary[aria-disabled=false]").waitFor();
  await page.keyboard.press("Enter");
}

/** Makes a try by keyboard, and waits for what is said of it. */
export async function tryNumber(page, number) {
  await enter(page, number);
  await page.locator(".try:not(.sending) .plates", { hasText: number }).waitFor();
}

/** Enters the answer, and gives it. */
export async function solvePuzzle(page) {
  const [answer] = fitting(await cluesOn(page));
  await enter(page, answer);
  return answer;
}
