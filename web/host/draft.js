// A class's list while it is being pasted: its text, and what the server makes of it.

import { language, t } from "../lib/catalogue.js";
import { redraw } from "../lib/shell.js";
import { currentPass } from "./passes.js";
import { reconnect } from "./session.js";

/**
 * @typedef {{number: number, listed: string, name: string, new: boolean}} Enrolment
 * @typedef {{choices: string[][], chosen: number | null, left_out: string[], pupils: Enrolment[]}} Reading
 * @typedef {{text: string, mayPass: boolean}} Problem `mayPass` if the same list may work later
 * @typedef {{reading: Reading | null, problem: Problem | null}} Answer it has one of the two
 */

const MOST_BYTES = 64 * 1024;
const TYPING_MS = 250;
const PATIENCE_MS = 15_000;
/** With these statuses, the fault is in the list itself. */
const BAD_LIST = [413, 422];

/** @param {string} text @param {boolean} mayPass @returns {Answer} */
const failure = (text, mayPass) => ({ reading: null, problem: { text, mayPass } });

export class Draft {
  text = "";
  /** @type {Reading | null} */
  reading = null;
  /** @type {Problem | null} */
  problem = null;
  /** While this is true, `reading` is of an earlier text or choice. */
  isStale = false;
  isSending = false;
  /** The first names of the column that the host picked. Its index may change with the text. */
  #picked = "";
  /** It counts the changes, so that an answer to an earlier one can be told and ignored. */
  #version = 0;
  #timer = 0;
  #classId;

  /** @param {number} classId */
  constructor(classId) {
    this.#classId = classId;
  }

  /** @param {string} text */
  edit(text) {
    this.text = text;
    this.#noteChange();
    if (new Blob([text]).size > MOST_BYTES) this.#show(failure(t("refused_list_too_long"), false));
    else if (text.trim() === "") this.#show({ reading: null, problem: null });
    else this.#timer = setTimeout(() => this.#preview(null), TYPING_MS);
  }

  /** For when the roll or the network may have changed, though the text has not. */
  readAgain() {
    this.edit(this.text);
  }

  /** @param {number} choice */
  pick(choice) {
    if (!this.reading || this.isStale) return;
    this.#picked = this.reading.choices[choice].join();
    this.#noteChange();
    this.#preview(choice);
  }

  /** Enrols just what the host was shown. @returns {Promise<Enrolment[] | null>} `null` unless it worked */
  async enrol() {
    if (!this.reading || this.isStale || this.isSending) return null;
    this.isSending = true;
    const { reading, problem } = await this.#post("enrol", this.reading.chosen);
    this.isSending = false;
    this.problem = problem;
    if (reading) this.edit("");
    return reading?.pupils ?? null;
  }

  #noteChange() {
    clearTimeout(this.#timer);
    this.#version += 1;
    this.isStale = true;
    redraw();
  }

  /** @param {Answer} answer */
  #show(answer) {
    Object.assign(this, answer, { isStale: false });
    redraw();
  }

  /** @param {number | null} choice @returns {Promise<void>} */
  async #preview(choice) {
    const version = this.#version;
    const answer = await this.#post("preview", choice);
    if (version !== this.#version) return;
    // Mending one name must not undo the host's pick.
    const { choices = [], chosen } = answer.reading ?? {};
    const picked = choices.findIndex((names) => names.join() === this.#picked);
    if (choice === null && picked >= 0 && picked !== chosen) return this.#preview(picked);
    this.#show(answer);
  }

  /** @param {"preview" | "enrol"} verb @param {number | null} choice @returns {Promise<Answer>} */
  async #post(verb, choice) {
    const query = `lang=${language}${choice === null ? "" : `&choice=${choice}`}`;
    const request = new AbortController();
    setTimeout(() => request.abort(), PATIENCE_MS);
    const options = {
      method: "POST",
      body: `${currentPass()}\n${this.text}`,
      signal: request.signal,
    };
    try {
      const response = await fetch(`/class/${this.#classId}/${verb}?${query}`, options);
      // The pass has ended. Offering it again finds that out, and says so.
      if (response.status === 403) reconnect();
      const body = await response.json();
      if (response.ok) return { reading: body, problem: null };
      return failure(body.text, body.reason === "no_class" || !BAD_LIST.includes(response.status));
    } catch {
      return failure(t("list_not_sent"), true);
    }
  }
}
