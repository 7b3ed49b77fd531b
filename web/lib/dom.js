// Describing a page, and changing only what differs, so that focus, typing and motion survive.
// A string is always made a text node. Nothing here or elsewhere parses markup.

/**
 * @typedef {{tag: string, props: Record<string, any>, children: Child[]}} Shape
 * @typedef {Shape | string | number | false | null | undefined | Children} Child
 * @typedef {Child[]} Children
 * @typedef {Map<string, {node: ChildNode, props: Record<string, any>}>} Drawn
 */

/** @type {WeakMap<Element, Drawn>} */
const drawn = new WeakMap();

/**
 * @param {string} selector a tag and its classes, as in `button.primary`
 * @param {Record<string, any>} props attributes, `on…` handlers, custom properties as `style`,
 *   and a `key` for an element that may move or must start afresh
 * @param {Children} children
 * @returns {Shape}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props.class].flat().filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || null }, children };
}

/** @param {Element} parent @param {Child} content */
export function render(parent, content) {
  const before = drawn.get(parent);
  if (!before) parent.replaceChildren();
  /** @type {Drawn} */
  const after = new Map();
  for (const [key, child] of flatten(content, "")) {
    const old = before?.get(key);
    const node = old?.node ?? create(parent, child);
    if (typeof child !== "string") {
      update(/** @type {HTMLElement} */ (node), old?.props ?? {}, child);
    } else if (node.nodeValue !== child) {
      node.nodeValue = child;
    }
    after.set(key, { node, props: typeof child === "string" ? {} : child.props });
  }
  for (const [key, { node }] of before ?? []) if (!after.has(key)) node.remove();
  let next = parent.firstChild;
  for (const { node } of after.values()) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
  drawn.set(parent, after);
}

/**
 * A child that is left out still counts, so that those after it keep their places.
 * @param {Child} child @param {string} place
 * @returns {[string, Shape | string][]}
 */
function flatten(child, place) {
  if (child === false || child === null || child === undefined) return [];
  if (Array.isArray(child)) return child.flatMap((one, i) => flatten(one, `${place}/${i}`));
  if (typeof child !== "object") return [[place, String(child)]];
  return [[`${child.tag} ${child.props.key ?? place}`, child]];
}

/** @param {Element} parent @param {Shape | string} child */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  const space = child.tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
  return document.createElementNS(space, child.tag);
}

/** @param {HTMLElement} element @param {Record<string, any>} old @param {Shape} shape */
function update(element, old, { props, children }) {
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name];
    if (name.startsWith("on") || name === "checked") {
      Reflect.set(element, name, value ?? null);
    } else if (name === "style") {
      for (const [key, set] of Object.entries(value ?? {})) element.style.setProperty(key, set);
    } else if (name !== "key" && value !== old[name]) {
      const isOff = value === null || value === undefined;
      if (isOff || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  }
  render(element, children);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
