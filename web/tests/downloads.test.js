// What the page offers is what the native program writes.

import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";

import { art, contentsOf, newFolder, runNative, shared, Visit } from "./visit.js";

/** @import { Options } from "./visit.js" */

/** @type {Record<string, [command: string, ending: string]>} */
const targets = {
  "Pack": ["pack", ".rlp"],
  "C header": ["pack", ".h"],
  "Spectrum Next": ["next", ""],
  "PNG frames": ["unpack", ""],
  "Contact sheet": ["preview", ".png"],
  "GIF": ["preview", ".gif"],
};
const ship = art("sprites/ship.aseprite");
const c64 = art("c64.spd");

/**
 * @param {string} name
 * @param {string | Uint8Array} content
 */
function fileOf(name, content) {
  const path = join(newFolder(), name);
  writeFileSync(path, content);
  return path;
}

/**
 * Does one job on the page and on the command line. Options stay set on the page afterwards.
 * @param {Visit} visit
 * @param {string[]} inputs in name order
 * @param {string} target
 * @param {Options} options
 */
async function compare(visit, inputs, target, options = {}) {
  await visit.drop(...inputs);
  // Some files are read only once an input option says how.
  const isRead = await visit.page.locator("#targets").isVisible();
  if (isRead) await visit.choose(target);
  await visit.set(options);
  if (!isRead) await visit.choose(target);

  const [command, ending] = targets[target];
  const flags = Object.entries(options).flatMap(([name, value]) => {
    if (typeof value === "boolean") return value ? [name] : [];
    const spelt = command === "next" ? name : name.replace("--input-bits", "--bits");
    return value.split("\n").flatMap((each) => [spelt, each]);
  });
  const output = `out/${await visit.page.getByLabel("Name", { exact: true }).inputValue()}${ending}`;
  const args = [command, ...inputs.map((path) => `./${basename(path)}`), ...flags, "-o", output];
  const native = runNative(args, inputs);
  assert.equal(native.status, 0, native.stderr);

  const [got, expected] = [await visit.download(), contentsOf(native.output)];
  assert.deepEqual([...got.keys()], [...expected.keys()]);
  for (const [path, bytes] of expected) {
    assert.ok(got.get(path)?.equals(bytes), `${path} differs after: runlet ${args.join(" ")}`);
  }
  assert.equal(await visit.page.locator("#printed").textContent(), native.stdout);
  return got;
}

test("every option of pack and next has a field", async (t) => {
  const visit = await Visit.start(t);
  await visit.drop(ship);
  for (const target of ["Pack", "Spectrum Next"]) {
    await visit.choose(target);
    const help = runNative([targets[target][0], "--help"], []).stdout;
    const listed = [...help.matchAll(/^ {2}(--[\w-]+)/gm)].map(([, name]) => name);
    const fields = await visit.page.locator("[name^='--']").evaluateAll((all) => {
      return all.map((field) => field.getAttribute("name"));
    });
    const absent = listed.filter((name) => !fields.includes(name));
    assert.deepEqual(absent, target === "Pack" ? ["--depfile", "--bits"] : ["--depfile"]);
  }
});

test("packs and headers, in each format", async (t) => {
  const visit = await Visit.start(t);
  await compare(visit, [art("sprites")], "Pack");
  for (const format of ["rgb565", "rgb565-be", "bgra32", "rgba32"]) {
    await compare(visit, [art("sprites/glow.png"), ship], "C header", { "--format": format });
  }
  const palette = fileOf("four.hex", "000000\nff0044\n22cc88\nffffff\n");
  await compare(visit, [art("sprites")], "Pack", { "--format": "index8", "--palette": palette });
});

test("pictures", async (t) => {
  const visit = await Visit.start(t);
  await compare(visit, [art("sprites")], "PNG frames");
  await compare(visit, [art("sprites")], "GIF");
  await compare(visit, [ship], "Contact sheet", { "--scale": "3" });
});

