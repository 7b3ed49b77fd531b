// The pages must work in the oldest browsers that the docs name, which no test can run. So what
// the styles and scripts use is looked up in MDN's table of which version first had it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import * as css from "css-tree";

const table = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari: 15.4, safari_ios: 15.4, chrome: 96, chrome_android: 96, firefox: 98 };
/** Nothing is lost in a browser that does not know these. */
const DISPENSABLE = [
  "-webkit-tap-highlight-color",
  "text-size-adjust",
  "-webkit-text-size-adjust",
  "forced-color-adjust",
  "forced-colors",
  "cursor",
  "user-select: all",
  // The table's version is for flex boxes. In a grid, where this is used, it is far older.
  "place-items: end",
  // It is offered only where `document.fullscreenEnabled` says that it works.
  ".requestFullscreen()",
];
/** MDN lists these under names that are not the units themselves. */
const UNITS = [
  [/^[dsl]v(h|w|i|b|min|max)$/, table.css.types.length.viewport_percentage_units_dynamic],
  [/^cq/, table.css.types.length.container_query_length_units],
];

function isInAll(feature, prefixes = [undefined]) {
  return Object.entries(OLDEST).every(([browser, oldest]) =>
    [feature.__compat.support[browser]].flat().some((support) => {
      const first = Number.parseFloat(`${support.version_added}`.replace("≤", ""));
      const isGone = Number.parseFloat(support.version_removed) <= oldest;
      const isPlain = !support.flags && !support.alternative_name;
      return first <= oldest && !isGone && isPlain && prefixes.includes(support.prefix);
    }),
  );
}

const isTooNew = (feature, prefixes) => Boolean(feature?.__compat) && !isInAll(feature, prefixes);

/** MDN keeps functions at any depth under `css.types`. */
function typeNamed(name, types = table.css.types) {
  if (types[name]) return types[name];
  const groups = Object.entries(types).filter(([key]) => key !== "__compat");
  return groups.map(([, group]) => typeNamed(name, group)).find(Boolean);
}

function tooNewInDeclaration({ property, value }, block) {
  if (DISPENSABLE.includes(property)) return [];
  const entry = table.css.properties[property];
  const hasPrefixed = block.children.some((other) => other.property === `-webkit-${property}`);
  const prefixes = hasPrefixed ? [undefined, "-webkit-"] : [undefined];
  const found = isTooNew(entry, prefixes) ? [property] : [];
  css.walk(value, ({ type, name, unit, value: text }) => {
    const isAltText = property === "content" && type === "Operator" && text.trim() === "/";
    if (isAltText) found.push("content: … / …");
    if (type === "Identifier" && name === "safe") found.push("safe");
    if (type === "Identifier" && isTooNew(entry?.[name], prefixes))
      found.push(`${property}: ${name}`);
    if (type === "Function" && isTooNew(typeNamed(name))) found.push(`${name}()`);
    if (type !== "Dimension") return;
    const feature = UNITS.find(([units]) => units.test(unit))?.[1] ?? table.css.types.length[unit];
    if (isTooNew(feature)) found.push(unit);
  });
  return found;
}

/** What is inside `@supports` is taken to be an extra. */
function tooNewInStyles(text) {
  const found = [];
  css.walk(css.parse(text, { parseCustomProperty: true }), function (node) {
    const { type, name } = node;
    if (type === "Atrule" && name === "supports") return css.walk.skip;
    if (type === "Atrule" && isTooNew(table.css["at-rules"][name])) found.push(`@${name}`);
    if (type === "Feature" && isTooNew(table.css["at-rules"].media[name])) found.push(name);
    if (type === "FeatureRange") found.push("a range in a media query");
    if (type === "Raw" || (type === "Rule" && this.rule)) found.push("nesting, or a mistake");
    if (type.startsWith("Pseudo") && isTooNew(table.css.selectors[name])) found.push(`:${name}`);
    if (type === "Declaration") found.push(...tooNewInDeclaration(node, this.block));
  });
  return found;
}

const INTERFACES = { ...table.api, ...table.javascript.builtins };
/** The objects whose members we can tell without knowing types. */
const OWNERS = { document: "Document", navigator: "Navigator", window: "Window" };

