// Lists that grow at the end, such as the chat. They follow it, unless someone is reading back.
//
// Such a list has `data-newest`, which changes as it grows, and `data-own`, which changes when the
// viewer adds to it. They want to see that wherever they were.

const NEAR_END_PIXELS = 24;

/** @type {WeakMap<HTMLElement, {newest?: string, own?: string}>} */
const seen = new WeakMap();

addEventListener("scroll", noteScroll, true);

/** @param {Event} event */
function noteScroll({ target: list }) {
  if (!(list instanceof HTMLElement && "newest" in list.dataset)) return;
  const below = list.scrollHeight - list.scrollTop - list.clientHeight;
  list.toggleAttribute("data-reading-back", below > NEAR_END_PIXELS);
}

export const isReadingBack = () => document.querySelector("[data-reading-back]") !== null;

/** Call this after drawing. */
export function followLists() {
  for (const list of document.querySelectorAll("[data-newest]")) {
    follow(/** @type {HTMLElement} */ (list));
  }
}

/** @param {HTMLElement} list */
function follow(list) {
  const before = seen.get(list);
  const { newest, own } = list.dataset;
  seen.set(list, { newest, own });
  if (before?.newest === newest && before?.own === own) return;
  const selection = getSelection();
  const isSelecting = selection?.isCollapsed === false && list.contains(selection.anchorNode);
  const isInUse = isSelecting || list.hasAttribute("data-reading-back");
  if (!isInUse || before?.own !== own) list.scrollTop = list.scrollHeight;
}