/** @type {[string, Options][]} */
const nextJobs = [
  [c64, { "--runtime": true, "--nex": true }],
  [c64, { "--grey": true, "--bits": "8", "--layout": "grid", "--banks-8k": true }],
  [ship, { "--default-palette": true, "--nex": true }],
  [art("sprites"), { "--reduce": true, "--one-byte-palette": true, "--runtime": true }],
  [art("sprites"), { "--reduce": true, "--bits": "4", "--palette-banks": "2" }],
];
for (const [input, options] of nextJobs) {
  test(`Next files of ${basename(input)} with ${Object.keys(options).join(" ")}`, async (t) => {
    const visit = await Visit.start(t);
    const files = await compare(visit, [input], "Spectrum Next", options);
    const patterns = `${basename(input).split(".")[0]}.spr`;
    assert.deepEqual(await visit.download(patterns), new Map([[patterns, files.get(patterns)]]));
  });
}

test("input options, which do not outlive their file", async (t) => {
  const visit = await Visit.start(t);
  const grid = { "--grid": "6x6", "--margin": "1", "--spacing": "2", "--key": "1" };
  await compare(visit, [art("font.png")], "Pack", grid);
  const { animations } = JSON.parse(runNative(["info", c64, ship, "--json"], []).stdout);
  const tags = `${animations[0].name}\n${animations.at(-1).name}`;
  await compare(visit, [c64, ship], "Pack", { "--tag": tags });
  await compare(visit, [c64], "Pack", { "--overlays": true, "--c64-palette": "pepto" });

  const raw = fileOf("raw.bin", Uint8Array.from({ length: 400 }, (_, i) => i * i + 7));
  await compare(visit, [raw], "Pack", {
    "--offset": "3",
    "--stride": "63",
    "--count": "4",
    "--c64-mode": "multicolor\nhires:0-1",
    "--c64-colors": "2,7,5",
  });
});

test("the program's own files, dropped back", async (t) => {
  const visit = await Visit.start(t);
  const next = runNative(["next", ship, "-o", "out/ship"], []).output;
  await compare(visit, ["json", "nxp", "spr"].map((kind) => join(next, `ship.${kind}`)), "Pack");
  await compare(visit, [join(next, "ship.spr")], "Pack", { "--input-bits": "4" });
  await compare(visit, [join(next, "ship.spr")], "Spectrum Next", { "--input-bits": "4" });
  const pack = runNative(["pack", ship, c64, "-o", "out/both.rlp"], []).output;
  await compare(visit, [join(pack, "both.rlp")], "Spectrum Next");
});

test("a JSON sheet with its image, and awkward names", async (t) => {
  const visit = await Visit.start(t);
  const frames = { 'é "a"': { frame: { x: 6, y: 8, w: 12, h: 16 } } };
  const sheet = fileOf("-mön sheet.json", JSON.stringify({ frames, meta: { image: "字.png" } }));
  const image = join(newFolder(), "字.png");
  cpSync(art("font.png"), image);
  await compare(visit, [sheet, image], "C header", { "--format": "rgb565" });
  assert.deepEqual(await visit.page.locator("#frames li p:not(.hint)").allTextContents(), ['é "a"']);
});

test("other people's files", { skip: !existsSync(shared) && "needs shared/" }, async (t) => {
  const visit = await Visit.start(t);
  /** @type {(folder: string, pattern: RegExp) => string[]} */
  const matching = (folder, pattern) =>
    readdirSync(join(shared, folder))
      .filter((name) => pattern.test(name))
      .sort(new Intl.Collator("en", { numeric: true }).compare)
      .map((name) => join(shared, folder, name));

  await compare(visit, matching("samples/aseprite/aseprite-gd", /^blend.*aseprite$/), "Pack");
  await compare(visit, matching("samples/c64", /^(asm|prg|raw|spd\d|spm)-/), "Pack");
  await compare(visit, [join(shared, "samples/sheets/flixel")], "Pack");
  await compare(visit, matching("samples/c64", /^spd5-zombies/), "Spectrum Next");
  for (const set of ["walkers", "units"]) {
    await compare(visit, [join(shared, "sprites", set)], "Spectrum Next", { "--reduce": true });
  }
});
