import { artOfDrop, artOfExamples, artOfFiles, inputsOf, stemOf } from "./art.js";
import { counted, find, make } from "./dom.js";
import { commands, Downloads } from "./downloads.js";
import { Fields, onEdit } from "./fields.js";
import { Gallery } from "./gallery.js";
import { ownGroup, parseHelp } from "./help.js";
import { commandLine, outputFolder } from "./program.js";
import { Report } from "./report.js";
import { Stage } from "./stage.js";

/** @import { Art } from "./art.js" */
/** @import { Info } from "./gallery.js" */
/** @import { Option } from "./help.js" */
/** @import { Tools } from "./report.js" */

const mostNamesShown = 3;

const views = find("#views", HTMLElement);
const inputOptions = find("#input-options", HTMLElement);
const report = new Report(find("#reading", HTMLElement));
const stage = new Stage();
const gallery = new Gallery(() => stage.paused);

/**
 * The forms, once the program has said what options it has.
 * @type {{ options: Record<string, Option[]>, inputs: Fields[], downloads: Downloads } | null}
 */
let forms = null;
/** @type {Art | null} */
let art = null;

/** @param {Tools} tools */
async function makeForms({ run }) {
  /** @type {Record<string, Option[]>} */
  const options = {};
  for (const command of ["info", ...commands]) {
    options[command] = parseHelp((await run(commandLine(command, "--help"))).stdout);
  }
  find("#version", HTMLElement).textContent = (await run(commandLine("--version"))).stdout;

  const groups = Map.groupBy(options.next, ({ group }) => group);
  groups.delete(ownGroup);
  const inputs = [...groups].map(([group, members]) => {
    const fields = new Fields(members);
    inputOptions.append(make("details", {}, make("summary", {}, group), fields.element));
    return fields;
  });
  return { options, inputs, downloads: new Downloads(options) };
}

/** Takes away what was made of other files, or with other options. */
function withdraw() {
  report.clear();
  forms?.downloads.use(null);
  views.inert = true;
}

/** @param {Tools} tools */
async function show({ run }) {
  if (!art || !forms) return;
  const { options, inputs, downloads } = forms;
  const files = inputsOf(art);
  const read = (/** @type {string} */ command) =>
    commandLine(files, ...inputs.map((fields) => fields.read(options[command])));

  const described = await run(commandLine("info", read("info"), "--json"));
  report.note(described.stderr);
  downloads.use({ read, notes: described.stderr });

  /** @type {Info} */
  const info = JSON.parse(described.stdout);
  const unpacked = await run(commandLine("unpack", read("unpack"), "-o", `${outputFolder}frames`));
  const packed = await run(commandLine("pack", read("pack"), "-o", `${outputFolder}stage.rlp`));
  views.hidden = views.inert = false;
  gallery.show(info, unpacked.files.map(({ bytes }) => bytes));
  stage.show(packed.files[0].bytes, info.frames);
}

/** @param {() => Art | Promise<Art>} get */
function open(get) {
  withdraw();
  art = null;
  void report.start("Reading", async (tools) => {
    const given = await get();
    tools.signal.throwIfAborted();
    forms ??= await makeForms(tools);
    art = given;

    const { names } = art;
    const rest = names.length - mostNamesShown;
    find("#file-names", HTMLElement).textContent =
      names.slice(0, mostNamesShown).join(", ") + (rest > 0 ? ` and ${counted(rest, "other")}` : "");
    // One file's grid or key would silently spoil the next.
    for (const { element } of forms.inputs) element.reset();
    forms.downloads.rename(stemOf(art));
    inputOptions.hidden = false;
    await show(tools);
  });
}

onEdit(inputOptions, (waitMs) => {
  withdraw();
  void report.start("Reading", show, waitMs);
});

for (const kind of ["files", "folder"]) {
  const chooser = find(`#${kind}`, HTMLInputElement);
  find(`#choose-${kind}`, HTMLButtonElement).onclick = () => chooser.click();
  chooser.onchange = () => {
    const files = [...(chooser.files ?? [])];
    chooser.value = ""; // so that the same file can be chosen again
    if (files.length > 0) open(() => artOfFiles(files));
  };
}

for (const button of document.querySelectorAll("button")) {
  const names = button.dataset.example?.split(" ");
  if (names) button.onclick = () => open(() => artOfExamples(names));
}

/**
 * What is dragged, if it is files and not meant for an option's own chooser.
 * @param {DragEvent} event
 */
function draggedArt({ dataTransfer, target }) {
  const isForChooser = target instanceof HTMLInputElement && target.type === "file";
  return dataTransfer?.types.includes("Files") && !isForChooser ? dataTransfer : null;
}

document.ondragover = (event) => {
  if (document.body.classList.toggle("dragging", draggedArt(event) !== null)) event.preventDefault();
};
document.ondragleave = () => document.body.classList.remove("dragging");
document.ondrop = (event) => {
  document.body.classList.remove("dragging");
  const drop = draggedArt(event);
  if (!drop) return;
  event.preventDefault();
  open(() => artOfDrop(drop));
};

void report.start("Starting", async (tools) => {
  forms = await makeForms(tools);
});
