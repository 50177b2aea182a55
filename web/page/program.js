/** @import { Job, Outcome, PlacedFile, ProgramReply } from "./messages.js" */

/**
 * Part of a command line, with the files that it names.
 * @typedef {{ args: string[], files: PlacedFile[] }} Arguments
 */

// Apart from the inputs, so that no name can clash.
export const outputFolder = "/@output/";
export const optionFolder = "/@option/";

/**
 * A message or an argument as it would be if all files were in one folder.
 * @param {string} text
 */
export function withoutFolders(text) {
  return text.replaceAll(outputFolder, "").replaceAll(optionFolder, "");
}

/**
 * @param {(Arguments | string)[]} parts
 * @returns {Arguments}
 */
export function commandLine(...parts) {
  return {
    args: parts.flatMap((part) => (typeof part === "string" ? part : part.args)),
    files: parts.flatMap((part) => (typeof part === "string" ? [] : part.files)),
  };
}

/** The runlet program, in a worker that runs one job at a time. */
export class Program {
  /** @type {Worker | null} */
  #worker = null;

  /**
   * Rejects with the program's message if it fails, and ends it at once on `signal`.
   * @param {Arguments} line
   * @param {{ signal?: AbortSignal, onProgress?: (line: string) => void }} watch
   * @returns {Promise<Outcome>}
   */
  async run(line, { signal, onProgress } = {}) {
    signal?.throwIfAborted();
    this.#worker ??= new Worker(new URL("workers/program.js", import.meta.url), { type: "module" });
    const worker = this.#worker;
    /** @type {PromiseWithResolvers<Outcome>} */
    const { promise, resolve, reject } = Promise.withResolvers();

    const end = (/** @type {unknown} */ reason) => {
      worker.terminate();
      this.#worker = null;
      reject(reason);
    };
    const abort = () => end(signal?.reason);
    signal?.addEventListener("abort", abort);
    worker.onerror = () => end(new Error("the program did not load: reload the page"));
    worker.onmessage = (/** @type {MessageEvent<ProgramReply>} */ { data }) => {
      if ("progress" in data) onProgress?.(data.progress);
      else resolve(data.outcome);
    };
    worker.postMessage(/** @satisfies {Job} */ ({ ...line, outputFolder }));

    const outcome = await promise.finally(() => signal?.removeEventListener("abort", abort));
    const stderr = withoutFolders(outcome.stderr).replace(/^runlet: /gm, "").trim();
    if (outcome.status !== 0) throw new Error(stderr);
    return { ...outcome, stderr };
  }
}
