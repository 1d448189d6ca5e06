// Regions as the editor draws them: a tint, a border and a name. Only what is in view is worked on.

import { along, stroke, trace } from "../map/curves.js";
import { element } from "../map/dom.js";
import { HEX_SPAN, SIDES } from "../map/grid.js";
import { marker } from "../map/layers/markers.js";
import { sideEnds } from "../map/tiles/ground.js";
import { SHOWN_FROM, cellsIn, tilePainter } from "../map/tiles/terrain-tile.js";
import { Tiles } from "../map/tiles/tiles.js";
import { regionColour } from "./regions.js";

const OPACITY = 0.35;
// From far off, the tint is sampled in squares of about so many pixels.
const FAR_SQUARE = 3;
const SAMPLES_ACROSS = 100;

export class RegionTint {
  #map;
  #session;
  #tiles;
  #names = L.layerGroup();
  #isShown = false;

  constructor(map, session) {
    [this.#map, this.#session] = [map.leaflet, session];
    this.#tiles = new Tiles(this.#map, this.#map.getPane("sight"));
    this.#names.addTo(this.#map);
    session.on("edited", () => this.#isShown && this.#draw());
    this.#map.on("moveend", () => this.#drawNames());
  }

  set isShown(isShown) {
    if (isShown === this.#isShown) return;
    this.#isShown = isShown;
    this.#draw();
  }

  repaint(hexes) {
    const { grid } = this.#session.copy;
    this.#tiles.repaint(grid.boundsOf(grid.cornersAround(hexes)));
  }

  #draw() {
    const { drawing, regions } = this.#session.copy;
    const paint = (scene, range) => (scene.radius >= SHOWN_FROM.hexes ? paintNear : paintFar)(scene, range);
    this.#tiles.show(this.#isShown ? tilePainter({ drawing, regions }, paint) : () => null);
    this.#drawNames();
  }

  /** Each stands on the hex nearest to the middle of what can be seen of its region. */
  #drawNames() {
    this.#names.clearLayers();
    if (!this.#isShown) return;
    const { grid, regions } = this.#session.copy;
    const view = this.#map.getBounds();
    const range = grid.rangeOver(view.getWest(), -view.getNorth(), view.getEast(), -view.getSouth());
    const across = Math.max(range.lastColumn - range.firstColumn, range.lastRow - range.firstRow, 1);
    const step = Math.ceil(across / SAMPLES_ACROSS);
    const found = new Map(regions.list.map(({ code }) => [code, []]));
    for (const hex of samples(range, step)) found.get(regions.layer[grid.index(hex)])?.push(hex);
    for (const { name, code } of regions.list) {
      const hexes = found.get(code);
      if (!hexes.length) continue;
      const middle = [0, 1].map((axis) => hexes.reduce((sum, hex) => sum + hex[axis], 0) / hexes.length);
      const gap = (hex) => Math.hypot(hex[0] - middle[0], hex[1] - middle[1]);
      const nearest = hexes.reduce((best, hex) => (gap(hex) < gap(best) ? hex : best));
      const label = element("span", { class: "region-name" }, name);
      label.style.borderColor = regionColour(code);
      marker(grid.centre(nearest), label, 0).addTo(this.#names);
    }
  }
}

/** Counted from hex 0,0, so that neighbouring tiles agree. */
function* samples({ firstColumn, lastColumn, firstRow, lastRow }, step) {
  const from = (first) => Math.ceil(first / step) * step;
  for (let row = from(firstRow); row <= lastRow; row += step) {
    for (let column = from(firstColumn); column <= lastColumn; column += step) yield [column, row];
  }
}

function paintNear(scene, range) {
  const { context, grid, radius } = scene;
  const { layer } = scene.regions;
  const cellsByCode = new Map();
  for (const cell of cellsIn(scene, range, (index) => layer[index])) {
    if (!cellsByCode.has(layer[cell.index])) cellsByCode.set(layer[cell.index], []);
    cellsByCode.get(layer[cell.index]).push(cell);
  }
  for (const [code, cells] of cellsByCode) {
    const edges = [];
    context.beginPath();
    for (const cell of cells) {
      trace(context, grid.cornerOffsets.map((offset) => along([cell.x, cell.y], offset, radius)));
      for (const side of SIDES) {
        if (layer[grid.index(grid.neighbour(cell.hex, side))] !== code) edges.push(sideEnds(grid, cell, side, radius));
      }
    }
    context.fillStyle = regionColour(code, OPACITY);
    context.fill();
    stroke(context, edges, regionColour(code), Math.min(3, 1 + radius / 12));
  }
}

function paintFar({ context, grid, regions, left, top, radius }, range) {
  const step = Math.ceil(FAR_SQUARE / (1.5 * radius));
  const spacing = (grid.flatTopped ? [1.5, HEX_SPAN] : [HEX_SPAN, 1.5]).map((units) => units * radius);
  const pixel = (number, axis) => Math.round((number - step / 2) * spacing[axis] - [left, top][axis]);
  const wider = {
    firstColumn: range.firstColumn - step,
    lastColumn: range.lastColumn + step,
    firstRow: range.firstRow - step,
    lastRow: range.lastRow + step,
  };
  let shown = 0;
  for (const [column, row] of samples(wider, step)) {
    const code = regions.layer[grid.index([column, row])];
    if (!code) continue;
    if (code !== shown) context.fillStyle = regionColour(code, OPACITY);
    shown = code;
    const [x, y] = [pixel(column, 0), pixel(row, 1)];
    context.fillRect(x, y, pixel(column + step, 0) - x, pixel(row + step, 1) - y);
  }
}
