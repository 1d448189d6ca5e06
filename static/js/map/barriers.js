// Cliffs, walls, wire and streams, on the sides between hexes.

import { stroke } from "./curves.js";
import { BARRIERS } from "./drawing.js";
import { SIDES } from "./grid.js";
import { sideEnds } from "./ground.js";

const evenly = (count) => Array.from({ length: count }, (_, at) => (at + 0.5) / count);

// Each is a list of [lines, colour, width, cap], on a side that runs from (0, 0) to (1, 0).
const STREAM_BED = [Array.from({ length: 17 }, (_, at) => [at / 16, 0.05 * Math.sin((at * Math.PI) / 4)])];
export const STROKES = {
  cliff: [
    [
      [
        [
          [0, 0],
          [0.3, -0.025],
          [0.55, 0.02],
          [0.8, -0.02],
          [1, 0],
        ],
      ],
      "barrier",
      0.075,
    ],
    [
      evenly(6).map((x, at) => [
        [x, 0],
        [x, at % 2 ? 0.12 : 0.2],
      ]),
      "barrier",
      0.045,
    ],
  ],
  wall: [
    [
      [
        [
          [0, 0],
          [1, 0],
        ],
      ],
      "ink",
      0.19,
    ],
    [
      [
        [
          [0.35, 0],
          [0.65, 0],
        ],
      ],
      "ink",
      0.32,
      "butt",
    ],
    [
      [
        [
          [0, 0],
          [1, 0],
        ],
      ],
      "stone",
      0.07,
    ],
    [
      [
        [
          [0.405, 0],
          [0.595, 0],
        ],
      ],
      "stone",
      0.21,
      "butt",
    ],
  ],
  wire: [
    [
      [
        [
          [0, 0],
          [1, 0],
        ],
      ],
      "barrier",
      0.03,
    ],
    [
      evenly(3).flatMap((x) =>
        [-0.08, 0.08].map((y) => [
          [x - 0.08, y],
          [x + 0.08, -y],
        ]),
      ),
      "barrier",
      0.04,
    ],
  ],
  stream: [
    [STREAM_BED, "riverBank", 0.11],
    [STREAM_BED, "river", 0.05],
  ],
};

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
  for (const [lines, colour, width, cap = "round"] of STROKES[kind]) {
    context.lineCap = cap;
    stroke(context, lines, palette[colour], width);
  }
  context.restore();
}
