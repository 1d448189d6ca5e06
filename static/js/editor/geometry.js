// Shapes of hexes that the tools make.

import { between, distance } from "../map/curves.js";
import { HEX_SPAN, SIDES, sameHex } from "../map/grid.js";

/** The side of `from` that `to` lies on; undefined if they are not neighbours. */
export const sideTowards = (grid, from, to) => SIDES.find((side) => sameHex(grid.neighbour(from, side), to));

export const linksOf = (hexes) => hexes.slice(1).map((hex, at) => [hexes[at], hex]);

/** Each hex is a neighbour of the last. */
export function straightLine(grid, from, to) {
  const walk = [from];
  const [start, end] = [grid.point(from), grid.point(to)];
  const gap = (hex) => distance(grid.point(hex), end);
  const stray = (hex) => distance(grid.point(hex), between(end, start, gap(hex) / distance(start, end)));
  while (!sameHex(walk.at(-1), to)) {
    const here = walk.at(-1);
    const nearer = SIDES.map((side) => grid.neighbour(here, side)).filter((hex) => gap(hex) < gap(here) - HEX_SPAN / 4);
    walk.push(nearer.sort((one, other) => grid.contains(other) - grid.contains(one) || stray(one) - stray(other))[0]);
  }
  return walk;
}

/** Of those sides, the one nearest to a point. */
export function nearestSide(grid, hex, point, sides = SIDES) {
  const gap = (side) => distance(grid.point(grid.neighbour(hex, side)), point);
  return sides.toSorted((one, other) => gap(one) - gap(other))[0];
}

/** The indices of every hex that has the same value in the layer, and is joined to this one. */
export function flood(grid, layer, hex) {
  const reached = new Uint8Array(layer.length);
  const indices = [grid.index(hex)];
  reached[indices[0]] = 1;
  for (const index of indices) {
    const here = grid.hexOfIndex(index);
    for (const side of SIDES) {
      const next = grid.index(grid.neighbour(here, side));
      if (next < 0 || reached[next] || layer[next] !== layer[index]) continue;
      reached[next] = 1;
      indices.push(next);
    }
  }
  return indices;
}

/** As [row, first column, last column]. */
export function runsOf(grid, indices) {
  const runs = [];
  for (const index of Uint32Array.from(indices).sort()) {
    const [column, row] = grid.hexOfIndex(index);
    const run = runs.at(-1);
    if (run?.[0] === row && run[2] === column - 1) run[2] = column;
    else runs.push([row, column, column]);
  }
  return runs;
}

/** The river across that side, from the junction or source above it to the junction or mouth below. */
export function stretchOfRiver(drawing, hex, side) {
  const { grid } = drawing;
  const stretch = [hex, grid.neighbour(hex, side)];
  if (!drawing.outflows(hex).includes(side)) stretch.reverse();
  const goesOn = (at) =>
    drawing.inflows(at).length === 1 && drawing.outflows(at).length === 1 && !sameHex(stretch[0], stretch.at(-1));
  while (goesOn(stretch.at(-1))) stretch.push(grid.neighbour(stretch.at(-1), drawing.outflows(stretch.at(-1))[0]));
  while (goesOn(stretch[0])) stretch.unshift(grid.neighbour(stretch[0], drawing.inflows(stretch[0])[0]));
  return stretch;
}