/** The names of methods that only newer browsers have, on whatever object. */
function newMethodNames() {
  const entries = Object.values(INTERFACES).flatMap((one) => Object.entries(one));
  const members = entries.map(([name, one]) => [name.replace("_static", ""), one]);
  const old = new Set(members.filter(([, one]) => !isTooNew(one)).map(([name]) => name));
  return new Set(members.map(([name]) => name).filter((name) => !old.has(name)));
}

/**
 * TypeScript keeps the syntax and the language's own library to ES2022. This looks at the browser's.
 * Whatever is followed by `?.` is taken to be an extra, and whatever `ours` defines to be ours.
 */
function tooNewInScript(text, ours = "") {
  const code = text.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, "");
  const found = [];
  for (const [, name] of code.matchAll(/\bnew ([A-Z]\w+)\(/g)) {
    if (isTooNew(INTERFACES[name])) found.push(name);
  }
  const members = /\b(document|navigator|window|[A-Z]\w+)\.(\w+)\b(?!\?\.)/g;
  for (const [whole, owner, name] of code.matchAll(members)) {
    const entry = INTERFACES[OWNERS[owner] ?? owner];
    const isOnlyAskedAbout = !code.includes(`${whole}(`) && !code.includes(`${whole}.`);
    const feature = entry?.[name] ?? entry?.[`${name}_static`];
    if (isTooNew(feature) && !isOnlyAskedAbout) found.push(whole);
  }
  const isOurs = (name) => RegExp(`(function |const |^\\s+(async )?)${name}[ (:]`, "m").test(ours);
  for (const [, name] of code.matchAll(/\.(\w+)\(/g)) {
    if (NEW_METHODS.has(name) && !isOurs(name)) found.push(`.${name}()`);
  }
  if (/\(\?<[=!]/.test(code)) found.push("a lookbehind");
  if (/^\s*static \{/m.test(code)) found.push("a static block");
  return found;
}

const NEW_METHODS = newMethodNames();
const WEB = new URL("../../web/", import.meta.url);

function filesEnding(extension) {
  const paths = readdirSync(WEB, { recursive: true }).filter((path) => path.endsWith(extension));
  assert.ok(paths.length > 0);
  return paths.map((path) => [path, readFileSync(new URL(path, WEB), "utf8")]);
}

function faultsOf(files, check) {
  const needed = (text) => check(text).filter((what) => !DISPENSABLE.includes(what));
  return files.flatMap(([path, text]) => needed(text).map((what) => `${path}: ${what}`));
}

test("the styles use nothing that the oldest browsers lack", () => {
  assert.deepEqual(faultsOf(filesEnding(".css"), tooNewInStyles), []);
});

test("the scripts use nothing that the oldest browsers lack", () => {
  const files = filesEnding(".js");
  const ours = files.map(([, text]) => text).join("\n");
  const faults = faultsOf(files, (text) => tooNewInScript(text, ours));
  assert.deepEqual(faults, []);
});

test("the check finds what is too new", () => {
  for (const rule of [
    "a { height: 100dvh }",
    "a { --side: 2cqmin }",
    'a { content: "x" / "" }',
    "a { user-select: none }",
    "a { translate: 0 1em }",
    "a { color: color-mix(in srgb, red, blue) }",
    "a { grid-template-columns: subgrid }",
    "a:has(b) { top: 0 }",
    "a { & b { top: 0 } }",
    "@container (width: 1em) { a { top: 0 } }",
    "@media (width < 30em) { a { top: 0 } }",
  ]) {
    assert.notDeepEqual(tooNewInStyles(rule), [], rule);
  }
  for (const line of [
    "AbortSignal.timeout(1)",
    "list.toSorted()",
    "new CloseWatcher()",
    "navigator.wakeLock.request()",
    "box.showPopover()",
  ]) {
    assert.notDeepEqual(tooNewInScript(line), [], line);
  }
});

test("the docs and the page for old browsers name these versions", () => {
  const names = `Safari ${OLDEST.safari}, Chrome ${OLDEST.chrome}, Firefox ${OLDEST.firefox}`;
  for (const path of ["page.html", "../docs/playing.md"]) {
    assert.ok(readFileSync(new URL(path, WEB), "utf8").includes(names), path);
  }
});
