// One tile of places and names.

import { grown } from "../boxes.js";
import { fontOf } from "../lettering.js";
import { paintIcon } from "./place-icons.js";
import { TILE_SIZE, newTile } from "./tiles.js";

// Halos, descenders and an icon's tips reach beyond its box.
const OVERHANG = 20;

/** `layoutAt(radius)` gives the boxes from `Lettering.layOut`. */
export function letteringPainter(layoutAt, palette) {
  return ({ left, top, radius }) => {
    const items = layoutAt(radius).within(
      grown({ left, top, right: left + TILE_SIZE, bottom: top + TILE_SIZE }, OVERHANG),
    );
    if (!items.length) return null;
    const context = newTile();
    for (const item of items)
      if (item.icon) paintIcon(context, palette, { ...item, x: item.x - left, y: item.y - top });
    for (const item of items) if (item.text) paintText(context, palette, item, item.left - left, item.top - top);
    return context.canvas;
  };
}

function paintText(context, palette, { text, style, size, spacing, colour, halo }, x, y) {
  const at = [text, Math.round(x), Math.round(y + 0.8 * size)];
  context.font = fontOf(style, size);
  context.letterSpacing = `${spacing}px`;
  context.strokeStyle = palette[halo];
  context.lineWidth = 3.5;
  context.strokeText(...at);
  context.fillStyle = palette[colour];
  context.fillText(...at);
}
