// Cliffs, walls, wire and streams, on the sides between hexes.

import { ART } from "../art.js";
import { stroke } from "../curves.js";
import { BARRIERS } from "../drawing.js";
import { SIDES } from "../grid.js";
import { sideEnds } from "./ground.js";

export function paintBarriers(scene, cells) {
  const { drawing, grid, radius } = scene;
  for (const cell of cells) {
    for (const side of SIDES) {
      const kind = BARRIERS[drawing.barriers[cell.index * 6 + side]];
      const neighbourDrawsIt = side < 3 && drawing.terrainAt(grid.neighbour(cell.hex, side));
      if (kind && !neighbourDrawsIt) paintBarrier(scene, kind, ...sideEnds(grid, cell, side, radius));
    }
  }
}

export function paintBarrier({ context, palette }, kind, [x1, y1], [x2, y2]) {
  context.save();
  context.transform(x2 - x1, y2 - y1, y1 - y2, x2 - x1, x1, y1);
  for (const [lines, colour, width, cap = "round"] of ART.barriers[kind]) {
    context.lineCap = cap;
    stroke(context, lines, palette[colour], width);
  }
  context.restore();
}
