// The ground when hexes are a few pixels or less: each pixel takes its hex's colour, shaded to show the relief.

import { wobble } from "./chance.js";
import { element, pixelRatio } from "../dom.js";
import { glyphOf } from "./glyphs.js";
import { SIDES } from "../grid.js";
import { TILE_SIZE } from "./tiles.js";

const UPPER_LEFT = [2, 3];
const LOWER_RIGHT = [5, 0];
const VOID_PIXEL = 0x30808080;

const colourCaches = new WeakMap();

export function paintFarGround(scene) {
  const { context, drawing, grid, palette, left, top, radius } = scene;
  const colours = cachedColours(drawing, palette);
  const size = Math.round(TILE_SIZE * Math.min(pixelRatio(), 1.5));
  const image = new ImageData(size, size);
  const pixels = new Uint32Array(image.data.buffer);
  const step = TILE_SIZE / size;
  for (let row = 0; row < size; row++) {
    const y = (top + (row + 0.5) * step) / radius;
    for (let column = 0; column < size; column++) {
      const index = grid.index(grid.hexAtPoint((left + (column + 0.5) * step) / radius, y));
      if (index < 0) continue;
      if (drawing.terrain[index]) pixels[row * size + column] = colours[index] ||= colourOf(scene, index);
      else if (drawing.showsVoid) pixels[row * size + column] = VOID_PIXEL;
    }
  }
  const canvas = element("canvas", { width: size, height: size });
  canvas.getContext("2d").putImageData(image, 0, 0);
  context.drawImage(canvas, 0, 0, TILE_SIZE, TILE_SIZE);
}

export function forgetColours(drawing, [left, top], [right, bottom]) {
  const { grid } = drawing;
  for (let row = top; row <= bottom; row++) {
    colourCaches.get(drawing)?.colours.fill(0, grid.index([left, row]), grid.index([right, row]) + 1);
  }
}

function cachedColours(drawing, palette) {
  if (colourCaches.get(drawing)?.palette !== palette) {
    colourCaches.set(drawing, { palette, colours: new Uint32Array(drawing.terrain.length) });
  }
  return colourCaches.get(drawing).colours;
}

function colourOf({ drawing, grid, palette }, index) {
  const hex = grid.hexOfIndex(index);
  const terrain = drawing.terrainAt(hex);
  let light = 1;
  const around = SIDES.map((side) => drawing.terrainAt(grid.neighbour(hex, side)) ?? terrain);
  if (terrain.fog) light = around.every((other) => other.fog) ? 1 : 0.8;
  else {
    const onCoast = around.some((other) => !other.fog && !other.water !== !terrain.water);
    if (terrain.water) light = onCoast ? 1.11 : 1;
    else light = (onCoast ? 0.84 : 1) + relief(terrain, around, wobble(hex[0], hex[1]));
  }
  const { rgb } = palette.tones(terrain);
  const channel = (at) => Math.min(255, rgb[at] * light) << (8 * at);
  return (255 << 24) | channel(2) | channel(1) | channel(0);
}

function relief(terrain, around, roughness) {
  const height = (of) => glyphOf(of).height ?? 0;
  const total = (sides) => height(around[sides[0]]) + height(around[sides[1]]);
  return 0.03 * (total(LOWER_RIGHT) - total(UPPER_LEFT)) + roughness * (0.012 + 0.03 * height(terrain));
}
