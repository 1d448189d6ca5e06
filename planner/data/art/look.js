// How a map looks, on screen and in print. It is a module so that every browser can preload it, and what it exports
// is strict JSON so that planner/formats/drawn/art.py can read it.
//
// colours      By day, and by night. Print has the day's.
// tones        What a terrain's one colour is mixed with, by the `shares`, for its glyph and its shore.
// sizes        In pixels: base + times * x ** power / over, from least to most. x is the hex's radius, but for
//              glyphPen (the pixels to a unit) and riverByFlow (how many hexes drain through a reach).
// fromRadius   The hex radius, in pixels, from which each thing is drawn.
// standings    How large a place's icon and name are, by its icon's rank. A lower rank keeps its name when room is short.
// brokenLines  In pen widths. A dash of no length is a dot.
// barriers     Each is a list of [lines, colour, width, cap], on a side that runs from (0, 0) to (1, 0).
// motifs       Each is a list of [manner, SVG path], and stands on the origin. A hex's radius is `unitsToRadius`.
// glyphs       `near` is a hex's [motif, x, y, scale], from back to front; `far` is the one that stands for them when
//              hexes are small. `height` shades the relief when they are smaller still.
// icons        Each part is [colour, SVG path], in a box from -12 to 12. "line" and "ferry" are not filled.

