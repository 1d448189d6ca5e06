// Canvas tiles painted for the exact zoom. Leaflet's GridLayer stretches tiles between whole zooms, which blurs
// lettering and opens seams, and it blanks them to redraw. Here the old tiles stay until the new ones cover the view.

import { grown, overlap } from "./boxes.js";
import { element, newContext } from "./dom.js";
import { radiusAt } from "./grid.js";

export const TILE_SIZE = 256;
const PAINT_AHEAD = 96;
const KEEP_AHEAD = 2 * TILE_SIZE;

export class Tiles {
  #map;
  #pane;
  #budget;
  #paint = null;
  #levels = [];
  #zooming = false;
  #frame = 0;

  /** `budget` is the milliseconds of painting allowed in one frame. */
  constructor(map, pane, budget = Infinity) {
    this.#map = map;
    this.#pane = pane;
    this.#budget = budget;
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
    this.#update(Infinity);
  }

  /** Paint again only the tiles that touch these bounds. */
  repaint(bounds) {
    const level = this.#levels.at(-1);
    if (!level) return;
    const [from, to] = [bounds.getNorthWest(), bounds.getSouthEast()].map((at) => this.#map.project(at, level.zoom));
    const changed = { left: from.x, top: from.y, right: to.x, bottom: to.y };
    for (const [key, canvas] of level.tiles) {
      const [left, top] = key.split(" ").map(Number);
      if (
        !overlap(grown(changed, 4 + radiusAt(level.zoom)), {
          left,
          top,
          right: left + TILE_SIZE,
          bottom: top + TILE_SIZE,
        })
      )
        continue;
      canvas?.remove();
      level.tiles.delete(key);
    }
    this.#update(Infinity);
  }

  #schedule() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#update(this.#budget);
    });
  }

  #update(budget) {
    if (!this.#paint || this.#zooming) return;
    const level = this.#currentLevel();
    const deadline = performance.now() + budget;
    for (const { key, left, top } of this.#tilesWithin(PAINT_AHEAD)) {
      if (level.tiles.has(key)) continue;
      if (performance.now() > deadline) return this.#schedule();
      const canvas = level.paint({ left, top, radius: radiusAt(level.zoom) });
      level.tiles.set(key, canvas);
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
    this.#levels.push({ zoom, origin, node, paint: this.#paint, tiles: new Map() });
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
