// Uses the page in Chromium as a person would, and runs the native program to compare it with.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after } from "node:test";

import { chromium } from "playwright-core";

import { serve } from "../serve.js";

/** @import { TestContext } from "node:test" */
/** @import { Page } from "playwright-core" */
/** @typedef {Record<string, string | boolean>} Options by name, such as "--format" */

export const root = join(import.meta.dirname, "../..");
export const shared = process.env.RUNLET_SHARED_DIR ?? join(root, "../shared");

const scratch = mkdtempSync(join(tmpdir(), "runlet-web-"));
const { server, url } = await serve(0);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
});
after(async () => {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
});

export function newFolder() {
  return mkdtempSync(join(scratch, "in-"));
}

/** @param {string} path from art/ */
export function art(path) {
  return join(root, "art", path);
}

/**
 * Runs the native program in a folder that holds only copies of `files`.
 * @param {string[]} args
 * @param {string[]} files
 */
export function runNative(args, files) {
  const cwd = newFolder();
  for (const file of files) cpSync(file, join(cwd, basename(file)), { recursive: true });
  mkdirSync(join(cwd, "out"));
  const run = spawnSync(join(root, "build/dev/runlet"), args, { cwd, encoding: "utf8" });
  assert.ifError(run.error);
  return { ...run, output: join(cwd, "out") };
}

/**
 * Each file below a folder, by its path from there.
 * @param {string} folder
 */
export function contentsOf(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((file) => join(file.parentPath, file.name));
  return new Map(paths.sort().map((path) => [path.slice(folder.length + 1), readFileSync(path)]));
}

export class Visit {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * Opens the page. The test fails on an error in its scripts, or a request to another server.
   * @param {TestContext} test
   */
  static async start(test) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    page.setDefaultTimeout(60_000);
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      const isOwn = request.method() === "GET" && request.url().replace(/^blob:/, "").startsWith(url);
      if (!isOwn) faults.push(request.url());
    });
    test.after(async () => {
      await page.close();
      assert.deepEqual(faults, []);
    });
    await page.goto(url);
    return new Visit(page);
  }

  /** Waits until the program has finished with all that it was given. */
  async settle() {
    await this.page.waitForFunction(() => !document.querySelector(".busy:not([hidden])"));
  }

  /**
   * Drags files or folders from the desktop onto the page.
   * @param {string[]} files
   */
  async drop(...files) {
    const session = await this.page.context().newCDPSession(this.page);
    const drag = { x: 5, y: 5, data: { items: [], files, dragOperationsMask: 1 } };
    for (const type of /** @type {const} */ (["dragEnter", "dragOver"])) {
      await session.send("Input.dispatchDragEvent", { type, ...drag });
    }
    await this.page.waitForSelector(".dragging");
    await session.send("Input.dispatchDragEvent", { type: "drop", ...drag });
    await this.page.waitForSelector("body:not(.dragging)");
    await session.detach();
    await this.settle();
  }

  /** @param {string} label of what to download */
  async choose(label) {
    await this.page.locator("#targets").getByText(label, { exact: true }).click();
    await this.settle();
  }

  /** @param {Options} options */
  async set(options) {
    for (const [name, value] of Object.entries(options)) {
      const field = this.page.locator(`[name="${name}"]`);
      const type = await field.evaluate((/** @type {HTMLInputElement} */ input) => {
        input.closest("details")?.setAttribute("open", "");
        return input.type;
      });
      if (typeof value === "boolean") await field.setChecked(value);
      else if (type === "select-one") await field.selectOption(value);
      else if (type === "file") await field.setInputFiles(value);
      else await field.fill(value);
      await this.settle();
    }
  }

  /** The error that is showing, or "". */
  async error() {
    return (await this.page.getByRole("alert").allTextContents()).join("\n");
  }

  /**
   * Clicks a download, by default the main one, and returns its files. A ZIP is unpacked.
   * @param {string} name
   */
  async download(name = "") {
    assert.equal(await this.error(), "");
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.page.locator("#downloads a", { hasText: name }).first().click(),
    ]);
    const folder = newFolder();
    if (download.suggestedFilename().endsWith(".zip")) {
      execFileSync("unzip", ["-q", await download.path(), "-d", folder]);
    } else {
      await download.saveAs(join(folder, download.suggestedFilename()));
    }
    return contentsOf(folder);
  }
}
