// The icon for each kind of place.

import { ART } from "../art.js";

const { icons: ICONS, synonyms: SYNONYMS, figures: FIGURES } = ART;

const disc = (radius) =>
  `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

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
export const standingOf = (rank) => ART.standings.find(({ upToRank }) => rank <= upToRank);

/** A place with no name and no kind only holds a hex's notes. A key has hundreds, so each is a small dot. */
export const isBareNote = ({ name, kind }) => !name && !kind;
export const NOTE_SIZE = FIGURES.noteSize;

/** Below the smallest size that can be read, a place is a dot. */
export function paintIcon(context, palette, { icon, secret, cleared, x, y, size }) {
  const isDot = size < FIGURES.smallestIcon;
  const parts = (isDot ? [["wall", disc(10)]] : ICONS[icon].parts).map(([manner, outline]) => [
    manner,
    new Path2D(outline),
  ]);
  const pixel = 24 / size;
  const pen = Math.max(pixel, FIGURES.iconPen);
  context.save();
  context.translate(x, y);
  context.scale(1 / pixel, 1 / pixel);
  context.strokeStyle = palette.softHalo;
  context.lineWidth = pen + FIGURES.iconHalo * pixel;
  for (const [, path] of parts) context.stroke(path);
  for (const [manner, path] of parts) {
    const isLine = manner === "line" || manner === "ferry";
    context.fillStyle = palette[manner] ?? palette.ink;
    if (!isLine) context.fill(path);
    context.strokeStyle = manner === "ferry" ? palette.anchor : palette.ink;
    context.lineWidth = isLine ? FIGURES.iconLine * pen : pen;
    context.stroke(path);
  }
  if (secret) {
    context.strokeStyle = palette.secret;
    context.lineWidth = FIGURES.secretRing * pixel;
    context.setLineDash(FIGURES.secretDashes.map((dash) => dash * pixel));
    context.stroke(new Path2D(disc(12 + 2 * pixel)));
  }
  if (cleared && !isDot) paintTick(context, palette, pixel);
  context.restore();
}

function paintTick(context, palette, pixel) {
  const tick = new Path2D("M2 6L6.5 11L14 0");
  context.setLineDash([]);
  for (const [colour, halo] of [[palette.halo, 3], [palette.cleared, 0]]) {
    context.strokeStyle = colour;
    context.lineWidth = Math.max(3, 2 * pixel) + halo * pixel;
    context.stroke(tick);
  }
}
