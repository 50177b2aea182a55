// Gets art from a drop, the file chooser or the examples.

/** @import { PlacedFile } from "./messages.js" */

/**
 * `names` are the files and folders that were given, and `files` all that they hold.
 * @typedef {{ names: string[], files: PlacedFile[] }} Art
 */

const naturalOrder = new Intl.Collator("en", { numeric: true }).compare;

/**
 * @param {string[]} names
 * @param {PlacedFile[]} files
 * @returns {Art}
 */
function artOf(names, files) {
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice) throw new Error(`${twice}: two files have this name: rename one, or drop their folders`);
  // A browser lists them in the order that they were clicked, or in none.
  return { names: names.toSorted(naturalOrder), files };
}

/** @param {File[]} files loose, or all from one chosen folder */
export function artOfFiles(files) {
  const folder = files[0]?.webkitRelativePath.split("/")[0];
  if (folder) return artOf([folder], files.map((file) => ({ path: file.webkitRelativePath, file })));
  return artOf(
    files.map((file) => file.name),
    files.map((file) => ({ path: file.name, file })),
  );
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<PlacedFile[]>}
 */
async function filesOf(entry) {
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return found.flat();
    found.push(...(await Promise.all(some.map(filesOf))));
  }
}

/**
 * Must be called during the drop event.
 * @param {DataTransfer} drop
 */
export async function artOfDrop(drop) {
  const entries = [...drop.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return artOfFiles([...drop.files]);
  const files = await Promise.all(entries.map(filesOf));
  return artOf(entries.map((entry) => entry.name), files.flat());
}

/** @param {string[]} names */
export async function artOfExamples(names) {
  const fetched = names.map(async (name) => {
    const response = await fetch(`examples/${name}`);
    if (!response.ok) throw new Error(`${name}: the example did not load`);
    return new File([await response.blob()], name);
  });
  return artOfFiles(await Promise.all(fetched));
}

/**
 * The art as the program's INPUT arguments.
 * @param {Art} art
 */
export function inputsOf({ names, files }) {
  return { args: names.map((name) => (name.startsWith("-") ? `./${name}` : name)), files };
}

/**
 * A name for what is made of the art.
 * @param {Art} art
 */
export function stemOf({ names }) {
  const [first, ...others] = names.map((name) => name.replace(/(?<=.)\.[^.]*$/, ""));
  return first && others.every((stem) => stem === first) ? first : "sprites";
}
