// Terrain glyphs, drawn once for a zoom in a few variants, and then stamped.

import { chance, wobble } from "./chance.js";
import { newContext, pixelRatio } from "./dom.js";
import { GLYPHS, UNKNOWN_GLYPH } from "./motifs.js";

const UNITS_TO_RADIUS = 20;
const VARIANTS = 8;
const FULL_DETAIL_RADIUS = 13;

export const MANNERS = {
  line: { stroke: "line", width: 1 },
  fine: { stroke: "line", width: 0.7 },
  bold: { stroke: "line", width: 1.8 },
  dot: { stroke: "line", width: 1.4 },
  body: { fill: "body", stroke: "line", width: 1 },
  leaf: { fill: "leaf", stroke: "line", width: 0.9 },
  rock: { fill: "rock" },
  patch: { fill: "body" },
  shade: { fill: "shade" },
  snow: { fill: "snow" },
  pool: { stroke: "pool", width: 0.9 },
  ember: { stroke: "ember", width: 1.5 },
  bloom: { stroke: "bloom", width: 2.4 },
};

export const glyphOf = (terrain) => (Object.hasOwn(GLYPHS, terrain.glyph) ? GLYPHS[terrain.glyph] : UNKNOWN_GLYPH);

export class Glyphs {
  #palette;
  #radius = 0;
  #sprites = new Map();

  constructor(palette) {
    this.#palette = palette;
  }

  stamp(context, { terrain, hex, x, y }, radius) {
    const sprite = this.#sprite(terrain, Math.floor(chance(hex[0], hex[1]) * VARIANTS), radius);
    const ratio = pixelRatio();
    const size = sprite.width / ratio;
    // On whole device pixels, a sprite is copied and not resampled: sharper, and quicker.
    const snap = (position) => Math.round((position - size / 2) * ratio) / ratio;
    context.drawImage(sprite, snap(x), snap(y), size, size);
  }

  #sprite(terrain, variant, radius) {
    if (radius !== this.#radius) this.#sprites.clear();
    this.#radius = radius;
    if (!this.#sprites.has(terrain)) this.#sprites.set(terrain, []);
    return (this.#sprites.get(terrain)[variant] ??= drawSprite(terrain, this.#palette.tones(terrain), variant, radius));
  }
}

function drawSprite(terrain, tones, variant, radius) {
  const half = Math.ceil(radius * 1.1);
  const context = newContext(2 * half);
  context.translate(half, half);
  drawGlyph(context, glyphOf(terrain), tones, variant, radius);
  return context.canvas;
}

function drawGlyph(context, glyph, tones, variant, radius) {
  const unit = radius / UNITS_TO_RADIUS;
  const isNear = radius >= FULL_DETAIL_RADIUS;
  const penWidth = Math.max(0.7, 0.9 * unit ** 0.7);
  // The arrangement is mirrored but not the motifs, so that the light always falls from the left.
  const mirror = variant % 2 ? -1 : 1;
  context.globalAlpha = glyph.faint ? Math.min(0.75, 0.15 + radius / 28) : Math.min(1, 0.3 + radius / 18);
  (isNear ? glyph.near : [glyph.far]).forEach(([motif, x, y, scale], position) => {
    const vary = (aspect) => wobble(variant, position, aspect);
    const size = unit * scale * (1 + 0.1 * vary(0));
    context.save();
    context.translate(unit * (mirror * x + 1.7 * vary(1)), unit * (y + 1.4 * vary(2)));
    context.transform(size, 0.04 * size * vary(3), 0.08 * size * vary(4), size * (1 + 0.08 * vary(5)), 0, 0);
    for (const [manner, outline] of motif) paint(context, new Path2D(outline), MANNERS[manner], tones, penWidth / size);
    context.restore();
  });
}

function paint(context, path, { fill, stroke, width }, tones, penWidth) {
  if (fill) {
    context.fillStyle = tones[fill];
    context.fill(path);
  }
  if (stroke) {
    context.strokeStyle = tones[stroke];
    context.lineWidth = width * penWidth;
    context.stroke(path);
  }
}
