// Where known ground meets the fog: it stands a little above it, and its ways and rivers trail off into it.

import { along, stroke, trace } from "../curves.js";
import { SIDES } from "../grid.js";
import { sideEnds } from "./ground.js";
import { TILE_SIZE, newTile } from "./tiles.js";

// The widths of the bands of shade along the edge, in hex radii.
const SHADES = [1.5, 1.1, 0.75, 0.45, 0.2];

export function paintFogEdge({ context, drawing, grid, palette, radius }, cells) {
  const edges = [];
  const fog = new Path2D();
  for (const cell of cells) {
    if (!cell.terrain.fog) continue;
    const known = SIDES.filter((side) => drawing.terrainAt(grid.neighbour(cell.hex, side))?.fog === false);
    if (!known.length) continue;
    edges.push(...known.map((side) => sideEnds(grid, cell, side, radius)));
    trace(
      fog,
      grid.cornerOffsets.map((offset) => along([cell.x, cell.y], offset, radius)),
    );
  }
  if (!edges.length) return;
  context.save();
  context.clip(fog);
  for (const width of SHADES) stroke(context, edges, palette.fogShade, width * radius);
  context.restore();
  stroke(context, edges, palette.fogEdge, Math.min(1.4, 0.5 + radius / 30));
}

/** A function that runs a painter on the scene, but with what it paints fading out toward the middle of fog hexes. */
export function fadeIntoFog(scene, cells) {
  const { drawing, radius } = scene;
  const ends = cells.filter(({ terrain, index }) => terrain.fog && (drawing.hasWay[index] || drawing.rivers[index]));
  if (!ends.length) return (paint) => paint(scene);
  return (paint) => {
    const context = newTile();
    paint({ ...scene, context });
    context.globalCompositeOperation = "destination-out";
    for (const { x, y } of ends) {
      context.fillStyle = context.createRadialGradient(x, y, 0.2 * radius, x, y, 0.85 * radius);
      context.fillStyle.addColorStop(0, "black");
      context.fillStyle.addColorStop(1, "transparent");
      context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    }
    scene.context.drawImage(context.canvas, 0, 0, TILE_SIZE, TILE_SIZE);
  };
}
