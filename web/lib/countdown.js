// Shows the time that the server said was left. Only the server decides when it is up.
// It counts by `performance.now()`, which no change to the device's clock moves.

export class Countdown {
  #left;
  /** @type {number | null} */
  #since = performance.now();

  /** @param {number} seconds */
  constructor(seconds) {
    this.#left = seconds * 1000;
  }

  get seconds() {
    return Math.max(0, Math.ceil(this.#millis() / 1000));
  }

  /** @param {boolean} running */
  run(running) {
    this.#left = this.#millis();
    this.#since = running ? performance.now() : null;
  }

  #millis() {
    return this.#left - (this.#since === null ? 0 : performance.now() - this.#since);
  }
}

/** @param {number} seconds */
export function clockText(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
