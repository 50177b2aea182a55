// Draws the bouncing sprites, away from the page's own thread.

import createStage from "../wasm/stage.js";

/** @import { StageReply, StageRequest, StageSettings } from "../messages.js" */
/** @import { StageModule } from "../wasm/stage.js" */

const reportEveryMs = 500;
const longestStepMs = 100; // a hidden tab's time does not count

/** @type {OffscreenCanvasRenderingContext2D | null} */
let context = null;
/** @type {StageModule | null} */
let stage = null;
/** @type {StageSettings} */
let settings = { width: 0, height: 0, count: 0, paused: true };
let packsSeen = 0;
let nextFrame = 0;
let clockMs = 0;
let tally = { frames: 0, drawMs: 0, since: 0 };

/** @param {StageReply} message */
function reply(message) {
  postMessage(message);
}

/** @param {unknown} error */
function fail(error) {
  stage = null;
  // What C++ throws here is not an Error, and can only be std::bad_alloc.
  reply({ error: error instanceof Error ? error.message : "there is not enough memory" });
}

/** @param {Uint8Array} pack */
async function open(pack) {
  const turn = ++packsSeen;
  stage = null;
  context?.reset();
  const module = await createStage();
  if (turn !== packsSeen) return;
  const address = module._stage_reserve(pack.length) >>> 0;
  module.HEAPU8.set(pack, address);
  const refusal = module._stage_open();
  if (refusal) throw new Error(module.UTF8ToString(refusal));
  stage = module;
  restart();
}

/**
 * @param {StageModule} module
 * @param {OffscreenCanvasRenderingContext2D} target
 */
function paint(module, target) {
  const { width, height, count, paused } = settings;
  const start = performance.now();
  const address = module._stage_draw(width, height, count, clockMs) >>> 0;
  const end = performance.now();

  if (target.canvas.width !== width || target.canvas.height !== height) {
    Object.assign(target.canvas, { width, height });
  }
  const pixels = new Uint8ClampedArray(module.HEAPU8.buffer, address, width * height * 4);
  target.putImageData(new ImageData(pixels, width, height), 0, 0);

  tally.frames += 1;
  tally.drawMs += end - start;
  if (!paused && end - tally.since < reportEveryMs) return;
  reply({
    drawMs: tally.drawMs / tally.frames,
    framesPerSecond: paused ? 0 : (1000 * tally.frames) / (end - tally.since),
    vectorTarget: module.UTF8ToString(module._stage_vector_target()),
  });
  tally = { frames: 0, drawMs: 0, since: end };
}

/** Paints now, and then on every refresh unless paused. */
function restart() {
  cancelAnimationFrame(nextFrame);
  tally = { frames: 0, drawMs: 0, since: performance.now() };
  /** @type {number | undefined} */
  let last;
  nextFrame = requestAnimationFrame(function step(now) {
    if (!stage || !context || settings.width * settings.height === 0) return;
    clockMs += Math.min(now - (last ?? now), longestStepMs);
    last = now;
    try {
      paint(stage, context);
    } catch (error) {
      fail(error);
    }
    if (!settings.paused) nextFrame = requestAnimationFrame(step);
  });
}

addEventListener("message", (/** @type {MessageEvent<StageRequest>} */ { data }) => {
  if ("canvas" in data) {
    context = data.canvas.getContext("2d", { alpha: false });
  } else if ("pack" in data) {
    open(data.pack).catch(fail);
  } else {
    settings = data.settings;
    restart();
  }
});
