// The grid that two pins give, drawn over the picture. planner/core/pictures/placement.py works it out likewise.

import { stroke } from "../map/curves.js";
import { Grid } from "../map/grid.js";
import { TILE_SIZE, newTile } from "../map/tiles/tiles.js";

const LEAST_RADIUS = 2;
const GRID_FROM = 4;
const NUMBERS_FROM = 20;
const INK = "#e0108a";
const FAR = 2_000_000;

/** {grid, left, top, across, down}; null if the pins cannot both be right. */
export function placementThrough(layout, numbering, pins) {
  const grid = new Grid({ layout, numbering, origin: [-FAR, -FAR], columns: 2 * FAR, rows: 2 * FAR });
  const [first, second] = pins.map(({ hex }) => grid.point(hex));
  const scales = [0, 1]
    .filter((axis) => Math.abs(second[axis] - first[axis]) > 1)
    .map((axis) => (pins[1].pixel[axis] - pins[0].pixel[axis]) / (second[axis] - first[axis]));
  if (!scales.length || Math.min(...scales) < LEAST_RADIUS) return null;
  const [across, down] = [scales[0], scales.at(-1)];
  return { grid, across, down, left: pins[0].pixel[0] - across * first[0], top: pins[0].pixel[1] - down * first[1] };
}

/** A painter for `Tiles`, on a map whose unit is the picture's pixel. */
export function overlayPainter(placement, { width, height }) {
  return ({ left, top, radius: zoomed }) => {
    if (!placement) return null;
    const { grid } = placement;
    const [across, down] = [placement.across * zoomed, placement.down * zoomed];
    const [x0, y0] = [placement.left * zoomed - left, placement.top * zoomed - top];
    if (Math.min(across, down) < GRID_FROM) return null;
    const range = grid.rangeOver(-x0 / across, -y0 / down, (TILE_SIZE - x0) / across, (TILE_SIZE - y0) / down);
    const context = newTile();
    context.rect(-left, -top, width * zoomed, height * zoomed);
    context.clip();
    const [outlines, numbers] = [[], []];
    for (let row = range.firstRow; row <= range.lastRow; row++) {
      for (let column = range.firstColumn; column <= range.lastColumn; column++) {
        const [x, y] = grid.point([column, row]);
        const at = ([dx, dy]) => [x0 + (x + dx) * across, y0 + (y + dy) * down];
        outlines.push(grid.cornerOffsets.slice(0, 4).map(at));
        if (across >= NUMBERS_FROM) numbers.push([grid.label([column, row]), ...at([0, -0.5])]);
      }
    }
    if (across >= NUMBERS_FROM) stroke(context, outlines, "#fff9", 3);
    stroke(context, outlines, INK, 1.25);
    Object.assign(context, { font: "600 11px system-ui", textAlign: "center", fillStyle: "#000" });
    Object.assign(context, { strokeStyle: "#fffc", lineWidth: 3 });
    for (const number of numbers) {
      context.strokeText(...number);
      context.fillText(...number);
    }
    return context.canvas;
  };
}
