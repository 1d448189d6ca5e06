// Terrain glyphs, drawn once for a zoom in a few variants, and then stamped.

import { ART, sizeOf } from "../art.js";
import { chance, wobble } from "./chance.js";
import { newContext, pixelRatio } from "../dom.js";

const VARIANTS = 8;

export const glyphOf = ({ glyph }) => (Object.hasOwn(ART.glyphs, glyph) ? ART.glyphs[glyph] : ART.unknownGlyph);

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
    return (this.#sprites.get(terrain)[variant] ??= drawSprite(terrain, this.#palette, variant, radius));
  }
}

function drawSprite(terrain, palette, variant, radius) {
  const half = Math.ceil(radius * 1.1);
  const context = newContext(2 * half);
  context.translate(half, half);
  drawGlyph(context, glyphOf(terrain), { ...palette, ...palette.tones(terrain) }, variant, radius);
  return context.canvas;
}

function drawGlyph(context, glyph, tones, variant, radius) {
  const unit = radius / ART.figures.unitsToRadius;
  const isNear = radius >= ART.fromRadius.wholeGlyphs;
  const penWidth = sizeOf("glyphPen", unit);
  // The arrangement is mirrored but not the motifs, so that the light always falls from the left.
  const mirror = variant % 2 ? -1 : 1;
  context.globalAlpha = glyph.faint ? Math.min(ART.strengths.faint, 0.15 + radius / 28) : Math.min(1, 0.3 + radius / 18);
  (isNear ? glyph.near : [glyph.far]).forEach(([motif, x, y, scale], position) => {
    const vary = (aspect) => wobble(variant, position, aspect);
    const size = unit * scale * (1 + 0.1 * vary(0));
    context.save();
    context.translate(unit * (mirror * x + 1.7 * vary(1)), unit * (y + 1.4 * vary(2)));
    context.transform(size, 0.04 * size * vary(3), 0.08 * size * vary(4), size * (1 + 0.08 * vary(5)), 0, 0);
    for (const [manner, outline] of ART.motifs[motif]) {
      paint(context, new Path2D(outline), ART.manners[manner], tones, penWidth / size);
    }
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
