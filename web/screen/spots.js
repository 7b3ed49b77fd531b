// Finds each runner a spot near their base, where they cover nobody else. It knows only numbers.
// The field is cut into lanes, each as high as a runner, and a spot is a stretch of one lane.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {across: number}} Goal `across` is what a step sideways counts for, beside one up or down */
/** @typedef {{left: number, right: number, top: number, bottom: number}} Box */
/** @typedef {{lane: number, left: number, right: number}} Spot */

export class Lanes {
  /** @type {Spot[][]} what is taken in each lane, from left to right */
  #taken;
  #width;
  #laneHeight;

  /** @param {number} width @param {number} height @param {number} runnerHeight */
  constructor(width, height, runnerHeight) {
    const count = Math.max(1, Math.floor(height / runnerHeight));
    this.#taken = Array.from({ length: count }, () => []);
    this.#width = width;
    this.#laneHeight = height / count;
  }

  /** Keeps runners off something that must stay in view. @param {Box} box */
  keepClear({ left, right, top, bottom }) {
    // A box may reach a little into a lane without touching the runners in it.
    const margin = this.#laneHeight / 8;
    for (let lane = 0; lane < this.#taken.length; lane++) {
      const from = lane * this.#laneHeight;
      const isCrossed = top < from + this.#laneHeight - margin && bottom > from + margin;
      if (isCrossed) this.take({ lane, left, right });
    }
  }

  /** @param {Spot} spot */
  take(spot) {
    this.#taken[spot.lane].push(spot);
    this.#taken[spot.lane].sort((one, other) => one.left - other.left);
  }

  /** @param {Spot} spot */
  free(spot) {
    this.#taken[spot.lane] = this.#taken[spot.lane].filter((other) => other !== spot);
  }

  /** @param {Spot} spot @returns {Point} */
  centreOf({ lane, left, right }) {
    return { x: (left + right) / 2, y: (lane + 0.5) * this.#laneHeight };
  }

  /** In lanes. @param {Spot} spot @param {Goal} goal */
  distance(spot, goal) {
    const { x, y } = this.centreOf(spot);
    return Math.hypot((x - goal.x) * goal.across, y - goal.y) / this.#laneHeight;
  }

  /** The free spot of that width that is nearest, if any is left. @param {Goal} goal @param {number} width */
  nearest(goal, width) {
    /** @type {Spot | null} */
    let best = null;
    for (const gap of this.#gaps()) {
      if (gap.right - gap.left < width) continue;
      const left = Math.max(gap.left, Math.min(goal.x - width / 2, gap.right - width));
      const spot = { lane: gap.lane, left, right: left + width };
      if (!best || this.distance(spot, goal) < this.distance(best, goal)) best = spot;
    }
    return best;
  }

  /** @returns {Generator<Spot>} */
  *#gaps() {
    for (const [lane, taken] of this.#taken.entries()) {
      let left = 0;
      for (const spot of taken) {
        if (spot.left > left) yield { lane, left, right: spot.left };
        left = Math.max(left, spot.right);
      }
      yield { lane, left, right: this.#width };
    }
  }
}
