// Whether someone is typing, so that nothing takes their field or their keys away.

/** Between two sentences the field is empty, and the next key is still meant for it. */
const PAUSE_MS = 5000;

let lastTyped = -Infinity;

/** @param {unknown} element @returns {element is HTMLInputElement} */
const isField = (element) =>
  element instanceof Element && element.matches("textarea, input:not([type=checkbox])");

for (const type of ["focusin", "input"]) {
  addEventListener(type, ({ target }) => {
    if (isField(target)) lastTyped = performance.now();
  });
}

export const millisSinceTyping = () => performance.now() - lastTyped;

/** It would be lost if the dialog closed, whether or not the field has the focus. */
export function hasTypedInDialog() {
  const fields = [...document.querySelectorAll("dialog[open] input")].filter(isField);
  return fields.some((field) => field.value !== field.defaultValue);
}

export function isTyping() {
  if (hasTypedInDialog()) return true;
  const focused = document.activeElement;
  return isField(focused) && (focused.value !== "" || millisSinceTyping() < PAUSE_MS);
}
