// Sizes the runners that diamond.js has drawn, stands each by their base, and runs them there.
// No style sheet can do this, since any number of names, of any lengths, may crowd on any base.

import { Lanes } from "./spots.js";

/** @import {Goal, Point, Spot} from "./spots.js" */
/** @typedef {{element: HTMLElement, base: number, width: number}} Runner */
/** @typedef {{base: number, spot: Spot, at: Point}} Stand */

/** How much of the field the runners cover, at most: with room to spare, and when it is tight. */
const ROOMY = 0.3;
const TIGHT = 0.5;
/** Of the wall's own size of text. Only a field that would be more than tight has smaller names. */
const LARGEST = 1.15;
const SMALL = 0.62;
/** Between two runners, in em. */
const GAP = 0.2;
/** A runner stays put, to be found again, unless a spot that is this many lanes nearer is free. */
const WORTH_MOVING = 1.5;
const LEG_MS = 550;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {WeakMap<HTMLElement, Stand>} */
const stands = new WeakMap();
/** The sizes for which the spots were found. */
let lastShape = "";

/** @param {Element} element */
const fontSize = (element) => Number.parseFloat(getComputedStyle(element).fontSize);

/** In pixels. @param {HTMLElement} field @param {HTMLElement[]} elements */
function textSize(field, elements) {
  const em = fontSize(elements[0]);
  const areas = elements.map((one) => (one.offsetWidth / em + GAP) * (one.offsetHeight / em + GAP));
  const needed = areas.reduce((sum, area) => sum + area);
  const covering = (/** @type {number} */ share) =>
    Math.sqrt((field.clientWidth * field.clientHeight * share) / needed);
  const usual = fontSize(field);
  const size = Math.max(covering(ROOMY), Math.min(covering(TIGHT), usual * SMALL));
  const wanted = Math.min(size, usual * LARGEST);
  // Widths are rounded, so the answer wavers a little, and each change would move everyone.
  return Math.abs(wanted - em) < em / 25 ? em : wanted;
}

/** @param {Element} element @param {Element} field */
function boxOf(element, field) {
  const { x, y } = field.getBoundingClientRect();
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return { left: left - x, right: right - x, top: top - y, bottom: bottom - y };
}

/** Where each base's sign is, from the plate round to home. @param {Element} field @returns {Point[]} */
function basesOf(field) {
  const boxes = [...field.querySelectorAll(".base")].map((sign) => boxOf(sign, field));
  return boxes.map((box) => ({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 }));
}

/** @param {Point} point */
const transformTo = ({ x, y }) => `translate(${x}px, ${y}px) translate(-50%, -50%)`;

/** By way of each base in between. @param {HTMLElement} element @param {Stand} to @param {Point[]} bases */
function run(element, to, bases) {
  const from = stands.get(element);
  stands.set(element, to);
  if (from?.at.x === to.at.x && from.at.y === to.at.y) return;
  // One who is still running sets off again from where they are.
  const start = getComputedStyle(element).transform;
  element.style.transform = transformTo(to.at);
  if (!from || stillness.matches) return;
  const way = [...bases.slice(from.base + 1, to.base), to.at].map(transformTo);
  const zIndex = to.base > from.base ? 2 : 1;
  const frames = [start, ...way].map((transform) => ({ transform, zIndex, easing: "ease-in-out" }));
  element.animate(frames, LEG_MS * (way.length + 0.5));
}

/** @param {Lanes} lanes @param {Runner} runner @param {Goal} goal @param {Spot} [old] */
function findSpot(lanes, { width }, goal, old) {
  if (old) lanes.free(old);
  // On a field with no room at all, it is better to overlap than to be missing.
  const nearest = lanes.nearest(goal, width) ?? old ?? { lane: 0, left: 0, right: width };
  const stays = old && lanes.distance(old, goal) - lanes.distance(nearest, goal) < WORTH_MOVING;
  const spot = stays ? old : nearest;
  lanes.take(spot);
  return spot;
}

/** To be called after each draw. */
export function placeRunners() {
  const field = /** @type {HTMLElement | null} */ (document.querySelector(".ballpark"));
  const elements = [
    .../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".runner")),
  ];
  if (!field || elements.length === 0) return;
  const size = textSize(field, elements);
  field.style.setProperty("--runner-size", `${size}px`);
  const { clientWidth, clientHeight } = field;
  const lanes = new Lanes(clientWidth, clientHeight, elements[0].offsetHeight + GAP * size);
  for (const sign of field.querySelectorAll(".base, .mound")) lanes.keepClear(boxOf(sign, field));

  const shape = `${clientWidth} ${clientHeight} ${elements[0].offsetHeight}`;
  const runners = elements.map((element) => {
    const runner = { element, base: Number(element.dataset.base) };
    const width = element.offsetWidth + GAP * size;
    const last = shape === lastShape ? stands.get(element) : undefined;
    const stays =
      last?.base === runner.base && Math.abs(last.spot.right - last.spot.left - width) < 1;
    return { ...runner, width, old: stays ? last.spot : undefined };
  });
  lastShape = shape;

  const bases = basesOf(field);
  for (const { old } of runners) if (old) lanes.take(old);
  // The smallest crowd picks first, or a large one next door could leave it no room by its base.
  const crowds = bases.map((_, base) => runners.filter((runner) => runner.base === base));
  crowds.sort((one, other) => one.length - other.length);
  for (const runner of crowds.flat()) {
    const { element, base, old } = runner;
    const spot = findSpot(lanes, runner, outsideOf(bases, base), old);
    run(element, { base, spot, at: lanes.centreOf(spot) }, bases);
  }
}

/**
 * A crowd gathers on the outer side of its base, and so leaves the paths in view. The whole room
 * starts and ends at the plate, so there it spreads in rows, and does not reach up to other bases.
 * @param {Point[]} bases @param {number} base @returns {Goal}
 */
function outsideOf(bases, base) {
  const middle = { x: bases[2].x, y: bases[1].y };
  const { x, y } = bases[base];
  const isAtPlate = y > middle.y;
  return {
    x: middle.x + (x - middle.x) * (isAtPlate ? 4 : 1.3),
    y: middle.y + (y - middle.y) * 1.2,
    across: isAtPlate ? 0.25 : 0.6,
  };
}
