// What the page shows.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";

import { art, newFolder, root, runNative, Visit } from "./visit.js";

const ship = art("sprites/ship.aseprite");
const markup = "<img src=x onerror=console.error(1)>";

test("shows each frame, and plays the animations", async (t) => {
  const visit = await Visit.start(t);
  const { page } = visit;
  await page.locator("#files").setInputFiles(ship);
  await visit.settle();
  const info = JSON.parse(runNative(["info", ship, "--json"], []).stdout);
  for (const list of ["frames", "animations"]) {
    assert.deepEqual(
      await page.locator(`#${list} li p:not(.hint)`).allTextContents(),
      info[list].map((/** @type {{ name: string }} */ item) => item.name),
    );
  }
  const first = await page.locator("#animations img").first().getAttribute("src");
  await page.locator(`#animations li:first-child img:not([src="${first}"])`).waitFor();
});

test("shows many frames a part at a time", async (t) => {
  const visit = await Visit.start(t);
  await visit.drop(art("font.png"));
  await visit.set({ "--grid": "3x8" });
  const tiles = visit.page.locator("#frames li");
  assert.equal(await tiles.count(), 96);
  await visit.page.getByRole("button", { name: "Show more" }).click();
  const info = runNative(["info", art("font.png"), "--grid", "3x8", "--json"], []).stdout;
  assert.equal(await tiles.count(), JSON.parse(info).frames.length);
});

test("bounces thousands of sprites on WASM SIMD, until paused", async (t) => {
  const visit = await Visit.start(t);
  const { page } = visit;
  await page.getByRole("button", { name: "C64 example" }).click();
  await visit.settle();
  await page.locator("#crowd").press("End");
  await page.getByText("50,000 sprites").waitFor();
  await page.getByText(/\d ms a frame on WASM SIMD/).waitFor();

  const canvas = page.locator("#stage canvas");
  const moves = async () => !(await canvas.screenshot()).equals(await canvas.screenshot());
  await page.locator("#crowd").fill("9");
  assert.ok(await moves());
  await page.getByRole("button", { name: "Pause" }).click();
  await page.getByText("Paused").waitFor();
  assert.ok(!(await moves()));
});

test("shows a bad file's message as text, and carries on", async (t) => {
  const visit = await Visit.start(t);
  await visit.drop(ship);
  const bad = join(newFolder(), `${markup}.aseprite`);
  writeFileSync(bad, readFileSync(ship).subarray(0, 200));
  await visit.drop(bad);
  const native = runNative(["info", basename(bad)], [bad]);
  assert.ok(native.stderr.includes(markup));
  assert.equal(`runlet: ${await visit.error()}\n`, native.stderr);
  assert.equal(await visit.page.locator("#downloads a").count(), 0);
  assert.ok(await visit.page.locator("#views").isHidden());

  cpSync(ship, bad);
  await visit.drop(bad);
  assert.deepEqual([...(await visit.download()).keys()].map((name) => name.slice(-4)), [".rlp"]);
  assert.ok((await visit.page.locator("#frames li").first().textContent())?.includes(markup));
});

test("withdraws the downloads while an option is wrong", async (t) => {
  const visit = await Visit.start(t);
  await visit.drop(art("font.png"));
  await visit.set({ "--grid": "six" });
  assert.match(await visit.error(), /^--grid: /);
  assert.equal(await visit.page.locator("#downloads a").count(), 0);
  await visit.set({ "--grid": "6x8" });

  await visit.page.getByLabel("Name", { exact: true }).fill("../up");
  await visit.settle();
  assert.match(await visit.error(), /no folder/);
  await visit.page.getByLabel("Name", { exact: true }).fill("letters.RLP");
  await visit.settle();
  assert.deepEqual([...(await visit.download()).keys()], ["letters.rlp"]);
});

test("takes a folder from the chooser", async (t) => {
  const visit = await Visit.start(t);
  await visit.page.locator("#folder").setInputFiles(art("sprites"));
  await visit.page.getByText("runlet pack sprites -o sprites.rlp").waitFor();
  const native = runNative(["pack", "sprites", "-o", "out/sprites.rlp"], [art("sprites")]);
  assert.deepEqual(
    (await visit.download()).get("sprites.rlp"),
    readFileSync(join(native.output, "sprites.rlp")),
  );
});

test("fits a desktop and a phone", async (t) => {
  const visit = await Visit.start(t);
  const { page } = visit;
  await page.getByRole("button", { name: "Aseprite example" }).click();
  await visit.settle();
  await page.getByText(/ms a frame/).waitFor();
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 900 });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    await page.screenshot({ path: join(root, `build/web/screenshot-${width}.png`) });
  }
});
