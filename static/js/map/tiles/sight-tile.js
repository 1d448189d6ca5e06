// One tile of what a party knows: a veil over land that is hidden from it, haze over what it has seen only from afar,
// and footprints where it has been.

import { along, stroke, trace } from "../curves.js";
import { AFAR, VISITED } from "../drawing.js";
import { HEX_SPAN, SIDES } from "../grid.js";
import { sideEnds } from "./ground.js";
import { SHOWN_FROM, cellsIn, tilePainter } from "./terrain-tile.js";

const FOOTPRINTS_FROM = 12;

export function sightPainter(drawing, palette) {
  if (!drawing.sight) return () => null;
  return tilePainter({ drawing, palette }, (scene, range) => {
    const isNear = scene.radius >= SHOWN_FROM.hexes;
    const cover = isNear ? coverHexes : coverBricks;
    cover(scene, range, palette.haze, (index) => drawing.sight[index] === AFAR && drawing.terrain[index]);
    cover(scene, range, palette.veil, (index) => drawing.isVeiled(index));
    if (isNear) paintVeilEdge(scene, range);
    const visited = cellsIn(scene, range, (index) => drawing.sight[index] === VISITED);
    for (const { x, y } of visited) paintVisit(scene, x, scene.radius < FOOTPRINTS_FROM ? y : y + 0.6 * scene.radius);
  });
}

export function paintVisit({ context, palette, radius }, x, y) {
  context.beginPath();
  if (radius < FOOTPRINTS_FROM) context.arc(x, y, Math.max(0.7, radius / 6), 0, 2 * Math.PI);
  else {
    const size = 0.22 * radius ** 0.66;
    for (const foot of [-1, 1]) {
      context.moveTo(x + 1.4 * foot * size, y + 0.7 * foot * size);
      context.ellipse(
        x + 1.4 * foot * size,
        y + 0.7 * foot * size,
        0.85 * size,
        1.7 * size,
        0.2 * foot,
        0,
        2 * Math.PI,
      );
    }
  }
  context.fillStyle = palette.footprint;
  context.fill();
}

function coverHexes(scene, range, colour, isCovered) {
  const { context, grid, radius } = scene;
  // One path, or the joins between hexes would show.
  context.beginPath();
  for (const cell of cellsIn(scene, range, isCovered)) {
    trace(
      context,
      grid.cornerOffsets.map((offset) => along([cell.x, cell.y], offset, radius)),
    );
  }
  context.fillStyle = colour;
  context.fill();
}

function paintVeilEdge(scene, range) {
  const { context, drawing, grid, palette, radius } = scene;
  const edges = [];
  for (const cell of cellsIn(scene, range, (index) => drawing.isVeiled(index))) {
    for (const side of SIDES) {
      if (drawing.sight[grid.index(grid.neighbour(cell.hex, side))]) edges.push(sideEnds(grid, cell, side, radius));
    }
  }
  stroke(context, edges, palette.veilEdge, Math.min(2.5, 1 + radius / 20));
}

/** From far off a hex is a brick, and a run of them along a straight line of hexes is one rectangle. */
function coverBricks({ context, grid, left, top, radius }, range, colour, isCovered) {
  const [columns, rows] = [
    [range.firstColumn, range.lastColumn],
    [range.firstRow, range.lastRow],
  ];
  const [lines, steps] = grid.flatTopped ? [columns, rows] : [rows, columns];
  const hexAt = (line, step) => (grid.flatTopped ? [line, step] : [step, line]);
  const [width, height] = hexAt(1.5, HEX_SPAN).map((units) => units * radius);
  context.beginPath();
  for (let line = lines[0]; line <= lines[1]; line++) {
    let length = 0;
    for (let step = steps[0]; step <= steps[1] + 1; step++) {
      if (step <= steps[1] && isCovered(grid.index(hexAt(line, step)))) length++;
      else if (length) {
        const [x, y] = grid.point(hexAt(line, step - length));
        const [across, down] = hexAt(1, length);
        context.rect(x * radius - left - width / 2, y * radius - top - height / 2, across * width, down * height);
        length = 0;
      }
    }
  }
  context.fillStyle = colour;
  context.fill();
}
