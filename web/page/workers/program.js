// Runs the runlet program, each time in a new instance with a new file system in memory.

import createProgram from "../wasm/runlet.js";

/** @import { Job, Outcome, ProgramReply } from "../messages.js" */
/** @import { FileSystem } from "../wasm/runlet.js" */

const inputFolder = "/art";

const compiled = fetch(new URL("../wasm/runlet.wasm", import.meta.url))
  .then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.compile(bytes));

/**
 * @param {ProgramReply} message
 * @param {Transferable[]} transfer
 */
function reply(message, transfer = []) {
  postMessage(message, transfer);
}

/** Standard error. What a carriage return would rub out on a terminal is progress. */
class Terminal {
  /** @type {number[]} */
  #line = [];
  text = "";

  /** @param {number} byte */
  write(byte) {
    const character = String.fromCharCode(byte);
    if (character !== "\r" && character !== "\n") {
      this.#line.push(byte);
      return;
    }
    const line = new TextDecoder().decode(new Uint8Array(this.#line.splice(0)));
    if (character === "\n") this.text += `${line}\n`;
    else if (line.trim()) reply({ progress: line.trim() });
  }
}

/**
 * @param {FileSystem} fs
 * @param {string} folder with a slash at its end
 * @returns {string[]} paths from that folder
 */
function filesBelow(fs, folder) {
  const names = fs.readdir(folder).filter((name) => name !== "." && name !== "..");
  return names
    .sort(new Intl.Collator("en", { numeric: true }).compare)
    .flatMap((name) =>
      fs.isDir(fs.stat(folder + name).mode)
        ? filesBelow(fs, `${folder}${name}/`).map((path) => `${name}/${path}`)
        : [name],
    );
}

/**
 * @param {Job} job
 * @returns {Promise<Outcome>}
 */
async function run({ args, files, outputFolder }) {
  const module = await compiled;
  const terminal = new Terminal();
  let stdout = "";
  const { FS: fs, callMain } = await createProgram({
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports)),
    print: (line) => (stdout += `${line}\n`),
    stderr: (byte) => terminal.write(byte),
  });

  fs.mkdirTree(outputFolder);
  fs.mkdirTree(inputFolder);
  fs.chdir(inputFolder);
  for (const { path, file } of files) {
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Error(`${path}: cannot be read; if it has changed, drop it again`);
    });
    const place = path.startsWith("/") ? path : `${inputFolder}/${path}`;
    fs.mkdirTree(place.slice(0, place.lastIndexOf("/")));
    fs.writeFile(place, new Uint8Array(bytes), { canOwn: true });
  }

  const status = callMain(args);
  const made = filesBelow(fs, outputFolder).map((path) => ({
    path,
    bytes: fs.readFile(outputFolder + path),
  }));
  return { status, stdout, stderr: terminal.text, files: made };
}

addEventListener("message", async (/** @type {MessageEvent<Job>} */ { data }) => {
  const outcome = await run(data).catch((/** @type {Error} */ error) => ({
    status: 1,
    stdout: "",
    stderr: error.message ?? "the program stopped unexpectedly",
    files: [],
  }));
  reply({ outcome }, outcome.files.map(({ bytes }) => bytes.buffer));
});
