// The art of the terrain glyphs. A hex's radius is 20 units, and a motif stands on the origin.
// A motif is a list of [manner, SVG path]; glyphs.js says how each manner is painted.

const dots = (...points) => points.map(([x, y]) => `M${x} ${y}h.01`).join("");

const tuft = [["line", "M0 0Q0-2.5 .4-4.6M-1.3 0Q-1.7-2-3-3.2M1.4 0Q2-1.8 3.3-2.8"]];
const field = [
  ["patch", "M-7 3L-4.5-5L7.5-4L5.5 4Z"],
  ["fine", "M-5.2 2L-3.3-4M-2.2 2.2L-.4-3.7M.8 2.4L2.5-3.5M3.8 2.7L5.4-3.2"],
];
const meadow = [
  ["patch", "M-6 2.5L-4.5-4L6.5-3.5L5 3Z"],
  ["fine", "M-4-2.4L5.2-2M-4.5-.4L4.7 0M-5 1.5L4.2 2"],
];
const heather = [
  ["line", "M-3.5 0Q0-1.2 3.5 0M0-.6V-3M-1.6-.5L-2.6-2.3M1.6-.5L2.6-2.3"],
  ["bloom", dots([0, -4.7], [-3.4, -3.7], [3.4, -3.7])],
];
const sand = [["dot", dots([-3, 0], [0, -2], [2.6, 0.6], [-0.5, 2], [4.5, -2])]];
const shell = [
  ["body", "M0 1L-3.4-2Q0-6.5 3.4-2Z"],
  ["fine", "M0 1L-1.2-3.2M0 1L1.2-3.2"],
];
const tree = [
  ["line", "M0 0V-3"],
  ["leaf", "M-2.5-2.6C-6-2.6-6-7-3.6-7.4C-3.8-11.6 3.4-11.8 3.6-7.6C6.2-7 5.8-2.6 2.5-2.6Q0-1.8-2.5-2.6Z"],
  ["shade", "M3.6-7.6C6.2-7 5.8-2.6 2.5-2.6Q0-1.8-2.5-2.6Q3-3.5 3.6-7.6Z"],
];
const fir = [
  ["line", "M0 0V-2"],
  ["leaf", "M0-13L2.7-8.2H1.5L3.8-4.8H2.5L4.7-1.8H-4.7L-2.5-4.8H-3.8L-1.5-8.2H-2.7Z"],
  ["shade", "M0-13L2.7-8.2H1.5L3.8-4.8H2.5L4.7-1.8H.5Z"],
];
const palm = [
  ["line", "M-.8 0Q.8-4 0-8.5"],
  [
    "leaf",
    "M0-8.5Q-5-10.5-6.5-5Q-3.5-7.8 0-8.5Q5-10.5 6.5-5Q3.5-7.8 0-8.5Q-1.5-13.5-5.5-11.5Q-2.5-10.8 0-8.5Q1.5-13.5 5.5-11.5Q2.5-10.8 0-8.5Z",
  ],
];
const hill = [
  ["body", "M-9 0C-5.5-2-4-7.5 0-7.5S5.5-2 9 0"],
  ["shade", "M0-7.5C4-7.5 5.5-2 9 0H2.5Q4-4.5 0-7.5Z"],
];
const mountain = [
  ["body", "M-11 0L-6.5-7L-5-7.8L-.5-16L3.5-9.5L5-9L11 0"],
  ["shade", "M-.5-16L3.5-9.5L5-9L11 0H2.5L-.3-4.5L1-8.5L-.8-11.5Z"],
  ["fine", "M-.5-16L-.8-11.5L1-8.5L-.3-4.5M-5-7.8L-4.5-4.5"],
];
const peak = [
  ["rock", "M-10 0L-6-10L-4.5-8.5L0-21L3.5-11.5L5-13L10 0Z"],
  ["snow", "M0-21L3.5-11.5L5-13L6.5-9L3.5-7.5L1.5-10L-.5-7L-2.2-10.5L-4.5-8.5Z"],
  ["shade", "M0-21L3.5-11.5L5-13L10 0H2L.3-6L1.2-11Z"],
  ["line", "M-10 0L-6-10L-4.5-8.5L0-21L3.5-11.5L5-13L10 0"],
];
const mesa = [
  ["body", "M-9 0L-5.5-3L-4.6-8.5H3.8L5-3L9 0"],
  ["shade", "M1.2-8.5H3.8L5-3L9 0H2.8Z"],
  ["fine", "M-4.8-6.2H-.5M-5.2-3.6H1"],
];
const boulder = [
  ["body", "M-4.5 0L-5-3L-2.2-6L2-5.6L4.8-2.5L4.2 0Z"],
  ["shade", "M2-5.6L4.8-2.5L4.2 0H0L1.8-2.5Z"],
];
const volcano = [
  ["body", "M-12 0Q-5.5-4.5-3.2-12Q0-10.5 3.2-12Q5.5-4.5 12 0"],
  ["shade", "M3.2-12Q5.5-4.5 12 0H3.5Q2-5 1.2-11.3Z"],
  ["ember", "M-2.4-11.6Q0-10.4 2.4-11.6M-.6-11Q-.3-8.5-2-6.2"],
  ["fine", "M0-13.5C-2.5-16 2.5-16 1.2-18.5Q3.5-20.5 5.5-19"],
];
const dune = [
  ["shade", "M1-5Q4-1.5 9 0Q4 1.5-.5 1Q2.5-1.5 1-5Z"],
  ["line", "M-9 0Q-4-1 1-5Q4-1.5 9 0"],
];
const reeds = [
  ["pool", "M-5 .5H5M-2.5 2.6H2.5"],
  ["line", "M0 0V-5M-1.6 0Q-1.8-2.5-3.6-4.4M1.6 0Q1.8-2.5 3.6-4"],
  ["bold", "M0-5V-7.2"],
];
const snag = [
  ["pool", "M-6 .6Q-4-.6-2 .6T2 .6T6 .6M-3 3H3"],
  ["bold", "M0 0Q-.8-3 0-5.5"],
  ["line", "M-2 0L0-2.5L2 0M0-5.5Q-2-9.5-5-8.5M0-5.5Q1.5-11 5-9.5"],
  ["fine", "M-5-8.5V-4.5M-2.8-8.4V-5.6M5-9.5V-5M2.8-9.4V-6.5"],
];
const lichen = [
  ["line", "M-5 0H-1.5M1 0H5"],
  ["fine", "M-3.2-.2Q-2-3.4-.3-1.6Q1.2-3.6 2.8-.2"],
  ["dot", dots([-1, 2.2], [2, 2.2])],
];
const flake = [["pool", "M0-3.4V3.4M-3-1.7L3 1.7M-3 1.7L3-1.7"]];
const drift = [["fine", "M-6 0Q-2-3 1-1T7-.5"]];
const crack = [["pool", "M-8 2L-3.5-.5L.5 1L4-3L8-3.5M-3.5-.5L-4-5M.5 1L2 5.5"]];
const shard = [
  ["snow", "M-3.5 0L-1-6L1.2-3L2.4-4.2L4 0Z"],
  ["pool", "M-3.5 0L-1-6L1.2-3L2.4-4.2L4 0Z"],
];
const ripple = [["line", "M-5-1H3M-1.5 1.8H5.5"]];
const wave = [["line", "M-7 0Q-4.5 .8-3.5-1.8Q-1 1.8 1.5-1.8Q3 .8 5.5 0"]];
const swell = [["line", "M-9 0Q-6-3.5-3-1T3-1T9-1.5M-4.5 3Q-2 1 .5 2.7T5.5 2.5"]];
const ring = [["line", "M-3 0A3 3 0 1 0 3 0A3 3 0 1 0-3 0"]];

