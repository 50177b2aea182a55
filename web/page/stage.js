import { counted, find } from "./dom.js";

/** @import { StageReply, StageRequest } from "./messages.js" */

const crowds = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000, 20000, 50000];
const firstCrowd = { most: 1000, pixels: 2_500_000 };

/** The canvas of bouncing sprites, and its controls. */
export class Stage {
  paused = matchMedia("(prefers-reduced-motion: reduce)").matches;

  #worker = new Worker(new URL("workers/stage.js", import.meta.url), { type: "module" });
  #canvas = find("#stage canvas", HTMLCanvasElement);
  #pause = find("#pause", HTMLButtonElement);
  #crowd = find("#crowd", HTMLInputElement);
  #frameTime = find("#frame-time", HTMLElement);

  constructor() {
    const canvas = this.#canvas.transferControlToOffscreen();
    this.#send({ canvas }, [canvas]);
    this.#worker.onmessage = (/** @type {MessageEvent<StageReply>} */ { data }) => {
      this.#frameTime.textContent =
        "error" in data
          ? `These sprites cannot be shown here: ${data.error}`
          : `${data.drawMs.toFixed(2)} ms a frame on ${data.vectorTarget} SIMD · ` +
            (data.framesPerSecond > 0 ? `${Math.round(data.framesPerSecond)} fps` : "Paused");
    };
    this.#crowd.max = String(crowds.length - 1);
    this.#crowd.oninput = () => this.#update();
    this.#pause.onclick = () => {
      this.paused = !this.paused;
      this.#update();
    };
    new ResizeObserver(() => this.#update()).observe(this.#canvas);
  }

  /**
   * @param {Uint8Array<ArrayBuffer>} pack which is given away
   * @param {{ width: number, height: number }[]} frames
   */
  show(pack, frames) {
    const pixels = frames.reduce((sum, { width, height }) => sum + width * height, 0);
    const most = Math.min(firstCrowd.most, (firstCrowd.pixels * frames.length) / pixels);
    this.#crowd.valueAsNumber = Math.max(0, crowds.findLastIndex((crowd) => crowd <= most));
    this.#frameTime.textContent = "";
    this.#send({ pack }, [pack.buffer]);
    this.#update();
  }

  #update() {
    const count = crowds[this.#crowd.valueAsNumber];
    find("#crowd-size", HTMLElement).textContent = counted(count, "sprite");
    this.#crowd.ariaValueText = counted(count, "sprite");
    this.#pause.textContent = this.paused ? "Play" : "Pause";
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    this.#send({ settings: { width, height, count, paused: this.paused } });
  }

  /**
   * @param {StageRequest} request
   * @param {Transferable[]} transfer
   */
  #send(request, transfer = []) {
    this.#worker.postMessage(request, transfer);
  }
}
