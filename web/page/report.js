import { make } from "./dom.js";
import { Program } from "./program.js";

/** @import { Outcome } from "./messages.js" */
/** @import { Arguments } from "./program.js" */

/**
 * What a task is given to do its work with.
 * @typedef {{ run: (line: Arguments) => Promise<Outcome>, signal: AbortSignal }} Tools
 */

/** Runs one task at a time, and shows its progress, its notes or its error. */
export class Report {
  #program = new Program();
  #current = new AbortController();
  #label = make("span", { className: "hint" });
  #bar = make("progress", { max: 100 });
  #stop = make("button", {}, "Stop");
  #busy = make("div", { className: "busy", hidden: true }, this.#label, this.#bar, this.#stop);
  #error = make("p", { className: "error", role: "alert", hidden: true });
  #notes = make("p", { className: "notes", role: "status", hidden: true });

  /** @param {HTMLElement} place */
  constructor(place) {
    place.append(this.#busy, this.#error, this.#notes);
    this.#stop.onclick = () => {
      this.clear();
      this.note("Stopped.");
    };
  }

  /** Ends the task in hand, and forgets what was said. */
  clear() {
    this.#current.abort();
    this.#busy.hidden = this.#error.hidden = this.#notes.hidden = true;
  }

  /** @param {string} text */
  note(text) {
    Object.assign(this.#notes, { textContent: text, hidden: !text });
  }

  /**
   * Starts a task in place of the one in hand.
   * @param {string} label
   * @param {(tools: Tools) => Promise<void>} task
   * @param {number} waitMs before it begins
   */
  async start(label, task, waitMs = 0) {
    this.clear();
    const { signal } = (this.#current = new AbortController());
    const onProgress = (/** @type {string} */ line) => {
      this.#label.textContent = line;
      this.#bar.value = parseInt(line) || 0;
    };
    this.#label.textContent = label;
    this.#bar.removeAttribute("value");
    this.#busy.hidden = false;
    try {
      if (waitMs > 0) await new Promise((resolve) => setTimeout(resolve, waitMs));
      await task({ run: (line) => this.#program.run(line, { signal, onProgress }), signal });
    } catch (error) {
      const textContent = error instanceof Error ? error.message : String(error);
      if (!signal.aborted) Object.assign(this.#error, { textContent, hidden: false });
    }
    if (!signal.aborted) this.#busy.hidden = true;
  }
}
