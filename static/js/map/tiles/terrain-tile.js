// One tile of the land itself, from the ground up. Its painters share a `scene`, and take `cells`: hexes with their
// place in the layers and their centre in the tile's pixels.

import { ART } from "../art.js";
import { paintBarriers } from "./barriers.js";
import { chance } from "./chance.js";
import { paintFarGround } from "./far-ground.js";
import { fadeIntoFog, paintFogEdge } from "./fog.js";
import { Glyphs } from "./glyphs.js";
import { paintGrid, paintGround, paintVoid } from "./ground.js";
import { paintPaper } from "./paper.js";
import { paintRivers, riversIn } from "./rivers.js";
import { isBareNote } from "./place-icons.js";
import { TILE_SIZE, newTile } from "./tiles.js";
import { paintBridges, paintWays, waysIn } from "./ways.js";

// The hex radius, in pixels, from which each thing is drawn.
export const SHOWN_FROM = { lines: 0.9, hexes: 4.5, barriers: 3, grid: 7, bridges: 11, numbers: 27 };
// A wave in every hex of open water would drown the land.
const SHARE_OF_WAVES = 0.3;
const VOID = { colour: "#dcd6c9" };

/** With no `terrainOpacity`, a picture is the map's face. With one, it lies beneath the terrain. */
export function terrainPainter(drawing, palette, picture, terrainOpacity) {
  return tilePainter({ drawing, palette, picture, terrainOpacity, glyphs: new Glyphs(palette) }, (scene, range) => {
    if (scene.radius >= SHOWN_FROM.hexes) paintNear(scene, cellsIn(scene, range));
    else paintFar(scene, range);
  });
}

/** A painter for `Tiles`, from one that takes a scene and the range of hexes that reach into it. */
export function tilePainter(shared, paint) {
  const { grid } = shared.drawing;
  return ({ left, top, radius }) => {
    const range = grid.rangeOver(...[left, top, left + TILE_SIZE, top + TILE_SIZE].map((pixels) => pixels / radius));
    if (range.firstColumn > range.lastColumn || range.firstRow > range.lastRow) return null;
    const scene = { ...shared, context: newTile(), grid, left, top, radius };
    paint(scene, range);
    return scene.context.canvas;
  };
}

function paintNear(scene, cells) {
  const ground = cells.filter(({ terrain }) => terrain !== VOID);
  const voids = cells.filter(({ terrain }) => terrain === VOID);
  paintGround(scene, ground);
  paintPaper(scene.context);
  if (!scene.picture) paintVoid(scene, voids);
  paintFogEdge(scene, ground);
  if (scene.radius >= SHOWN_FROM.grid) paintGrid(scene, ground);
  paintGlyphs(scene, ground);
  paintPicture(scene);
  if (scene.picture) {
    paintVoid(scene, voids);
    if (scene.radius >= SHOWN_FROM.grid) paintGrid(scene, cells.filter(({ terrain }) => !terrain.fog));
  }
  paintLines(scene, cells);
  if (scene.radius >= SHOWN_FROM.numbers) paintNumbers(scene, cells);
}

function paintFar(scene, range) {
  const { rivers, hasWay, hasBarrier } = scene.drawing;
  paintFarGround(scene);
  paintPicture(scene);
  if (scene.radius < SHOWN_FROM.lines) return;
  paintLines(
    scene,
    cellsIn(scene, range, (index) => rivers[index] || hasWay[index] || hasBarrier[index]),
  );
}

function paintPicture(scene) {
  const { context, grid, picture, terrainOpacity, left, top, radius } = scene;
  if (!picture) return;
  context.save();
  if (terrainOpacity !== null) {
    context.globalCompositeOperation = "destination-out";
    context.fillStyle = `rgb(0 0 0 / ${1 - terrainOpacity})`;
    context.fillRect(0, 0, TILE_SIZE, TILE_SIZE);
    context.globalCompositeOperation = "destination-over";
  }
  const { bounds } = grid;
  const [x, y] = [bounds.getWest(), -bounds.getNorth()];
  context.beginPath();
  context.rect(x * radius - left, y * radius - top, (bounds.getEast() - x) * radius, (-bounds.getSouth() - y) * radius);
  context.clip();
  picture.paint(scene);
  context.restore();
}

export function cellsIn({ drawing, grid, left, top, radius }, range, wanted = () => true) {
  const cells = [];
  for (let row = range.firstRow; row <= range.lastRow; row++) {
    for (let column = range.firstColumn; column <= range.lastColumn; column++) {
      const hex = [column, row];
      const index = grid.index(hex);
      if (!(drawing.terrain[index] || drawing.showsVoid) || !wanted(index)) continue;
      const [x, y] = grid.point(hex);
      cells.push({ hex, index, terrain: drawing.terrainAt(hex) ?? VOID, x: x * radius - left, y: y * radius - top });
    }
  }
  return cells;
}

function paintGlyphs({ context, drawing, glyphs, radius }, cells) {
  const { underPlace, calm, crossed } = ART.strengths;
  for (const cell of cells) {
    const { terrain, hex, index, x, y } = cell;
    if (terrain.fog || Math.min(x, y) < -1.2 * radius || Math.max(x, y) > TILE_SIZE + 1.2 * radius) continue;
    const isCalm = terrain.water && chance(hex[0], hex[1], 1) > SHARE_OF_WAVES;
    if (isCalm && radius < SHOWN_FROM.numbers) continue;
    const isCrossed = drawing.hasWay[index] || drawing.rivers[index];
    const hasIcon = !drawing.placesAt(hex).every(isBareNote);
    context.globalAlpha = hasIcon ? underPlace : isCalm ? calm : isCrossed ? crossed : 1;
    glyphs.stamp(context, cell, radius);
  }
  context.globalAlpha = 1;
}

function paintLines(scene, cells) {
  const { drawing, radius } = scene;
  const rivers = cells.filter(({ index }) => drawing.rivers[index]).flatMap((cell) => riversIn(scene, cell));
  const ways = cells.filter(({ index }) => drawing.hasWay[index]).flatMap((cell) => waysIn(scene, cell));
  const faded = fadeIntoFog(scene, radius >= SHOWN_FROM.hexes ? cells : []);
  faded((onto) => paintRivers(onto, rivers));
  if (radius >= SHOWN_FROM.barriers)
    paintBarriers(
      scene,
      cells.filter(({ index }) => drawing.hasBarrier[index]),
    );
  faded((onto) => paintWays(onto, ways));
  if (radius >= SHOWN_FROM.bridges) faded((onto) => paintBridges(onto, ways, rivers));
}

function paintNumbers({ context, grid, palette, radius }, cells) {
  context.font = `${Math.min(12, 5.5 + radius / 9)}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = palette.number;
  context.lineWidth = 2.5;
  for (const { hex, terrain, x, y } of cells) {
    context.globalAlpha = terrain.fog ? 0.5 : 1;
    const at = [grid.label(hex), x, y - radius * (grid.flatTopped ? 0.69 : 0.62)];
    context.strokeStyle = palette.tones(terrain).ground;
    context.strokeText(...at);
    context.fillText(...at);
  }
}
