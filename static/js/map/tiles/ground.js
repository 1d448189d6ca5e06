// The ground's colours, the coast and the grid.

import { sizeOf } from "../art.js";
import { along, stroke, trace } from "../curves.js";
import { SIDES } from "../grid.js";

// The widths of the pale bands along a shore, in hex radii.
const SHALLOWS = [1.5, 0.85, 0.36];

const isWater = (terrain) => Boolean(terrain?.water);

export function paintGround(scene, cells) {
  const { context, palette, radius } = scene;
  const { roundings, coast } = roundCorners(scene, cells);

  fillGround(scene, cells, roundings, isWater);
  context.globalCompositeOperation = "source-atop";
  context.strokeStyle = palette.shallows;
  for (const width of SHALLOWS) {
    context.lineWidth = width * radius;
    context.stroke(coast);
  }
  context.globalCompositeOperation = "source-over";
  fillGround(scene, cells, roundings, (terrain) => !isWater(terrain));
  fillGround(scene, [], roundings, isWater, true);

  context.strokeStyle = palette.coast;
  context.lineWidth = sizeOf("coast", radius);
  context.stroke(coast);
  stroke(context, rimOf(scene, cells), palette.rim, sizeOf("rim", radius));
}

export function paintGrid({ context, grid, palette, radius }, cells) {
  const halfOutline = ({ x, y }) => grid.cornerOffsets.slice(0, 4).map((offset) => along([x, y], offset, radius));
  const toneOf = ({ terrain }) => (terrain.fog ? "fogGrid" : terrain.water ? "faintGrid" : "grid");
  for (const tone of ["grid", "faintGrid", "fogGrid"]) {
    const lines = cells.filter((cell) => toneOf(cell) === tone).map(halfOutline);
    stroke(context, lines, palette[tone], sizeOf("grid", radius));
  }
}

/** Empty hexes, behind whatever is there already. */
export function paintVoid({ context, grid, palette, radius }, cells) {
  const outlines = cells.map(({ x, y }) => grid.cornerOffsets.map((offset) => along([x, y], offset, 0.94 * radius)));
  context.beginPath();
  for (const outline of outlines) trace(context, outline);
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = palette.void;
  context.fill();
  context.globalCompositeOperation = "source-over";
}

function fillGround({ context, grid, palette, radius }, cells, roundings, wanted, asShallows = false) {
  // Hexes overlap a little, or the backdrop would show through their smoothed edges.
  const reach = radius + 0.5;
  const fillByTerrain = (items, add) => {
    const paths = new Map();
    for (const item of items) {
      if (!wanted(item.terrain)) continue;
      if (!paths.has(item.terrain)) paths.set(item.terrain, new Path2D());
      add(paths.get(item.terrain), item);
    }
    // In a fixed order, so that neighbouring tiles agree on which terrain overlaps which.
    for (const terrain of [...paths.keys()].sort((one, other) => one.code - other.code)) {
      context.fillStyle = asShallows ? palette.tones(terrain).shore : palette.tones(terrain).ground;
      context.fill(paths.get(terrain));
    }
  };
  fillByTerrain(cells, (path, { x, y }) =>
    trace(
      path,
      grid.cornerOffsets.map((offset) => along([x, y], offset, reach)),
    ),
  );
  fillByTerrain(
    roundings.filter(({ onCoast }) => onCoast || !asShallows),
    (path, { from, corner, to, outward }) => {
      traceBend(path, { from, corner, to });
      for (const point of [to, corner, from]) path.lineTo(...along(point, outward, 1));
    },
  );
}

/** Where one hex of the three at a corner is the odd one out, its corner is rounded off and given to the others. */
function roundCorners({ drawing, grid, radius }, cells) {
  const roundings = [];
  const coast = new Path2D();
  for (const { hex, terrain, x, y } of cells) {
    const around = SIDES.map((side) => drawing.terrainAt(grid.neighbour(hex, side)));
    if (terrain.fog || around.every((other) => other === terrain)) continue;
    const facesCoast = (other) => other && !other.fog && isWater(other) !== isWater(terrain);
    for (const side of SIDES) {
      const [before, after] = [around[(side + 5) % 6], around[side]];
      const onCoast = facesCoast(before) && facesCoast(after);
      const isEnclosed = before === after && after && after !== terrain && !after.fog;
      const endsCoast = facesCoast(before) ? !after || after.fog : facesCoast(after) && (!before || before.fog);
      if (!onCoast && !isEnclosed && !endsCoast) continue;
      const outward = grid.cornerOffsets[side];
      const corner = along([x, y], outward, radius);
      const [from, to] = [(side + 5) % 6, side].map((facing) => sideMiddle(grid, { x, y }, facing, radius));
      if (endsCoast) trace(coast, [facesCoast(before) ? from : to, corner]);
      else roundings.push({ terrain: after, from, corner, to, outward, onCoast });
      if (onCoast) traceBend(coast, { from, corner, to });
    }
  }
  return { roundings, coast };
}

function traceBend(path, { from, corner, to }) {
  path.moveTo(...from);
  path.quadraticCurveTo(...corner, ...to);
}

function rimOf({ drawing, grid, radius }, cells) {
  const lines = [];
  for (const cell of cells) {
    for (const side of SIDES) {
      if (!drawing.terrainAt(grid.neighbour(cell.hex, side))) lines.push(sideEnds(grid, cell, side, radius));
    }
  }
  return lines;
}

export const sideMiddle = (grid, { x, y }, side, radius) =>
  along([x, y], grid.normals[side], (radius * Math.sqrt(3)) / 2);

export const sideEnds = (grid, { x, y }, side, radius) =>
  [side, (side + 1) % 6].map((corner) => along([x, y], grid.cornerOffsets[corner], radius));
