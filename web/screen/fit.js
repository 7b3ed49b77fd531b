// Nobody can scroll a wall, and two names that are cut short may look the same. So text that is too
// long for its place is made smaller.

/** The style of each is scaled by `--fit`. Those that take room from the others come first. */
const FITTED = [
  ".wall .stage",
  ".wall h1",
  ".wall .banner.paused",
  ".wall .banner.announced",
  ".honours",
  ".slide .bracket",
  ".names li",
  ".rows .who",
  ".side > span",
  ".leaders .who",
  ".cheered",
  ".says",
  ".board-game .who",
].join();
const STEP = 0.94;
const SMALLEST = 0.4;

/** @param {HTMLElement} box */
function overflows(box) {
  // Tall letters stick a little out of any line.
  const slack = Number.parseFloat(getComputedStyle(box).fontSize) / 4;
  return box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + slack;
}

export function fitText() {
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(FITTED))) {
    for (let fit = 1; fit >= SMALLEST; fit *= STEP) {
      box.style.setProperty("--fit", String(fit));
      if (!overflows(box)) break;
    }
  }
}