export default {
  "colours": {
    "grid": ["rgb(60 48 30 / 0.22)", "rgb(0 0 0 / 0.2)"],
    "faintGrid": ["rgb(40 60 80 / 0.1)", "rgb(0 0 0 / 0.1)"],
    "fogGrid": ["rgb(60 48 30 / 0.13)", "rgb(255 250 235 / 0.07)"],
    "fogEdge": ["rgb(70 56 36 / 0.45)", "rgb(0 0 0 / 0.5)"],
    "fogShade": ["rgb(70 56 36 / 0.05)", "rgb(0 0 0 / 0.09)"],
    "veil": ["rgb(38 36 58 / 0.4)", "rgb(6 6 16 / 0.56)"],
    "haze": ["rgb(236 232 222 / 0.56)", "rgb(48 48 54 / 0.5)"],
    "veilEdge": ["#fffaea", "#f0dfae"],
    "footprint": ["rgb(92 44 22 / 0.62)", "rgb(255 240 210 / 0.62)"],
    "void": ["rgb(128 128 128 / 0.19)", "rgb(128 128 128 / 0.19)"],
    "rumour": ["#f4c95d", "#f4c95d"],
    "rim": ["#6b6256", "#77705f"],
    "number": ["rgb(43 38 32 / 0.72)", "rgb(255 250 235 / 0.72)"],
    "coast": ["#46606c", "#111c24"],
    "shallows": ["rgb(240 252 250 / 0.2)", "rgb(170 215 225 / 0.09)"],
    "river": ["#9cc6da", "#5d8fac"],
    "farRiver": ["#4f8cb3", "#6a9fc0"],
    "riverBank": ["#4a7f9f", "#1d3648"],
    "road": ["#f6dfa4", "#d3bf92"],
    "roadEdge": ["#5e3d1e", "#241a10"],
    "track": ["#5f3d1c", "#ecd9ae"],
    "trackEdge": ["rgb(250 242 215 / 0.55)", "rgb(20 16 10 / 0.4)"],
    "ferry": ["#1f4f78", "#b5dcf5"],
    "anchor": ["#1f4f78", "#1f4f78"],
    "stone": ["#e6dfd0", "#b3ac9d"],
    "ink": ["#33291e", "#14110d"],
    "barrier": ["#3d2c20", "#f0e2c8"],
    "wall": ["#fffaea", "#eadfc6"],
    "roof": ["#b9663f", "#bd7550"],
    "secret": ["#6b3fa0", "#d3b5ff"],
    "cleared": ["#1f7a33", "#8fe09c"],
    "text": ["#2b2218", "#f6efdf"],
    "halo": ["rgb(253 249 234 / 0.85)", "rgb(18 17 16 / 0.8)"],
    "landText": ["#46331f", "#eadbb8"],
    "waterText": ["#24527a", "#b9d9ee"],
    "softHalo": ["rgb(253 249 234 / 0.72)", "rgb(18 17 16 / 0.65)"],
    "waterHalo": ["rgb(190 220 232 / 0.6)", "rgb(18 30 44 / 0.5)"],
    "snow": ["#ffffff", "#898b90"],
    "rock": ["#aaa7a8", "#5e5e63"],
    "pool": ["#4f86a3", "#274f67"],
    "ember": ["#e2622b", "#e2622b"],
    "bloom": ["#86508e", "#4e2a5a"],
    "parchment": ["#e3ddcf", "#2b2a2a"],
    "route": ["#c2281a", "#ff8f6b"],
    "start": ["#1f6b45", "#7fd6a4"],
    "party": ["#27496d", "#a9cdf2"],
    "glass": ["#bfe3ea", "#9cc3cc"]
  },
  "tones": {
    "ink": [52, 40, 28],
    "deep": [22, 56, 92],
    "paper": [255, 252, 240],
    "green": [48, 104, 52],
    "foam": [240, 252, 250]
  },
  "shares": {
    "line": 0.62,
    "waterLine": 0.55,
    "body": 0.36,
    "leaf": 0.4,
    "shade": 0.8,
    "shadeCover": 0.3,
    "shore": 0.49
  },
  "strengths": {"crossed": 0.7, "calm": 0.4, "afar": 0.5, "underPlace": 0.25, "faint": 0.75},
  "sizes": {
    "grid": {"over": 22, "most": 1},
    "coast": {"base": 0.6, "over": 28, "most": 2},
    "rim": {"base": 0.6, "over": 20, "most": 2},
    "wayPen": {"times": 0.48, "power": 0.58, "least": 0.9},
    "roadEdge": {"base": 1.4, "over": 40, "most": 2.4},
    "river": {"power": 0.85},
    "riverByFlow": {"base": 0.1, "times": 0.045, "power": 0.5, "most": 0.42},
    "riverBank": {"base": 0.8, "over": 30, "most": 2},
    "glyphPen": {"times": 0.9, "power": 0.7, "least": 0.7},
    "icon": {"base": 6.5, "least": 16, "most": 64},
    "name": {"base": 10.5, "over": 7, "least": 11.5, "most": 17},
    "label": {"base": 11.5, "over": 3, "least": 13, "most": 24}
  },
  "figures": {
    "thinnestRiver": 0.7,
    "riverStepsToPixel": 5,
    "trackEdge": 0.9,
    "unitsToRadius": 20,
    "smallestIcon": 15,
    "iconPen": 0.95,
    "iconLine": 1.3,
    "iconHalo": 2.5,
    "secretRing": 1.6,
    "secretDashes": [2.5, 3.5],
    "noteSize": 5,
    "noteDrop": 0.62,
    "labelRank": 1
  },
  "fromRadius": {"icons": 5, "edges": 6, "wholeGlyphs": 13, "notes": 16},
  "standings": [
    {"upToRank": 0, "icon": 1.25, "dot": 8, "name": 2, "isBold": true},
    {"upToRank": 2, "icon": 1.05, "dot": 6, "name": 0.5, "isBold": true},
    {"upToRank": 9, "icon": 0.92, "dot": 5, "name": -0.3, "isBold": false}
  ],
  "brokenLines": {
    "ferry": {"colour": "ferry", "width": 0.6, "dashes": [2.6, 1.4, 0, 1.4]},
    "path": {"colour": "track", "width": 0.75, "dashes": [0, 1.6], "edge": "trackEdge"},
    "trail": {"colour": "track", "width": 0.65, "dashes": [1.9, 1.5], "edge": "trackEdge"}
  },
  "barriers": {
    "cliff": [
      [[[[0, 0], [0.3, -0.025], [0.55, 0.02], [0.8, -0.02], [1, 0]]], "barrier", 0.075],
      [
        [
          [[0.08333, 0], [0.08333, 0.2]],
          [[0.25, 0], [0.25, 0.12]],
          [[0.41667, 0], [0.41667, 0.2]],
          [[0.58333, 0], [0.58333, 0.12]],
          [[0.75, 0], [0.75, 0.2]],
          [[0.91667, 0], [0.91667, 0.12]]
        ],
        "barrier",
        0.045
      ]
    ],
    "wall": [
      [[[[0, 0], [1, 0]]], "ink", 0.19],
      [[[[0.35, 0], [0.65, 0]]], "ink", 0.32, "butt"],
      [[[[0, 0], [1, 0]]], "stone", 0.07],
      [[[[0.405, 0], [0.595, 0]]], "stone", 0.21, "butt"]
    ],
    "wire": [
      [[[[0, 0], [1, 0]]], "barrier", 0.03],
      [
        [
          [[0.08667, -0.08], [0.24667, 0.08]],
          [[0.08667, 0.08], [0.24667, -0.08]],
          [[0.42, -0.08], [0.58, 0.08]],
          [[0.42, 0.08], [0.58, -0.08]],
          [[0.75333, -0.08], [0.91333, 0.08]],
          [[0.75333, 0.08], [0.91333, -0.08]]
        ],
        "barrier",
        0.04
      ]
    ],
    "stream": [
      [
        [
          [[0, 0], [0.0625, 0.03536], [0.125, 0.05], [0.1875, 0.03536], [0.25, 0], [0.3125, -0.03536], [0.375, -0.05], [0.4375, -0.03536], [0.5, 0], [0.5625, 0.03536], [0.625, 0.05], [0.6875, 0.03536], [0.75, 0], [0.8125, -0.03536], [0.875, -0.05], [0.9375, -0.03536], [1, 0]]
        ],
        "riverBank",
        0.11
      ],
      [
        [
          [[0, 0], [0.0625, 0.03536], [0.125, 0.05], [0.1875, 0.03536], [0.25, 0], [0.3125, -0.03536], [0.375, -0.05], [0.4375, -0.03536], [0.5, 0], [0.5625, 0.03536], [0.625, 0.05], [0.6875, 0.03536], [0.75, 0], [0.8125, -0.03536], [0.875, -0.05], [0.9375, -0.03536], [1, 0]]
        ],
        "river",
        0.05
      ]
    ]
  },
  "manners": {
    "line": {"stroke": "line", "width": 1},
    "fine": {"stroke": "line", "width": 0.7},
    "bold": {"stroke": "line", "width": 1.8},
    "dot": {"stroke": "line", "width": 1.4},
    "body": {"fill": "body", "stroke": "line", "width": 1},
    "leaf": {"fill": "leaf", "stroke": "line", "width": 0.9},
    "rock": {"fill": "rock"},
    "patch": {"fill": "body"},
    "shade": {"fill": "shade"},
    "snow": {"fill": "snow"},
    "pool": {"stroke": "pool", "width": 0.9},
    "ember": {"stroke": "ember", "width": 1.5},
    "bloom": {"stroke": "bloom", "width": 2.4}
  },
  "motifs": {
    "tuft": [["line", "M0 0Q0-2.5 .4-4.6M-1.3 0Q-1.7-2-3-3.2M1.4 0Q2-1.8 3.3-2.8"]],
    "field": [
      ["patch", "M-7 3L-4.5-5L7.5-4L5.5 4Z"],
      ["fine", "M-5.2 2L-3.3-4M-2.2 2.2L-.4-3.7M.8 2.4L2.5-3.5M3.8 2.7L5.4-3.2"]
    ],
    "meadow": [["patch", "M-6 2.5L-4.5-4L6.5-3.5L5 3Z"], ["fine", "M-4-2.4L5.2-2M-4.5-.4L4.7 0M-5 1.5L4.2 2"]],
    "heather": [
      ["line", "M-3.5 0Q0-1.2 3.5 0M0-.6V-3M-1.6-.5L-2.6-2.3M1.6-.5L2.6-2.3"],
      ["bloom", "M0 -4.7h.01M-3.4 -3.7h.01M3.4 -3.7h.01"]
    ],
    "sand": [["dot", "M-3 0h.01M0 -2h.01M2.6 0.6h.01M-0.5 2h.01M4.5 -2h.01"]],
    "shell": [["body", "M0 1L-3.4-2Q0-6.5 3.4-2Z"], ["fine", "M0 1L-1.2-3.2M0 1L1.2-3.2"]],
    "tree": [
      ["line", "M0 0V-3"],
      ["leaf", "M-2.5-2.6C-6-2.6-6-7-3.6-7.4C-3.8-11.6 3.4-11.8 3.6-7.6C6.2-7 5.8-2.6 2.5-2.6Q0-1.8-2.5-2.6Z"],
      ["shade", "M3.6-7.6C6.2-7 5.8-2.6 2.5-2.6Q0-1.8-2.5-2.6Q3-3.5 3.6-7.6Z"]
    ],
    "fir": [
      ["line", "M0 0V-2"],
      ["leaf", "M0-13L2.7-8.2H1.5L3.8-4.8H2.5L4.7-1.8H-4.7L-2.5-4.8H-3.8L-1.5-8.2H-2.7Z"],
      ["shade", "M0-13L2.7-8.2H1.5L3.8-4.8H2.5L4.7-1.8H.5Z"]
    ],
    "palm": [
      ["line", "M-.8 0Q.8-4 0-8.5"],
      ["leaf", "M0-8.5Q-5-10.5-6.5-5Q-3.5-7.8 0-8.5Q5-10.5 6.5-5Q3.5-7.8 0-8.5Q-1.5-13.5-5.5-11.5Q-2.5-10.8 0-8.5Q1.5-13.5 5.5-11.5Q2.5-10.8 0-8.5Z"]
    ],
    "hill": [["body", "M-9 0C-5.5-2-4-7.5 0-7.5S5.5-2 9 0"], ["shade", "M0-7.5C4-7.5 5.5-2 9 0H2.5Q4-4.5 0-7.5Z"]],
    "mountain": [
      ["body", "M-11 0L-6.5-7L-5-7.8L-.5-16L3.5-9.5L5-9L11 0"],
      ["shade", "M-.5-16L3.5-9.5L5-9L11 0H2.5L-.3-4.5L1-8.5L-.8-11.5Z"],
      ["fine", "M-.5-16L-.8-11.5L1-8.5L-.3-4.5M-5-7.8L-4.5-4.5"]
    ],
    "peak": [
      ["rock", "M-10 0L-6-10L-4.5-8.5L0-21L3.5-11.5L5-13L10 0Z"],
      ["snow", "M0-21L3.5-11.5L5-13L6.5-9L3.5-7.5L1.5-10L-.5-7L-2.2-10.5L-4.5-8.5Z"],
      ["shade", "M0-21L3.5-11.5L5-13L10 0H2L.3-6L1.2-11Z"],
      ["line", "M-10 0L-6-10L-4.5-8.5L0-21L3.5-11.5L5-13L10 0"]
    ],
    "mesa": [
      ["body", "M-9 0L-5.5-3L-4.6-8.5H3.8L5-3L9 0"],
      ["shade", "M1.2-8.5H3.8L5-3L9 0H2.8Z"],
      ["fine", "M-4.8-6.2H-.5M-5.2-3.6H1"]
    ],
    "boulder": [["body", "M-4.5 0L-5-3L-2.2-6L2-5.6L4.8-2.5L4.2 0Z"], ["shade", "M2-5.6L4.8-2.5L4.2 0H0L1.8-2.5Z"]],
    "volcano": [
      ["body", "M-12 0Q-5.5-4.5-3.2-12Q0-10.5 3.2-12Q5.5-4.5 12 0"],
      ["shade", "M3.2-12Q5.5-4.5 12 0H3.5Q2-5 1.2-11.3Z"],
      ["ember", "M-2.4-11.6Q0-10.4 2.4-11.6M-.6-11Q-.3-8.5-2-6.2"],
      ["fine", "M0-13.5C-2.5-16 2.5-16 1.2-18.5Q3.5-20.5 5.5-19"]
    ],
    "dune": [["shade", "M1-5Q4-1.5 9 0Q4 1.5-.5 1Q2.5-1.5 1-5Z"], ["line", "M-9 0Q-4-1 1-5Q4-1.5 9 0"]],
    "reeds": [
      ["pool", "M-5 .5H5M-2.5 2.6H2.5"],
      ["line", "M0 0V-5M-1.6 0Q-1.8-2.5-3.6-4.4M1.6 0Q1.8-2.5 3.6-4"],
      ["bold", "M0-5V-7.2"]
    ],
    "snag": [
      ["pool", "M-6 .6Q-4-.6-2 .6T2 .6T6 .6M-3 3H3"],
      ["bold", "M0 0Q-.8-3 0-5.5"],
      ["line", "M-2 0L0-2.5L2 0M0-5.5Q-2-9.5-5-8.5M0-5.5Q1.5-11 5-9.5"],
      ["fine", "M-5-8.5V-4.5M-2.8-8.4V-5.6M5-9.5V-5M2.8-9.4V-6.5"]
    ],
    "lichen": [
      ["line", "M-5 0H-1.5M1 0H5"],
      ["fine", "M-3.2-.2Q-2-3.4-.3-1.6Q1.2-3.6 2.8-.2"],
      ["dot", "M-1 2.2h.01M2 2.2h.01"]
    ],
    "flake": [["pool", "M0-3.4V3.4M-3-1.7L3 1.7M-3 1.7L3-1.7"]],
    "drift": [["fine", "M-6 0Q-2-3 1-1T7-.5"]],
    "crack": [["pool", "M-8 2L-3.5-.5L.5 1L4-3L8-3.5M-3.5-.5L-4-5M.5 1L2 5.5"]],
    "shard": [["snow", "M-3.5 0L-1-6L1.2-3L2.4-4.2L4 0Z"], ["pool", "M-3.5 0L-1-6L1.2-3L2.4-4.2L4 0Z"]],
    "ripple": [["line", "M-5-1H3M-1.5 1.8H5.5"]],
    "wave": [["line", "M-7 0Q-4.5 .8-3.5-1.8Q-1 1.8 1.5-1.8Q3 .8 5.5 0"]],
    "swell": [["line", "M-9 0Q-6-3.5-3-1T3-1T9-1.5M-4.5 3Q-2 1 .5 2.7T5.5 2.5"]],
    "ring": [["line", "M-3 0A3 3 0 1 0 3 0A3 3 0 1 0-3 0"]],
    "woodedHill": [
      ["body", "M-9 0C-5.5-2-4-7.5 0-7.5S5.5-2 9 0"],
      ["shade", "M0-7.5C4-7.5 5.5-2 9 0H2.5Q4-4.5 0-7.5Z"],
      ["leaf", "M0-5.5C-4.5-5.5-3.5-12 0-12S4.5-5.5 0-5.5Z"]
    ],
    "puddle": [
      ["shade", "M-6.5 0Q-6.5-2.6-2.5-2.4Q0-3.8 3-2.4Q7-2.2 6.5 .2Q5 2.6 1 2Q-1 3-3.5 2Q-6.5 1.8-6.5 0Z"],
      ["fine", "M-6.5 0Q-6.5-2.6-2.5-2.4Q0-3.8 3-2.4Q7-2.2 6.5 .2M-2.5 .2H1.5"],
      ["dot", "M-5.5 4h.01M5 3.8h.01M7.5-4h.01"]
    ]
  },
  "glyphs": {
    "grass": {
      "near": [["tuft", -6.5, -2.5, 0.95], ["tuft", 7, 0, 0.95], ["tuft", -1, 9.5, 0.95]],
      "far": ["tuft", 0, 4, 1.6],
      "faint": true
    },
    "fields": {
      "near": [["field", -3.5, -3, 1.2], ["meadow", 4, 7.5, 1.15]],
      "far": ["field", 0, 0, 1.4],
      "faint": true
    },
    "heather": {
      "near": [["heather", -6.5, -2.5, 1], ["heather", 7, 0, 1], ["heather", -1, 9.5, 1]],
      "far": ["heather", 0, 4, 1.8],
      "faint": true
    },
    "sand": {
      "near": [["sand", -6, -4, 1], ["sand", -2, 8, 1], ["shell", 6.5, 1, 0.95]],
      "far": ["sand", 0, 0, 2],
      "faint": true
    },
    "trees": {
      "near": [["tree", -6.5, 1, 1], ["tree", 6.5, 0, 1], ["tree", 0, 12, 1.05]],
      "far": ["tree", 0, 10, 1.75],
      "height": 0.3
    },
    "firs": {
      "near": [
        ["fir", 0, -1.5, 0.95],
        ["fir", -9.5, 3.5, 0.95],
        ["fir", 9.5, 3.5, 0.95],
        ["fir", -4.5, 13, 1],
        ["fir", 5, 13.5, 1]
      ],
      "far": ["fir", 0, 12, 1.9],
      "height": 0.4
    },
    "palms": {
      "near": [["palm", -7, 2.5, 1], ["palm", 7, 1.5, 1], ["palm", 0, 13, 1]],
      "far": ["palm", 0, 11, 1.8],
      "height": 0.4
    },
    "hills": {"near": [["hill", -4, -0.5, 1], ["hill", 3.5, 8.5, 1.1]], "far": ["hill", 0, 6, 1.55], "height": 1},
    "wooded-hills": {
      "near": [["hill", -3, 0, 1.15], ["tree", 8.5, 2, 0.75], ["hill", 4, 10.5, 0.95], ["tree", -7, 11.5, 0.8]],
      "far": ["woodedHill", 0, 9, 1.55],
      "height": 1.1
    },
    "mountains": {
      "near": [["mountain", 6.5, 3, 0.8], ["mountain", -2.5, 9.5, 1.2]],
      "far": ["mountain", 0, 11, 1.5],
      "height": 2.4
    },
    "peaks": {"near": [["peak", -8, 5, 0.68], ["peak", 2, 10.5, 1.2]], "far": ["peak", 0, 13, 1.45], "height": 3.6},
    "mesas": {"near": [["mesa", 5, -0.5, 0.85], ["mesa", -3, 9.5, 1.1]], "far": ["mesa", 0, 7, 1.55], "height": 0.9},
    "boulders": {
      "near": [
        ["boulder", -5.5, -1.5, 1.05],
        ["boulder", 7.5, 1.5, 0.7],
        ["boulder", 1.5, 10, 1.15],
        ["boulder", -6.5, 9, 0.55]
      ],
      "far": ["boulder", 0, 6, 2],
      "height": 0.7
    },
    "volcano": {"near": [["volcano", 0, 9, 1.1]], "far": ["volcano", 0, 10, 1.3], "height": 2.2},
    "dunes": {"near": [["dune", -3.5, -2, 0.95], ["dune", 3.5, 8, 1]], "far": ["dune", 0, 3, 1.5], "faint": true},
    "reeds": {
      "near": [["reeds", -6.5, -2.5, 0.95], ["reeds", 7, 0, 0.95], ["reeds", -1, 9.5, 0.95]],
      "far": ["reeds", 0, 5, 1.8]
    },
    "swamp": {"near": [["snag", -6, 1, 1], ["snag", 5.5, 8.5, 1.1]], "far": ["snag", 0, 7, 1.7]},
    "lichen": {
      "near": [["lichen", -6.5, -2.5, 0.95], ["lichen", 7, 0, 0.95], ["lichen", -1, 9.5, 0.95]],
      "far": ["lichen", 0, 1, 1.8],
      "faint": true
    },
    "snow": {
      "near": [["flake", -6, -4, 0.95], ["flake", 6.5, 0, 0.75], ["drift", -1, 9, 1.1]],
      "far": ["flake", 0, 0, 1.8],
      "faint": true
    },
    "ice": {"near": [["crack", -2, -3, 1], ["shard", 4.5, 10, 1]], "far": ["crack", 0, 0, 1.4], "faint": true},
    "ripples": {"near": [["ripple", -3, -4, 1], ["ripple", 3, 6, 0.9]], "far": ["ripple", 0, 0, 1.7]},
    "waves": {"near": [["wave", -2, -3, 0.95], ["wave", 4, 6, 0.8]], "far": ["wave", 0, 0, 1.5]},
    "swell": {"near": [["swell", 0, 0, 1.05]], "far": ["swell", 0, 0, 1.3]},
    "mud": {"near": [["puddle", -4.5, -4.5, 1], ["puddle", 4, 6.5, 1.1]], "far": ["puddle", 0, 0, 1.8]}
  },
  "unknownGlyph": {
    "near": [["ring", -6.5, -2.5, 0.7], ["ring", 7, 0, 0.7], ["ring", -1, 9.5, 0.7]],
    "far": ["ring", 0, 0, 1.6],
    "faint": true
  },
  "icons": {
    "city": {
      "rank": 0,
      "parts": [
        ["wall", "M-2.6 4v-10h5.2v10Z"],
        ["roof", "M-3.3 -6L0 -12L3.3 -6Z"],
        ["wall", "M-7.6 4v-6h5.2v6Z"],
        ["roof", "M-8.6 -2L-5 -6.1L-1.4 -2Z"],
        ["wall", "M2.4 4v-5h5.2v5Z"],
        ["roof", "M1.4 -1L5 -5.1L8.6 -1Z"],
        ["wall", "M-9 9V2H9V9Z"],
        ["wall", "M-11.5 9v-9h4v9Z"],
        ["roof", "M-12.2 0L-9.5 -6L-6.8 0Z"],
        ["wall", "M7.5 9v-9h4v9Z"],
        ["roof", "M6.8 0L9.5 -6L12.2 0Z"],
        ["ink", "M-2 9v-3a2 2 0 0 1 4 0v3Z"]
      ]
    },
    "town": {
      "rank": 1,
      "parts": [
        ["wall", "M-1.9 5v-10h4.8v10Z"],
        ["roof", "M-2.5999999999999996 -5L0.5 -11L3.5999999999999996 -5Z"],
        ["wall", "M-9.3 8v-6h7.6v6Z"],
        ["roof", "M-10.3 2L-5.5 -3.3L-0.7000000000000002 2Z"],
        ["wall", "M1.7000000000000002 8.5v-5h7.6v5Z"],
        ["roof", "M0.7000000000000002 3.5L5.5 -1.7999999999999998L10.3 3.5Z"],
        ["ink", "M-6.5 8v-2a1 1 0 0 1 2 0v2Z"]
      ]
    },
    "port": {
      "rank": 1,
      "parts": [
        ["wall", "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0 -18 0Z"],
        ["ferry", "M0-3.4V6M-3-1.6H3M-5.2 2Q-4 6 0 6T5.2 2M-1.5-5a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0"]
      ]
    },
    "castle": {
      "rank": 2,
      "parts": [
        ["line", "M0-2V-11"],
        ["roof", "M0-11L5-9.2L0-7.4Z"],
        ["wall", "M-10 8V-6h2v2h2v-2h2V-1H4V-6h2v2h2v-2h2V8Z"],
        ["ink", "M-2.2 8v-3a2.2 2.2 0 0 1 4.4 0v3Z"]
      ]
    },
    "village": {
      "rank": 3,
      "parts": [
        ["wall", "M0.6000000000000001 4v-4.5h6.8v4.5Z"],
        ["roof", "M-0.3999999999999999 -0.5L4 -5.4L8.4 -0.5Z"],
        ["wall", "M-7.3 7v-5h7.6v5Z"],
        ["roof", "M-8.3 2L-3.5 -3.3L1.2999999999999998 2Z"],
        ["ink", "M-4.5 7v-1.6a1 1 0 0 1 2 0v1.6Z"]
      ]
    },
    "temple": {
      "rank": 4,
      "parts": [
        ["wall", "M-7 6V-3H7V6Z"],
        ["line", "M-3.6-3V6M0-3V6M3.6-3V6"],
        ["roof", "M-9-3L0-9L9-3Z"],
        ["wall", "M-9 8.5V6H9V8.5Z"]
      ]
    },
    "tower": {
      "rank": 4,
      "parts": [
        ["wall", "M-4.5 9L-3.4-4L-5-5.5V-10h2.4v2h1.4v-2h2.4v2h1.4v-2H5V-5.5L3.4-4L4.5 9Z"],
        ["ink", "M-1.4 9v-2.4a1.4 1.4 0 0 1 2.8 0v2.4Z"],
        ["line", "M0-3V-1"]
      ]
    },
    "ruin": {
      "rank": 4,
      "parts": [
        ["stone", "M-9 8V-6L-6.5-8L-4.5-4.5L-2-5L-.5 0L2.5 2L4-2.5L7-4V8Z"],
        ["ink", "M-6.1 8v-4a1.6 1.6 0 0 1 3.2 0v4Z"],
        ["line", "M-11 8H10.5M2 5H4.5"]
      ]
    },
    "inn": {
      "rank": 5,
      "parts": [
        ["line", "M4-1H11"],
        ["roof", "M7 .5H11V4.5H7Z"],
        ["wall", "M-8 8v-9h12v9Z"],
        ["roof", "M-9 -1L-2 -8.5L5 -1Z"],
        ["ink", "M-3.6 8v-3a1.6 1.6 0 0 1 3.2 0v3Z"]
      ]
    },
    "cave": {
      "rank": 5,
      "parts": [["stone", "M-10 7L-8-1L-3.5-7L3-7.5L8-2L10 7Z"], ["ink", "M-4.5 7L-3.5 0L0-2.8L3.5 0L4.5 7Z"]]
    },
    "mine": {
      "rank": 5,
      "parts": [
        ["wall", "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0 -18 0Z"],
        ["line", "M-5 5.5L3.5-3.5M5 5.5L-3.5-3.5"],
        ["ink", "M-.2-6Q4.6-5.2 6 0Q3.6-3.6-.2-6ZM-6.2-2.4L-2.6-6L-1.4-4.6L-5-1Z"]
      ]
    },
    "camp": {
      "rank": 6,
      "parts": [["line", "M-2-9.5L0-6L2-9.5"], ["wall", "M-9 7L0-6L9 7Z"], ["ink", "M-2.5 7L0 1L2.5 7Z"]]
    },
    "ford": {
      "rank": 6,
      "parts": [
        ["wall", "M-8.5 0a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0 -17 0Z"],
        ["ferry", "M-5-3.8q1.7-1.6 3.3 0t3.3 0t3.3 0M-5 3.8q1.7-1.6 3.3 0t3.3 0t3.3 0"],
        ["line", "M-5 0h1.4M-.7 0h1.4M3.6 0H5"]
      ]
    },
    "pass": {
      "rank": 6,
      "parts": [
        ["stone", "M-11.5 7L-6.5-7L-1.5 3H1.5L6.5-6L11.5 7Z"],
        ["line", "M0 3V-9"],
        ["roof", "M0-9.5L4.5-7.8L0-6Z"]
      ]
    },
    "bridge": {
      "rank": 6,
      "parts": [["stone", "M-10 6V-1Q0-8 10-1V6H5.5Q5-1 0-1T-5.5 6Z"], ["ferry", "M-3 6q1.5-1.4 3 0t3 0"]]
    },
    "dome": {
      "rank": 0,
      "parts": [
        ["glass", "M-10.5 5A10.5 12.5 0 0 1 10.5 5Z"],
        ["wall", "M-5.5 5V0H-2V-3.5H2V1H5.5V5Z"],
        ["line", "M-7 -1Q-5.5-4.5-3-5.5"],
        ["stone", "M-11.5 8.5V5H11.5V8.5Z"],
        ["roof", "M-2.2 8.5V5H2.2V8.5Z"]
      ]
    },
    "base": {
      "rank": 1,
      "parts": [
        ["line", "M6-1V-7M3.4-9.6Q1.6-7.5 3.4-5.4M8.6-9.6Q10.4-7.5 8.6-5.4"],
        ["wall", "M0 8V-1.5H10.5V8Z"],
        ["wall", "M-11 8V3A6.5 6.5 0 0 1 2 3V8Z"],
        ["roof", "M-6.5 8V3H-2.5V8Z"],
        ["glass", "M4 1H8.5V3.8H4Z"]
      ]
    },
    "bunker": {
      "rank": 2,
      "parts": [
        ["line", "M2-4.5L9.5-8"],
        ["roof", "M-4-2A4 4.5 0 0 1 4-2Z"],
        ["stone", "M-11 7.5L-7.5-2H7.5L11 7.5Z"],
        ["ink", "M-4.5 1.5H4.5V3H-4.5Z"]
      ]
    },
    "pad": {
      "rank": 2,
      "parts": [
        ["stone", "M-11 7A11 3.5 0 1 0 11 7A11 3.5 0 1 0-11 7Z"],
        ["roof", "M-3-.5L-6.5 7L-3 4.5H3L6.5 7L3-.5Z"],
        ["wall", "M-3 4.5V-3Q-3-8 0-11Q3-8 3-3V4.5Z"],
        ["glass", "M-1.3-3.5a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0-2.6 0Z"]
      ]
    },
    "outpost": {
      "rank": 3,
      "parts": [
        ["line", "M-4 3L-6.5 8.5M4 3L6.5 8.5M-8.5 8.5H-4.5M4.5 8.5H8.5M3-4V-10"],
        ["roof", "M3-10H7.5V-7H3Z"],
        ["wall", "M-5-4H5A3.7 3.7 0 0 1 5 3.4H-5A3.7 3.7 0 0 1-5-4Z"],
        ["glass", "M-4.5-1.6H4.5V1H-4.5Z"]
      ]
    },
    "reactor": {
      "rank": 4,
      "parts": [
        ["line", "M-4.5-7.5q-1.5-1.6 0-3.2M-.5-7.5q-1.5-1.6 0-3.2"],
        ["stone", "M2 8.5V2H10V8.5Z"],
        ["wall", "M-9.5 8.5Q-5.5 1-6.5-5.5H1.5Q.5 1 4.5 8.5Z"],
        ["rumour", "M-1.5-2.5L-5 2.8H-2.8L-3.5 7L.2 1.4H-2.2Z"]
      ]
    },
    "relay": {
      "rank": 4,
      "parts": [
        ["stone", "M-6 9L-2.5 0H-.5L3 9Z"],
        ["line", "M0-3L4-7M5-10.8Q7.8-10.4 8-7.8"],
        ["wall", "M-6-9A8.4 8.4 0 0 0 6 3Z"]
      ]
    },
    "wreck": {
      "rank": 4,
      "parts": [
        ["roof", "M-5-3L-3.5-10L0-7.5L-1 0ZM-6-1L-11.5-1L-10 2.5L-3 3Z"],
        ["wall", "M-8.5-2L-3.5-7L0-3.5L-.8-1L2-1.5Q6.5 2.5 7.5 7.5H2Q-2 4.5-8.5-2Z"],
        ["glass", "M1 3a1.4 1.4 0 1 0 2.8 0a1.4 1.4 0 1 0-2.8 0Z"],
        ["stone", "M-4 8.5Q4 3.5 11 8.5Z"],
        ["line", "M-10 8.5H11.5M5-4q-1.5-2 .5-3.2t1-3"]
      ]
    },
    "rig": {
      "rank": 5,
      "parts": [
        ["wall", "M-5.5 6.5L-1.5-8H1.5L5.5 6.5Z"],
        ["line", "M-2.6-3.5L3.8 1H-3.8L5 6"],
        ["roof", "M-2.8-8V-10.5H2.8V-8Z"],
        ["stone", "M-9 9V6.5H9V9Z"]
      ]
    },
    "rumour": {
      "rank": 1,
      "parts": [
        ["rumour", "M-5-10H5Q10-10 10-5V0Q10 5 5 5H3L0 10.5L-3 5H-5Q-10 5-10 0V-5Q-10-10-5-10Z"],
        ["line", "M-2.6-4.8C-2.6-8.2 2.8-8.2 2.8-5C2.8-3 0-3 0-.8M0 2.1v.1"]
      ]
    },
    "other": {
      "rank": 5,
      "parts": [["wall", "M0-7.5L7.5 0L0 7.5L-7.5 0Z"], ["ink", "M-1.6 0a1.6 1.6 0 1 0 3.2 0a1.6 1.6 0 1 0 -3.2 0Z"]]
    }
  },
  "synonyms": {
    "rumor": "rumour",
    "capital": "city",
    "hamlet": "village",
    "thorp": "village",
    "harbour": "port",
    "harbor": "port",
    "keep": "castle",
    "fort": "castle",
    "fortress": "castle",
    "lighthouse": "tower",
    "ruins": "ruin",
    "tavern": "inn",
    "shrine": "temple",
    "abbey": "temple",
    "monastery": "temple",
    "dungeon": "cave",
    "lair": "cave",
    "arcology": "dome",
    "spaceport": "pad",
    "starport": "pad",
    "habitat": "outpost",
    "antenna": "relay",
    "derelict": "wreck",
    "derrick": "rig",
    "borehole": "rig"
  }
};
