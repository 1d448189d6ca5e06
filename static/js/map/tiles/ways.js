// Roads, trails, paths and ferries, and the bridges that carry them.

import { ART, sizeOf } from "../art.js";
import { along, crossing, curve, lengthOf, piecesFor, stroke } from "../curves.js";
import { BARRIERS, WAYS } from "../drawing.js";
import { SIDES } from "../grid.js";
import { sideMiddle } from "./ground.js";

/** The stretches of way in one hex. The best and straightest pair runs through, and the others join it. */
export function waysIn({ drawing, grid, radius }, cell) {
  const { index, x, y } = cell;
  const code = (side) => drawing.ways[index * 6 + side];
  const middle = (side) => sideMiddle(grid, cell, side, radius);
  const pieces = piecesFor(radius);
  const sides = SIDES.filter(code);
  const rank = ([from, to]) => 4 * (code(from) + code(to)) + Math.abs(3 - (to - from));
  const pairs = sides.flatMap((from) => sides.filter((to) => to > from).map((to) => [from, to]));
  const through = pairs.sort((one, other) => rank(one) - rank(other))[0] ?? [];
  const main = through.length ? curve([middle(through[0]), [x, y], middle(through[1])], pieces) : null;
  const junction = main?.[pieces / 2] ?? [x, y];

  return sides.map((side) => {
    const stretch = { index, side, kind: WAYS[code(side)] };
    if (side === through[0]) return { ...stretch, points: main.slice(0, pieces / 2 + 1) };
    if (side === through[1]) return { ...stretch, points: main.slice(pieces / 2).reverse() };
    const inside = along(middle(side), grid.normals[side], -0.4 * radius);
    return { ...stretch, points: curve([middle(side), inside, junction], pieces / 2) };
  });
}

export function paintWays({ context, palette, radius }, stretches) {
  const pen = sizeOf("wayPen", radius);
  const linesOf = (kind) => stretches.filter((stretch) => stretch.kind === kind).map(({ points }) => points);
  for (const [kind, { colour, width, dashes, edge }] of Object.entries(ART.brokenLines)) {
    const lines = linesOf(kind);
    if (radius < 4.5) {
      context.globalAlpha = 0.45;
      stroke(context, lines, palette[colour], 0.7);
      context.globalAlpha = 1;
      continue;
    }
    if (edge) stroke(context, lines, palette[edge], pen * (width + ART.figures.trackEdge));
    for (const points of lines) {
      setDashesToFit(context, dashes, pen, lengthOf(points));
      stroke(context, [points], palette[colour], pen * width);
    }
    context.setLineDash([]);
  }
  const roads = linesOf("road");
  if (radius < ART.fromRadius.edges) return stroke(context, roads, palette.track, pen);
  stroke(context, roads, palette.roadEdge, pen + sizeOf("roadEdge", radius));
  stroke(context, roads, palette.road, pen);
}

/** A whole number of dashes, from mid-gap to mid-gap, so that the pattern carries on into the next stretch. */
function setDashesToFit(context, dashes, pen, length) {
  const period = dashes.reduce((sum, dash) => sum + dash);
  const scale = length / Math.max(1, Math.round(length / (period * pen))) / period;
  context.setLineDash(dashes.map((dash) => dash * scale));
  context.lineDashOffset = (period - dashes.at(-1) / 2) * scale;
}

export function paintBridges(scene, stretches, reaches) {
  const { drawing, grid, radius } = scene;
  const bridged = new Set();
  for (const { index, side, kind, points } of stretches) {
    if (kind === "ferry") continue;
    if (side < 3 && BARRIERS[drawing.barriers[index * 6 + side]] === "stream") {
      const [dx, dy] = grid.normals[side];
      paintBridge(scene, points[0], Math.atan2(dy, dx), radius / 8);
    }
    if (!drawing.rivers[index] || drawing.placesAt(grid.hexOfIndex(index)).length) continue;
    for (const reach of reaches) {
      const found = reach.index === index && !bridged.has(index) && crossing(points, reach.points);
      if (!found || found.sine < 0.4) continue;
      paintBridge(scene, found.point, found.heading, reach.width / found.sine);
      bridged.add(index);
    }
  }
}

function paintBridge({ context, palette, radius }, point, heading, span) {
  const pen = sizeOf("wayPen", radius);
  const [long, wide, flare] = [span / 2 + 0.8 * pen, pen, 0.6 * pen];
  const parapet = (edge) => [
    [-long - flare, edge * (wide + flare)],
    [-long, edge * wide],
    [long, edge * wide],
    [long + flare, edge * (wide + flare)],
  ];
  context.save();
  context.translate(...point);
  context.rotate(heading);
  context.fillStyle = palette.road;
  context.fillRect(-long, -wide, 2 * long, 2 * wide);
  stroke(context, [parapet(-1), parapet(1)], palette.ink, Math.max(1, 0.45 * pen));
  context.restore();
}
