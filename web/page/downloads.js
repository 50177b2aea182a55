// The Download card: it runs the chosen command whenever anything changes.

import { counted, find, make } from "./dom.js";
import { Fields, onEdit } from "./fields.js";
import { ownGroup } from "./help.js";
import { commandLine, outputFolder, withoutFolders } from "./program.js";
import { Report } from "./report.js";
import { downloadZip } from "./vendor/client-zip.js";

/** @import { Option } from "./help.js" */
/** @import { Arguments } from "./program.js" */

/**
 * The inputs and their options as a command takes them, and the notes already shown.
 * @typedef {{ read: (command: string) => Arguments, notes: string }} Source
 */

const targets = [
  { label: "Pack", command: "pack", ending: ".rlp",
    summary: "Run-length sprites with their names and animations, which runlet draws in place." },
  { label: "C header", command: "pack", ending: ".h",
    summary: "The pack as a constant array with named frames, for a microcontroller's flash." },
  { label: "Spectrum Next", command: "next", ending: "",
    summary: "Patterns, palette and shape tables for the Next's hardware sprites." },
  { label: "PNG frames", command: "unpack", ending: "",
    summary: "Each frame at its full size." },
  { label: "Contact sheet", command: "preview", ending: ".png",
    summary: "Every frame in one picture, with its number and name." },
  { label: "GIF", command: "preview", ending: ".gif",
    summary: "The animations, one after another." },
];

export const commands = [...new Set(targets.map(({ command }) => command))];

const mostLinks = 24; // beyond this, only the ZIP is offered

/** @param {string} argument */
function quoted(argument) {
  return /^[\w@%+=:,./-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", "'\\''")}'`;
}

/**
 * @param {string} name
 * @param {BlobPart} content
 * @param {string} detail
 */
function link(name, content, detail) {
  // With any other type, a browser may change the name's ending.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  const text = [make("span", {}, name), make("small", {}, detail)];
  return make("li", {}, make("a", { href, download: name }, ...text));
}

export class Downloads {
  #card = find("#export", HTMLElement);
  #name = find("#name", HTMLInputElement);
  #made = find("#made", HTMLElement);
  #links = find("#downloads", HTMLUListElement);
  #report = new Report(find("#making", HTMLElement));
  #target = targets[0];
  /** @type {Source | null} */
  #source = null;
  #options;
  #fields;

  /** @param {Record<string, Option[]>} options by command */
  constructor(options) {
    this.#options = options;
    this.#fields = Object.fromEntries(
      commands.map((command) => {
        return [command, new Fields(options[command].filter(({ group }) => group === ownGroup))];
      }),
    );
    for (const target of targets) {
      const radio = make("input", { type: "radio", name: "target", checked: target === targets[0] });
      radio.oninput = () => this.#choose(target);
      find("#targets", HTMLElement).append(make("label", {}, radio, target.label));
    }
    this.#choose(targets[0]);
    onEdit(this.#card, (waitMs) => this.#make(waitMs));
  }

  /** @param {string} name */
  rename(name) {
    this.#name.value = this.#name.placeholder = name;
  }

  /** @param {Source | null} source null while there is nothing sound to make files of */
  use(source) {
    this.#source = source;
    this.#card.hidden = !source;
    this.#make();
  }

  /** @param {typeof targets[number]} target */
  #choose(target) {
    this.#target = target;
    find("#target-summary", HTMLElement).textContent = target.summary;
    find("#command-options", HTMLElement).replaceChildren(this.#fields[target.command].element);
  }

  /** No link outlives the settings that it was made with. */
  #withdraw() {
    this.#report.clear();
    this.#made.hidden = true;
    for (const { href } of this.#links.querySelectorAll("a")) URL.revokeObjectURL(href);
    this.#links.replaceChildren();
  }

  #make(waitMs = 0) {
    this.#withdraw();
    const source = this.#source;
    if (!source) return;
    const { command, ending } = this.#target;
    const typed = this.#name.value.trim() || this.#name.placeholder;
    const name = typed.toLowerCase().endsWith(ending) ? typed.slice(0, typed.length - ending.length) : typed;
    const line = commandLine(
      command,
      source.read(command),
      this.#fields[command].read(this.#options[command]),
      "-o",
      outputFolder + name + ending,
    );

    void this.#report.start("Making the files", async ({ run, signal }) => {
      if (/[/\\]|^\.*$/.test(name)) throw new Error("the name must be a file's, with no folder");
      const { files, stdout, stderr } = await run(line);
      const entries = files.map(({ path, bytes }) => ({ name: path, input: bytes }));
      const zip = files.length > 1 ? await downloadZip(entries).blob() : null;
      signal.throwIfAborted();

      if (zip) this.#links.append(link(`${name}.zip`, zip, counted(files.length, "file")));
      for (const { path, bytes } of files.length <= mostLinks ? files : []) {
        const fileName = path.slice(path.lastIndexOf("/") + 1);
        this.#links.append(link(fileName, bytes, counted(bytes.length, "byte")));
      }
      const shown = new Set(source.notes.split("\n"));
      this.#report.note(stderr.split("\n").filter((note) => !shown.has(note)).join("\n"));
      find("#printed", HTMLElement).textContent = withoutFolders(stdout);
      find("#command", HTMLElement).textContent = ["runlet", ...line.args]
        .map((argument) => quoted(withoutFolders(argument)))
        .join(" ");
      this.#made.hidden = false;
    }, waitMs);
  }
}
