// Rivers. Each crosses a side at right angles, at a point that both hexes agree on, so the curves join smoothly.

import { ART, sizeOf } from "../art.js";
import { chance, wobble } from "./chance.js";
import { along, between, curve, piecesFor, stroke } from "../curves.js";
import { SIDES, opposite } from "../grid.js";
import { sideEnds } from "./ground.js";

/** The reaches of river in one hex, each as its points and width. */
export function riversIn(scene, cell) {
  const { drawing, grid, radius } = scene;
  const { hex, index, x, y } = cell;
  if (cell.terrain.water) return [];
  const inflows = drawing.inflows(hex);
  const outflows = drawing.outflows(hex);
  if (!outflows.length) outflows.push(...mouthOf(scene, hex, inflows));

  const spring = [x + 0.2 * radius * wobble(...hex, 2), y + 0.2 * radius * wobble(...hex, 3)];
  const controlsAt = (side) => (side === undefined ? [spring] : gate(scene, cell, side));
  const reach = (from, to, flow) => ({
    index,
    points: curve([...controlsAt(from), ...controlsAt(to).reverse()], piecesFor(radius)),
    width: from === undefined && to === undefined ? radius / 3 : riverWidth(flow, radius),
  });
  const flowFrom = (side) => (side === undefined ? 0 : drawing.flow.get(grid.index(grid.neighbour(hex, side))));
  return [
    ...(inflows.length ? inflows : [undefined]).map((from) => reach(from, outflows[0], flowFrom(from) + 1)),
    ...outflows.slice(1).map((to) => reach(inflows[0], to, drawing.flow.get(index) / outflows.length)),
  ];
}

export function paintRivers({ context, palette, radius }, reaches) {
  const byWidth = new Map();
  for (const { points, width } of reaches) {
    if (!byWidth.has(width)) byWidth.set(width, []);
    byWidth.get(width).push(points);
  }
  if (radius < ART.fromRadius.edges) {
    for (const [width, lines] of byWidth) stroke(context, lines, palette.farRiver, width);
    return;
  }
  // Square-cut banks leave a river's mouth open.
  context.lineCap = "butt";
  for (const [width, lines] of byWidth)
    stroke(context, lines, palette.riverBank, width + sizeOf("riverBank", radius));
  context.lineCap = "round";
  for (const [width, lines] of byWidth) stroke(context, lines, palette.river, width);
}

function riverWidth(flow, radius) {
  const { thinnestRiver, riverStepsToPixel } = ART.figures;
  const width = sizeOf("river", radius) * sizeOf("riverByFlow", flow);
  return Math.max(thinnestRiver, Math.round(width * riverStepsToPixel) / riverStepsToPixel);
}

/** A river that ends beside water is drawn running into it. */
function mouthOf({ drawing, grid }, hex, inflows) {
  const turn = (side) => Math.abs(3 - Math.abs(side - (inflows[0] ?? 0)));
  const wet = SIDES.filter((side) => !inflows.includes(side) && drawing.terrainAt(grid.neighbour(hex, side))?.water);
  return wet.sort((one, other) => turn(one) - turn(other)).slice(0, 1);
}

/** Where the river crosses a side, and the control point inside. It keeps off the middle, which a way may want. */
function gate({ drawing, grid, radius }, cell, side) {
  const beyond = grid.neighbour(cell.hex, side);
  const [owner, ownSide] = side < 3 ? [cell.hex, side] : [beyond, opposite(side)];
  const isShared = drawing.ways[cell.index * 6 + side];
  const offset = isShared
    ? ownSide === 0
      ? -0.33
      : 0.33
    : drawing.terrainAt(beyond)?.water
      ? 0
      : 0.27 * wobble(...owner, 4 + ownSide);
  const point = between(...sideEnds(grid, cell, side, radius), 0.5 + (side < 3 ? offset : -offset));
  return [point, along(point, grid.normals[side], -radius * (0.42 + 0.25 * chance(...cell.hex, 8 + side)))];
}
