// The page has no list of options: it reads the program's --help.

/**
 * @typedef {object} Option
 * @property {string} name such as "--format"
 * @property {string} form such as "WxH"; empty for a flag
 * @property {string} help
 * @property {string} group the heading that it stands under
 */

/** The heading of a command's own options. The others shape its input. */
export const ownGroup = "Options";

// The page names the output itself, and is no part of a Make build.
const unwanted = ["--help", "--output", "--depfile"];

/**
 * @param {string} text what `runlet COMMAND --help` prints
 * @returns {Option[]}
 */
export function parseHelp(text) {
  /** @type {Option[]} */
  const options = [];
  let group = "";
  // The help for a long option is on the line below it.
  for (const line of text.replace(/\n {8,}/g, "  ").split("\n")) {
    group = /^(\S.*):$/.exec(line)?.[1] ?? group;
    const [, name, form = "", help = ""] =
      /^ {2}(?:-\w,)?(--[\w-]+)(?:,\S+)?(?: (\S+))? *(.*)$/.exec(line) ?? [];
    if (name && !unwanted.includes(name)) options.push({ name, form, help, group });
  }
  return options;
}

/**
 * The values that an option's form lists ("4|8"), or that its help begins with ("a, b or c").
 * @param {Option} option
 * @returns {string[]}
 */
export function choicesOf({ form, help }) {
  if (/^[a-z\d-]+(\|[a-z\d-]+)+$/.test(form)) return form.split("|");
  const list = /^[a-z][\w-]*(, [\w-]+)* or [\w-]+(?=[,;]|$)/.exec(help.replace(" (the default)", ""));
  return list?.[0].split(/, | or /) ?? [];
}

/** @param {Option} option */
export function isRepeatable({ help }) {
  return help.includes("may be repeated");
}
