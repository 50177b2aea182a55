import { make } from "./dom.js";
import { choicesOf, isRepeatable } from "./help.js";
import { commandLine, optionFolder } from "./program.js";

/** @import { Option } from "./help.js" */
/** @import { Arguments } from "./program.js" */
/** @typedef {{ control: HTMLElement, read: (name: string) => Arguments }} Field */

/**
 * @param {Option} option
 * @returns {Field}
 */
function fileField(option) {
  const input = make("input", { name: option.name, type: "file" });
  const clear = make("button", { type: "button", ariaLabel: `Clear ${option.name}`, hidden: true }, "×");
  input.oninput = () => (clear.hidden = !input.value);
  clear.onclick = () => {
    input.value = "";
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const read = (/** @type {string} */ name) => {
    const files = [...(input.files ?? [])].map((file) => ({ path: optionFolder + file.name, file }));
    return { args: files.map(({ path }) => `${name}=${path}`), files };
  };
  return { control: make("span", { className: "chooser" }, input, clear), read };
}

/** @param {Option} option */
function valueControl(option) {
  const { name, form } = option;
  if (isRepeatable(option)) {
    return make("textarea", { name, rows: 1, placeholder: `${form}, one a line`, spellcheck: false });
  }
  const choices = choicesOf(option).map((choice) => make("option", {}, choice));
  if (choices.length === 0) return make("input", { name, placeholder: form, spellcheck: false });
  return make("select", { name }, make("option", { value: "" }, "default"), ...choices);
}

/**
 * @param {Option} option
 * @returns {Field}
 */
function makeField(option) {
  const { form } = option;
  if (form === "FILE") return fileField(option);
  if (form === "") {
    const control = make("input", { name: option.name, type: "checkbox" });
    return { control, read: (name) => (control.checked ? commandLine(name) : commandLine()) };
  }
  const control = valueControl(option);
  const values = () => control.value.split("\n").filter((value) => value.trim());
  return { control, read: (name) => commandLine(...values().map((value) => `${name}=${value}`)) };
}

/** A form with a field for each of some options. */
export class Fields {
  element = make("form", { className: "options", onsubmit: (event) => event.preventDefault() });
  /** @type {Map<Option, Field>} */
  #fields = new Map();

  /** @param {Option[]} options */
  constructor(options) {
    for (const option of options) {
      const field = makeField(option);
      this.#fields.set(option, field);
      const name = make("span", {}, option.name);
      const help = make("span", { className: "hint" }, option.help);
      this.element.append(make("label", { className: "field" }, name, field.control, help));
    }
  }

  /**
   * What is filled in, as arguments for a command. An option is known by its help, since its name
   * may vary: next's --input-bits is --bits elsewhere.
   * @param {Option[]} options the command's
   */
  read(options) {
    const parts = [...this.#fields].map(([{ name, help }, field]) => {
      return field.read(options.find((option) => option.help === help)?.name ?? name);
    });
    return commandLine(...parts);
  }
}

/**
 * Calls `changed` for each edit below `parent`, with how long to wait for more typing.
 * @param {HTMLElement} parent
 * @param {(waitMs: number) => void} changed
 */
export function onEdit(parent, changed) {
  parent.addEventListener("input", (event) => changed(event instanceof InputEvent ? 350 : 0));
}
