// A faint mottling, like a wash on paper. It repeats with the tiles, so it shows no joins.

import { wobble } from "./chance.js";
import { element } from "../dom.js";
import { TILE_SIZE } from "./tiles.js";

const BLOTCHES = [
  { size: 64, strength: 7 },
  { size: 16, strength: 5 },
  { size: 2, strength: 5 },
];

let sheet;

export function paintPaper(context) {
  sheet ??= makeSheet();
  context.globalCompositeOperation = "source-atop";
  context.drawImage(sheet, 0, 0);
  context.globalCompositeOperation = "source-over";
}

function makeSheet() {
  const image = new ImageData(TILE_SIZE, TILE_SIZE);
  for (let pixel = 0; pixel < TILE_SIZE ** 2; pixel++) {
    let light = 0;
    for (const { size, strength } of BLOTCHES) {
      light += strength * noise((pixel % TILE_SIZE) / size, Math.floor(pixel / TILE_SIZE) / size, TILE_SIZE / size);
    }
    image.data.fill(light > 0 ? 255 : 30, 4 * pixel, 4 * pixel + 3);
    image.data[4 * pixel + 3] = Math.abs(light);
  }
  const canvas = element("canvas", { width: TILE_SIZE, height: TILE_SIZE });
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas;
}

function noise(x, y, period) {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const at = (right, down) => wobble((column + right) % period, (row + down) % period, period);
  const across = (down) => at(0, down) + (at(1, down) - at(0, down)) * (x - column);
  return across(0) + (across(1) - across(0)) * (y - row);
}
