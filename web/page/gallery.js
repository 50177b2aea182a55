// The frames and the animations, as tiles.

import { counted, find, make } from "./dom.js";

/**
 * The part of `runlet info --json` that is shown.
 * @typedef {{ name: string, width: number, height: number, duration_ms: number }} Frame
 * @typedef {{ name: string, frames: number[], duration_ms: number }} Animation
 * @typedef {{ colors: number, frames: Frame[], animations: Animation[] }} Info
 */

const tilePixels = 96;
const tilesAtOnce = 96;
const shortestFrameMs = 16;

/**
 * @param {HTMLImageElement} image
 * @param {string} name
 * @param {string} detail
 */
function tile(image, name, detail) {
  return make(
    "li",
    { title: `${name}\n${detail}` },
    make("div", { className: "picture" }, image),
    make("p", {}, name),
    make("p", { className: "hint" }, detail),
  );
}

/**
 * A whole-number zoom that fits these frames in a tile, or a fraction for large ones.
 * @param {Frame[]} frames
 */
function zoomFor(frames) {
  const side = frames.reduce((most, { width, height }) => Math.max(most, width, height), 1);
  return Math.floor(tilePixels / side) || tilePixels / side;
}

/**
 * Fills a section with tiles, a screenful at a time.
 * @template Item
 * @param {string} selector
 * @param {string} summary
 * @param {Item[]} items
 * @param {(item: Item, index: number) => HTMLElement} tileOf
 */
function fill(selector, summary, items, tileOf) {
  const section = find(selector, HTMLElement);
  const list = find("ul", HTMLUListElement, section);
  const more = find("button", HTMLButtonElement, section);
  const showMore = () => {
    const first = list.childElementCount;
    list.append(...items.slice(first, first + tilesAtOnce).map((item, i) => tileOf(item, first + i)));
    more.hidden = list.childElementCount === items.length;
  };
  section.hidden = items.length === 0;
  find("small", HTMLElement, section).textContent = summary;
  list.replaceChildren();
  more.onclick = showMore;
  showMore();
}

export class Gallery {
  /** @type {Map<number, string>} */
  #urls = new Map();
  /** @type {Frame[]} */
  #frames = [];
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #pngs = [];
  #isPaused;

  /** @param {() => boolean} isPaused */
  constructor(isPaused) {
    this.#isPaused = isPaused;
  }

  /**
   * @param {Info} info
   * @param {Uint8Array<ArrayBuffer>[]} pngs one for each frame
   */
  show({ colors, frames, animations }, pngs) {
    for (const url of this.#urls.values()) URL.revokeObjectURL(url);
    this.#urls.clear();
    this.#frames = frames;
    this.#pngs = pngs;

    const summary = `${counted(frames.length, "frame")}, ${counted(colors, "colour")}`;
    fill("#frames", summary, frames, (frame, index) => {
      const image = make("img", { alt: "" });
      this.#put(image, index, zoomFor([frame]));
      return tile(image, frame.name, `#${index} · ${frame.width}×${frame.height}`);
    });
    fill("#animations", animations.length.toLocaleString("en"), animations, (animation) => {
      return tile(this.#player(animation), animation.name, counted(animation.frames.length, "frame"));
    });
  }

  /**
   * @param {HTMLImageElement} image
   * @param {number} index
   * @param {number} zoom
   */
  #put(image, index, zoom) {
    const { width, height } = this.#frames[index];
    const src =
      this.#urls.get(index) ??
      URL.createObjectURL(new Blob([this.#pngs[index]], { type: "image/png" }));
    this.#urls.set(index, src);
    Object.assign(image, {
      src,
      width: Math.ceil(width * zoom),
      height: Math.ceil(height * zoom),
      className: zoom >= 1 ? "zoomed" : "",
    });
  }

  /**
   * An image that loops for as long as it is on the page.
   * @param {Animation} animation
   */
  #player({ frames }) {
    const image = make("img", { alt: "" });
    const zoom = zoomFor(frames.map((index) => this.#frames[index]));
    const play = (/** @type {number} */ step) => {
      const index = frames[step % frames.length];
      this.#put(image, index, zoom);
      const next = () => image.isConnected && play(this.#isPaused() ? step : step + 1);
      setTimeout(next, Math.max(this.#frames[index].duration_ms, shortestFrameMs));
    };
    if (frames.length > 0) play(0);
    return image;
  }
}
