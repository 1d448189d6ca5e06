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
  const lights = new Float32Array(TILE_SIZE ** 2);
  for (const blotch of BLOTCHES) addNoise(lights, blotch);
  const pixels = new Uint32Array(image.data.buffer);
  for (let at = 0; at < lights.length; at++) {
    pixels[at] = (Math.round(Math.abs(lights[at])) << 24) | (lights[at] > 0 ? 0xffffff : 0x1e1e1e);
  }
  const canvas = element("canvas", { width: TILE_SIZE, height: TILE_SIZE });
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas;
}

/** Each square of this size is shaded evenly between the values at its corners. */
function addNoise(lights, { size, strength }) {
  const period = TILE_SIZE / size;
  const corners = new Float32Array(period ** 2).map((_, at) => strength * wobble(at % period, Math.floor(at / period), period));
  for (let y = 0; y < TILE_SIZE; y++) {
    const row = Math.floor(y / size);
    const [above, below, down] = [row * period, ((row + 1) % period) * period, y / size - row];
    const edge = (column) => corners[above + column] * (1 - down) + corners[below + column] * down;
    for (let column = 0; column < period; column++) {
      const left = edge(column);
      const step = (edge((column + 1) % period) - left) / size;
      for (let x = 0; x < size; x++) lights[y * TILE_SIZE + column * size + x] += left + step * x;
    }
  }
}
