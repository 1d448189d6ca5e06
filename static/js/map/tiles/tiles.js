// Canvas tiles painted for the exact zoom. Leaflet's GridLayer stretches tiles between whole zooms, which blurs
// lettering and opens seams, and it blanks them to redraw. Here the old tiles stay until the new ones cover the view.

import { grown, overlap } from "../boxes.js";
import { element, newContext } from "../dom.js";
import { radiusAt } from "../grid.js";

export const TILE_SIZE = 256;
const PAINT_AHEAD = 96;
const KEEP_AHEAD = 2 * TILE_SIZE;
// No tile is begun after this much of a frame has gone on painting, in all layers together.
const MS_A_FRAME = 7;

let frame = {};

function deadlineOfFrame() {
  const { currentTime } = document.timeline;
  if (frame.currentTime !== currentTime) frame = { currentTime, deadline: performance.now() + MS_A_FRAME };
  return frame.deadline;
}

export class Tiles {
  #map;
  #pane;
  #mayLag;
  #paint = null;
  #levels = [];
  #zooming = false;
  #frame = 0;

  /** A layer that `mayLag` spreads its painting over several frames. */
  constructor(map, pane, { mayLag = false } = {}) {
    this.#map = map;
    this.#pane = pane;
    this.#mayLag = mayLag;
    map.on("zoomstart", () => (this.#zooming = true));
    map.on("zoomend", () => (this.#zooming = false));
    map.on("zoomanim", ({ center, zoom }) => this.#position(zoom, this.#originAt(center, zoom)));
    map.on("zoom viewreset", () => this.#position(map.getZoom(), map.getPixelOrigin()));
    map.on("move moveend", () => this.#schedule());
    map.on("unload", () => (this.#paint = null));
  }

  /** `paint({left, top, radius})` returns a tile's canvas, or null if there is nothing on it. */
  show(paint) {
    this.#paint = paint;
    // What is in view is painted at once, and the margin round it afterwards.
    this.#update(false, 0);
    this.#schedule();
  }

  /** Paint again only the tiles that touch these bounds. */
  repaint(bounds) {
    const level = this.#levels.at(-1);
    if (!level) return;
    const [from, to] = [bounds.getNorthWest(), bounds.getSouthEast()].map((at) => this.#map.project(at, level.zoom));
    const changed = { left: from.x, top: from.y, right: to.x, bottom: to.y };
    const box = grown(changed, 4 + radiusAt(level.zoom));
    for (const key of level.fresh) {
      const [left, top] = key.split(" ").map(Number);
      if (overlap(box, { left, top, right: left + TILE_SIZE, bottom: top + TILE_SIZE })) level.fresh.delete(key);
    }
    this.#update();
  }

  #schedule() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#update();
    });
  }

  #update(mayLag = this.#mayLag, margin = PAINT_AHEAD) {
    if (!this.#paint || this.#zooming) return;
    const level = this.#currentLevel();
    const deadline = mayLag ? deadlineOfFrame() : Infinity;
    for (const { key, left, top } of this.#tilesWithin(margin)) {
      if (level.fresh.has(key)) continue;
      if (performance.now() > deadline) return this.#schedule();
      const canvas = level.paint({ left, top, radius: radiusAt(level.zoom) });
      level.tiles.get(key)?.remove();
      level.tiles.set(key, canvas);
      level.fresh.add(key);
      if (!canvas) continue;
      canvas.style.left = `${left - level.origin.x}px`;
      canvas.style.top = `${top - level.origin.y}px`;
      level.node.append(canvas);
    }
    this.#dropUnseen(level);
  }

  #currentLevel() {
    const zoom = this.#map.getZoom();
    const origin = this.#map.getPixelOrigin();
    const latest = this.#levels.at(-1);
    if (latest?.zoom === zoom && latest.paint === this.#paint && latest.origin.equals(origin)) return latest;
    const node = element("div", { class: "map-tiles leaflet-zoom-animated" });
    this.#levels.push({ zoom, origin, node, paint: this.#paint, tiles: new Map(), fresh: new Set() });
    this.#pane.append(node);
    this.#position(zoom, origin);
    return this.#levels.at(-1);
  }

  #dropUnseen(level) {
    for (const old of this.#levels.splice(0, this.#levels.length - 1)) old.node.remove();
    const kept = new Set(this.#tilesWithin(KEEP_AHEAD).map(({ key }) => key));
    for (const [key, canvas] of level.tiles) {
      if (kept.has(key)) continue;
      canvas?.remove();
      level.tiles.delete(key);
      level.fresh.delete(key);
    }
  }

  /** Those nearest the middle of the view come first. */
  #tilesWithin(margin) {
    const view = this.#map.getPixelBounds();
    const middle = view.getCenter().subtract([TILE_SIZE / 2, TILE_SIZE / 2]);
    const first = view.min.subtract([margin, margin]).divideBy(TILE_SIZE).floor().multiplyBy(TILE_SIZE);
    const tiles = [];
    for (let top = first.y; top < view.max.y + margin; top += TILE_SIZE) {
      for (let left = first.x; left < view.max.x + margin; left += TILE_SIZE) {
        tiles.push({ key: `${left} ${top}`, left, top, distance: middle.distanceTo([left, top]) });
      }
    }
    return tiles.sort((one, other) => one.distance - other.distance);
  }

  #originAt(centre, zoom) {
    const map = this.#map;
    const viewCorner = map.project(centre, zoom).subtract(map.getSize().divideBy(2));
    return viewCorner.subtract(map.containerPointToLayerPoint([0, 0])).round();
  }

  #position(zoom, origin) {
    for (const level of this.#levels) {
      const scale = radiusAt(zoom - level.zoom);
      L.DomUtil.setTransform(level.node, level.origin.multiplyBy(scale).subtract(origin).round(), scale);
    }
  }
}

export const newTile = () => newContext(TILE_SIZE);
