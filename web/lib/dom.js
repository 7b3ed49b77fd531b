// Describing a page, and changing only what differs, so that focus, typing and motion survive.
// A string is always made a text node. Nothing here or elsewhere parses markup.

/**
 * @typedef {{tag: string, props: Record<string, any>, children: Child[]}} Shape
 * @typedef {Shape | string | number | false | null | undefined | Children} Child
 * @typedef {Child[]} Children
 * @typedef {Map<string, {node: ChildNode, props: Record<string, any>, text?: string}>} Drawn
 */

/** @type {WeakMap<Element, Drawn>} */
const drawn = new WeakMap();

/**
 * @param {string} selector a tag and its classes, as in `button.primary`
 * @param {Record<string, any>} props attributes, `on…` handlers, custom properties as `style`,
 *   a `key` for an element that may move or must start afresh, `typed` for what a field is to
 *   hold, and `measured` for a box whose styles need its `--width` and `--height`
 * @param {Children} children
 * @returns {Shape}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props.class].flat().filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || null }, children };
}

/** Older browsers have no container units, such as `cqmin`. */
const measurer = new ResizeObserver((changes) => {
  for (const { target, contentRect } of changes) {
    const { style } = /** @type {HTMLElement} */ (target);
    style.setProperty("--width", `${contentRect.width}px`);
    style.setProperty("--height", `${contentRect.height}px`);
  }
});

/** @param {Element} parent @param {Child} content */
export function render(parent, content) {
  const before = drawn.get(parent);
  /** @type {Drawn} */
  const after = new Map();
  for (const [key, child] of flatten(content, "")) {
    const old = before?.get(key);
    if (typeof child === "string") {
      const node = old?.text === child ? old.node : document.createTextNode(child);
      after.set(key, { node, props: {}, text: child });
    } else {
      const node = old?.node ?? create(parent, child);
      update(/** @type {HTMLElement} */ (node), old?.props ?? {}, child);
      after.set(key, { node, props: child.props });
    }
  }
  drawn.set(parent, after);
  // The browser's translator puts nodes of its own in place of our text. They stay until we have
  // something new to say there.
  const nodes = nodesOf(after);
  const oldNodes = before && nodesOf(before);
  const isSame = oldNodes?.length === nodes.length && nodes.every((one, i) => one === oldNodes[i]);
  if (!isSame) arrange(parent, nodes);
}

/** @param {Drawn} children */
const nodesOf = (children) => [...children.values()].map(({ node }) => node);

/** Makes these the only children. @param {Element} parent @param {ChildNode[]} nodes */
function arrange(parent, nodes) {
  const wanted = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!wanted.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    // A node that is moved loses the focus, so the others move around that one.
    const hasFocus = node.parentNode === parent && node.contains(document.activeElement);
    if (node === next || hasFocus) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * Keys each child by its position. Empty ones count, so that hiding one changes no other's key.
 * @param {Child} child @param {string} place
 * @returns {[string, Shape | string][]}
 */
function flatten(child, place) {
  if (child === false || child === null || child === undefined) return [];
  if (Array.isArray(child)) return child.flatMap((one, i) => flatten(one, `${place}/${i}`));
  if (typeof child !== "object") return [[place, String(child)]];
  return [[`${child.tag} ${child.props.key ?? place}`, child]];
}

/** @param {Element} parent @param {Shape} child */
function create(parent, child) {
  const space = child.tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
  return document.createElementNS(space, child.tag);
}

/** @param {HTMLElement} element @param {Record<string, any>} old @param {Shape} shape */
function update(element, old, { props, children }) {
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name];
    if (name.startsWith("on") || name === "checked") {
      Reflect.set(element, name, value ?? null);
    } else if (name === "typed") {
      // Even setting the same text would cut short a Korean syllable that is being composed.
      if (Reflect.get(element, "value") !== value) Reflect.set(element, "value", value);
    } else if (name === "measured") {
      if (!old.measured) measurer.observe(element);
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
