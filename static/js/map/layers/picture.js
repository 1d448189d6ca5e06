// A map's picture, fetched a tile at a time as it is painted. planner/views/picture_tiles.py describes the `source`.

import { pixelRatio } from "../dom.js";
import { TILE_SIZE } from "../tiles/tiles.js";

const MOST_KEPT = 120;
// Through an HTTP/2 proxy the browser would ask for every tile at once, which is more than the server takes from one caller.
const MOST_AT_ONCE = 4;

export class Picture {
  #images = new Map();
  #fetching = new Set();
  #lanes = Array(MOST_AT_ONCE).fill(Promise.resolve());
  #onLoad;

  /** `onLoad` is given the bounds, on the map, of each tile that arrives. */
  constructor(source, onLoad) {
    this.source = source;
    this.#onLoad = onLoad;
  }

  /** Paint what has arrived of the picture on one of the map's tiles, and ask for the rest. */
  paint({ context, left, top, radius }) {
    const { width, height, side, topLevel, across = 1, down = 1 } = this.source;
    const wanted = Math.floor(Math.log2(Math.min(across, down) / radius / pixelRatio()) + 0.3);
    const level = Math.min(Math.max(wanted, 0), topLevel);
    const span = side * 2 ** level;
    const [x1, y1] = this.#pixelAt(left / radius, top / radius);
    const [x2, y2] = this.#pixelAt((left + TILE_SIZE) / radius, (top + TILE_SIZE) / radius);
    const scale = context.canvas.width / TILE_SIZE;
    // Whole pixels of the screen, or the joins between tiles would show.
    const onCanvas = ([x, y]) => [x * radius - left, y * radius - top].map((at) => Math.round(at * scale) / scale);
    for (let y = Math.max(Math.floor(y1 / span), 0); y * span < Math.min(y2, height); y++) {
      for (let x = Math.max(Math.floor(x1 / span), 0); x * span < Math.min(x2, width); x++) {
        const box = [x * span, y * span, Math.min((x + 1) * span, width), Math.min((y + 1) * span, height)];
        const corners = [this.#pointAt(box[0], box[1]), this.#pointAt(box[2], box[3])];
        this.#want(level, x, y, corners);
        const [from, to] = corners.map(onCanvas);
        const part = this.#sharpest(level, x, y, box);
        if (part) context.drawImage(...part, ...from, to[0] - from[0], to[1] - from[1]);
      }
    }
  }

  /** An image and a rectangle of it. A coarser tile stands in for one that is on its way. */
  #sharpest(level, x, y, box) {
    const { side, topLevel } = this.source;
    for (; level <= topLevel; [level, x, y] = [level + 1, x >> 1, y >> 1]) {
      const image = this.#images.get(queryFor(level, x, y));
      if (image === undefined) continue;
      const [left, top, right, bottom] = box.map((pixels) => pixels / 2 ** level);
      return image && [image, left - x * side, top - y * side, right - left, bottom - top];
    }
  }

  async #want(level, x, y, corners) {
    const query = queryFor(level, x, y);
    if (this.#images.has(query)) return this.#keep(query, this.#images.get(query));
    if (this.#fetching.has(query)) return;
    this.#fetching.add(query);
    try {
      const fetched = this.#lanes.shift().then(() => fetch(`${this.source.url}?${query}`));
      this.#lanes.push(fetched.catch(() => {}));
      const response = await fetched;
      this.#keep(query, response.status === 204 ? null : await createImageBitmap(await response.blob()));
    } catch {
      // The painted terrain shows instead, and the tile is asked for again when next it is painted.
      return;
    } finally {
      this.#fetching.delete(query);
    }
    this.#onLoad(L.latLngBounds(corners.map(([across, down]) => [-down, across])));
  }

  #keep(query, image) {
    this.#images.delete(query);
    this.#images.set(query, image);
    if (this.#images.size > MOST_KEPT) this.#images.delete(this.#images.keys().next().value);
  }

  #pixelAt(x, y) {
    const { left = 0, top = 0, across = 1, down = 1 } = this.source;
    return [left + x * across, top + y * down];
  }

  #pointAt(x, y) {
    const { left = 0, top = 0, across = 1, down = 1 } = this.source;
    return [(x - left) / across, (y - top) / down];
  }
}

const queryFor = (level, x, y) => `level=${level}&x=${x}&y=${y}`;
