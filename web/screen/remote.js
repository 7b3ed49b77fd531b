// The keys that a presenter's remote sends. They do what they would in a slide show.

const FORWARD = ["PageDown", "ArrowRight", "ArrowDown", " ", "Enter"];
const BACK = ["PageUp", "ArrowLeft", "ArrowUp", "Backspace"];
/** By their place on the keyboard, since one that is set to Korean has no letter B. */
const BLANK = ["KeyB", "Period"];

/** @param {{turn: (by: number) => void, blank: () => void, fill: () => void}} wall */
export function followRemote({ turn, blank, fill }) {
  addEventListener("keydown", (event) => {
    const { key, code, target } = event;
    const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
    const pressesButton = target instanceof HTMLButtonElement && (key === " " || key === "Enter");
    if (isShortcut || pressesButton) return;
    if (FORWARD.includes(key)) turn(1);
    else if (BACK.includes(key)) turn(-1);
    else if (BLANK.includes(code)) blank();
    else if (key === "F5") fill();
    else return;
    event.preventDefault();
  });
}