const trio = (motif, scale = 1) => [
  [motif, -6.5, -2.5, scale],
  [motif, 7, 0, scale],
  [motif, -1, 9.5, scale],
];

// `near` is a hex's motifs as [motif, x, y, scale], from back to front; `far` is the one that stands for them when
// hexes are small. `height` shades the relief when they are smaller still.
export const GLYPHS = {
  grass: { near: trio(tuft, 0.95), far: [tuft, 0, 4, 1.6], faint: true },
  fields: {
    near: [
      [field, -3.5, -3, 1.2],
      [meadow, 4, 7.5, 1.15],
    ],
    far: [field, 0, 0, 1.4],
    faint: true,
  },
  heather: { near: trio(heather), far: [heather, 0, 4, 1.8], faint: true },
  sand: {
    near: [
      [sand, -6, -4, 1],
      [sand, -2, 8, 1],
      [shell, 6.5, 1, 0.95],
    ],
    far: [sand, 0, 0, 2],
    faint: true,
  },
  trees: {
    near: [
      [tree, -6.5, 1, 1],
      [tree, 6.5, 0, 1],
      [tree, 0, 12, 1.05],
    ],
    far: [tree, 0, 10, 1.75],
    height: 0.3,
  },
  firs: {
    near: [
      [fir, 0, -1.5, 0.95],
      [fir, -9.5, 3.5, 0.95],
      [fir, 9.5, 3.5, 0.95],
      [fir, -4.5, 13, 1],
      [fir, 5, 13.5, 1],
    ],
    far: [fir, 0, 12, 1.9],
    height: 0.4,
  },
  palms: {
    near: [
      [palm, -7, 2.5, 1],
      [palm, 7, 1.5, 1],
      [palm, 0, 13, 1],
    ],
    far: [palm, 0, 11, 1.8],
    height: 0.4,
  },
  hills: {
    near: [
      [hill, -4, -0.5, 1],
      [hill, 3.5, 8.5, 1.1],
    ],
    far: [hill, 0, 6, 1.55],
    height: 1,
  },
  "wooded-hills": {
    near: [
      [hill, -3, 0, 1.15],
      [tree, 8.5, 2, 0.75],
      [hill, 4, 10.5, 0.95],
      [tree, -7, 11.5, 0.8],
    ],
    far: [[...hill, ["leaf", "M0-5.5C-4.5-5.5-3.5-12 0-12S4.5-5.5 0-5.5Z"]], 0, 9, 1.55],
    height: 1.1,
  },
  mountains: {
    near: [
      [mountain, 6.5, 3, 0.8],
      [mountain, -2.5, 9.5, 1.2],
    ],
    far: [mountain, 0, 11, 1.5],
    height: 2.4,
  },
  peaks: {
    near: [
      [peak, -8, 5, 0.68],
      [peak, 2, 10.5, 1.2],
    ],
    far: [peak, 0, 13, 1.45],
    height: 3.6,
  },
  mesas: {
    near: [
      [mesa, 5, -0.5, 0.85],
      [mesa, -3, 9.5, 1.1],
    ],
    far: [mesa, 0, 7, 1.55],
    height: 0.9,
  },
  boulders: {
    near: [
      [boulder, -5.5, -1.5, 1.05],
      [boulder, 7.5, 1.5, 0.7],
      [boulder, 1.5, 10, 1.15],
      [boulder, -6.5, 9, 0.55],
    ],
    far: [boulder, 0, 6, 2],
    height: 0.7,
  },
  volcano: { near: [[volcano, 0, 9, 1.1]], far: [volcano, 0, 10, 1.3], height: 2.2 },
  dunes: {
    near: [
      [dune, -3.5, -2, 0.95],
      [dune, 3.5, 8, 1],
    ],
    far: [dune, 0, 3, 1.5],
    faint: true,
  },
  reeds: { near: trio(reeds, 0.95), far: [reeds, 0, 5, 1.8] },
  swamp: {
    near: [
      [snag, -6, 1, 1],
      [snag, 5.5, 8.5, 1.1],
    ],
    far: [snag, 0, 7, 1.7],
  },
  lichen: { near: trio(lichen, 0.95), far: [lichen, 0, 1, 1.8], faint: true },
  snow: {
    near: [
      [flake, -6, -4, 0.95],
      [flake, 6.5, 0, 0.75],
      [drift, -1, 9, 1.1],
    ],
    far: [flake, 0, 0, 1.8],
    faint: true,
  },
  ice: {
    near: [
      [crack, -2, -3, 1],
      [shard, 4.5, 10, 1],
    ],
    far: [crack, 0, 0, 1.4],
    faint: true,
  },
  ripples: {
    near: [
      [ripple, -3, -4, 1],
      [ripple, 3, 6, 0.9],
    ],
    far: [ripple, 0, 0, 1.7],
  },
  waves: {
    near: [
      [wave, -2, -3, 0.95],
      [wave, 4, 6, 0.8],
    ],
    far: [wave, 0, 0, 1.5],
  },
  swell: { near: [[swell, 0, 0, 1.05]], far: [swell, 0, 0, 1.3] },
};

export const UNKNOWN_GLYPH = { near: trio(ring, 0.7), far: [ring, 0, 0, 1.6], faint: true };
