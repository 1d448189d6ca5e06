// An icon for each kind of place, drawn in a box from -12 to 12. `rank` decides who keeps a name when room is short.

const house = (x, y, half, height) => [
  ["wall", `M${x - half} ${y}v${-height}h${2 * half}v${height}Z`],
  ["roof", `M${x - half - 1} ${y - height}L${x} ${y - height - half - 1.5}L${x + half + 1} ${y - height}Z`],
];
const spire = (x, y, half, height) => [
  ["wall", `M${x - half} ${y}v${-height}h${2 * half}v${height}Z`],
  ["roof", `M${x - half - 0.7} ${y - height}L${x} ${y - height - 6}L${x + half + 0.7} ${y - height}Z`],
];
const door = (x, y, half = 1.6, height = 3) => [
  "ink",
  `M${x - half} ${y}v${-height}a${half} ${half} 0 0 1 ${2 * half} 0v${height}Z`,
];
const disc = (radius) =>
  `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

export const ICONS = {
  city: {
    rank: 0,
    parts: [
      ...spire(0, 4, 2.6, 10),
      ...house(-5, 4, 2.6, 6),
      ...house(5, 4, 2.6, 5),
      ["wall", "M-9 9V2H9V9Z"],
      ...spire(-9.5, 9, 2, 9),
      ...spire(9.5, 9, 2, 9),
      door(0, 9, 2),
    ],
  },
  town: {
    rank: 1,
    parts: [...spire(0.5, 5, 2.4, 10), ...house(-5.5, 8, 3.8, 6), ...house(5.5, 8.5, 3.8, 5), door(-5.5, 8, 1, 2)],
  },
  port: {
    rank: 1,
    parts: [
      ["wall", disc(9)],
      ["ferry", "M0-3.4V6M-3-1.6H3M-5.2 2Q-4 6 0 6T5.2 2M-1.5-5a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0"],
    ],
  },
  castle: {
    rank: 2,
    parts: [
      ["line", "M0-2V-11"],
      ["roof", "M0-11L5-9.2L0-7.4Z"],
      ["wall", "M-10 8V-6h2v2h2v-2h2V-1H4V-6h2v2h2v-2h2V8Z"],
      door(0, 8, 2.2),
    ],
  },
  village: { rank: 3, parts: [...house(4, 4, 3.4, 4.5), ...house(-3.5, 7, 3.8, 5), door(-3.5, 7, 1, 1.6)] },
  temple: {
    rank: 4,
    parts: [
      ["wall", "M-7 6V-3H7V6Z"],
      ["line", "M-3.6-3V6M0-3V6M3.6-3V6"],
      ["roof", "M-9-3L0-9L9-3Z"],
      ["wall", "M-9 8.5V6H9V8.5Z"],
    ],
  },
  tower: {
    rank: 4,
    parts: [
      ["wall", "M-4.5 9L-3.4-4L-5-5.5V-10h2.4v2h1.4v-2h2.4v2h1.4v-2H5V-5.5L3.4-4L4.5 9Z"],
      door(0, 9, 1.4, 2.4),
      ["line", "M0-3V-1"],
    ],
  },
  ruin: {
    rank: 4,
    parts: [
      ["stone", "M-9 8V-6L-6.5-8L-4.5-4.5L-2-5L-.5 0L2.5 2L4-2.5L7-4V8Z"],
      door(-4.5, 8, 1.6, 4),
      ["line", "M-11 8H10.5M2 5H4.5"],
    ],
  },
  inn: {
    rank: 5,
    parts: [["line", "M4-1H11"], ["roof", "M7 .5H11V4.5H7Z"], ...house(-2, 8, 6, 9), door(-2, 8)],
  },
  cave: {
    rank: 5,
    parts: [
      ["stone", "M-10 7L-8-1L-3.5-7L3-7.5L8-2L10 7Z"],
      ["ink", "M-4.5 7L-3.5 0L0-2.8L3.5 0L4.5 7Z"],
    ],
  },
  mine: {
    rank: 5,
    parts: [
      ["wall", disc(9)],
      ["line", "M-5 5.5L3.5-3.5M5 5.5L-3.5-3.5"],
      ["ink", "M-.2-6Q4.6-5.2 6 0Q3.6-3.6-.2-6ZM-6.2-2.4L-2.6-6L-1.4-4.6L-5-1Z"],
    ],
  },
  camp: {
    rank: 6,
    parts: [
      ["line", "M-2-9.5L0-6L2-9.5"],
      ["wall", "M-9 7L0-6L9 7Z"],
      ["ink", "M-2.5 7L0 1L2.5 7Z"],
    ],
  },
  ford: {
    rank: 6,
    parts: [
      ["wall", disc(8.5)],
      ["ferry", "M-5-3.8q1.7-1.6 3.3 0t3.3 0t3.3 0M-5 3.8q1.7-1.6 3.3 0t3.3 0t3.3 0"],
      ["line", "M-5 0h1.4M-.7 0h1.4M3.6 0H5"],
    ],
  },
  pass: {
    rank: 6,
    parts: [
      ["stone", "M-11.5 7L-6.5-7L-1.5 3H1.5L6.5-6L11.5 7Z"],
      ["line", "M0 3V-9"],
      ["roof", "M0-9.5L4.5-7.8L0-6Z"],
    ],
  },
  bridge: {
    rank: 6,
    parts: [
      ["stone", "M-10 6V-1Q0-8 10-1V6H5.5Q5-1 0-1T-5.5 6Z"],
      ["ferry", "M-3 6q1.5-1.4 3 0t3 0"],
    ],
  },
  rumour: {
    rank: 1,
    parts: [
      ["rumour", "M-5-10H5Q10-10 10-5V0Q10 5 5 5H3L0 10.5L-3 5H-5Q-10 5-10 0V-5Q-10-10-5-10Z"],
      ["line", "M-2.6-4.8C-2.6-8.2 2.8-8.2 2.8-5C2.8-3 0-3 0-.8M0 2.1v.1"],
    ],
  },
  other: {
    rank: 5,
    parts: [
      ["wall", "M0-7.5L7.5 0L0 7.5L-7.5 0Z"],
      ["ink", disc(1.6)],
    ],
  },
};

export const SYNONYMS = {
  rumor: "rumour",
  capital: "city",
  hamlet: "village",
  thorp: "village",
  harbour: "port",
  harbor: "port",
  keep: "castle",
  fort: "castle",
  fortress: "castle",
  lighthouse: "tower",
  ruins: "ruin",
  tavern: "inn",
  shrine: "temple",
  abbey: "temple",
  monastery: "temple",
  dungeon: "cave",
  lair: "cave",
};

/** The icon that a free-text kind gets: "Large town" is a town. */
export function iconName(kind) {
  for (const word of kind
    .toLowerCase()
    .split(/[^a-z]+/)
    .reverse()) {
    if (Object.hasOwn(ICONS, word)) return word;
    if (Object.hasOwn(SYNONYMS, word)) return SYNONYMS[word];
  }
  return "other";
}

export const PLACE_KINDS = Object.keys(ICONS).filter((kind) => !["rumour", "other"].includes(kind));
export const rankOf = (icon) => ICONS[icon].rank;
export const SMALLEST_ICON = 15;

/** A place with no name and no kind only holds a hex's notes. A key has hundreds, so each is a small dot. */
export const isBareNote = ({ name, kind }) => !name && !kind;
export const NOTE_SIZE = 5;

/** Below the smallest size that can be read, a place is a dot. */
export function paintIcon(context, palette, { icon, secret, x, y, size }) {
  const isDot = size < SMALLEST_ICON;
  const parts = (isDot ? [["wall", disc(10)]] : ICONS[icon].parts).map(([manner, outline]) => [
    manner,
    new Path2D(outline),
  ]);
  const pixel = 24 / size;
  const pen = Math.max(pixel, 0.95);
  context.save();
  context.translate(x, y);
  context.scale(1 / pixel, 1 / pixel);
  context.strokeStyle = palette.softHalo;
  context.lineWidth = pen + 2.5 * pixel;
  for (const [, path] of parts) context.stroke(path);
  for (const [manner, path] of parts) {
    const isLine = manner === "line" || manner === "ferry";
    context.fillStyle = palette[manner] ?? palette.ink;
    if (!isLine) context.fill(path);
    context.strokeStyle = manner === "ferry" ? palette.anchor : palette.ink;
    context.lineWidth = isLine ? 1.3 * pen : pen;
    context.stroke(path);
  }
  if (secret) {
    context.strokeStyle = palette.secret;
    context.lineWidth = 1.6 * pixel;
    context.setLineDash([2.5 * pixel, 3.5 * pixel]);
    context.stroke(new Path2D(disc(12 + 2 * pixel)));
  }
  context.restore();
}
