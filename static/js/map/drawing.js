// The map as the server sends it: see planner/formats/drawing.py.

import { Grid, SIDES, opposite } from "./grid.js";

export const WAYS = [null, "road", "trail", "path", "ferry"];
export const BARRIERS = [null, "cliff", "wall", "wire", "stream"];
export const [UNKNOWN, SEEN, VISITED, AFAR] = [0, 1, 2, 4];

export async function fetchDrawing(url, signal) {
  const response = await fetch(url, { signal }).catch(() => {
    throw new Error("The server could not be reached.");
  });
  if (response.status === 429) throw new Error(`The server is busy. Try again in ${response.headers.get("Retry-After")} seconds.`);
  if (!response.ok) throw new Error(`The server answered with error ${response.status}.`);
  try {
    return new Drawing(await response.arrayBuffer());
  } catch (cause) {
    throw new Error("What the server sent is not a whole map.", { cause });
  }
}

export class Drawing {
  /** An editor's drawing has void hexes to see and pick, and secrets, as {kind, hexes}, apart from the layers. */
  showsVoid = false;
  secrets = [];
  #placesByIndex = new Map();

  constructor(buffer) {
    const headerLength = new DataView(buffer).getUint32(0, true);
    const header = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, headerLength)));
    const { name, size, places, labels, picture, summary } = header;
    Object.assign(this, { name, size, labels, picture, summary });
    this.grid = new Grid(header);
    // Indexed by the terrain layer's codes, in which 0 is void.
    this.terrains = [null];
    for (const terrain of header.terrains) this.addTerrain(terrain);

    const count = header.columns * header.rows;
    const layer = (before, bytes) => new Uint8Array(buffer, 4 + headerLength + before * count, bytes * count);
    this.terrain = layer(0, 1);
    this.rivers = layer(1, 1);
    this.ways = layer(2, 6);
    this.barriers = layer(8, 6);
    this.sight = header.sight ? layer(14, 1) : null;

    this.hasWay = anySide(this.ways);
    this.hasBarrier = anySide(this.barriers);
    this.measureFlow();
    this.setPlaces(places);
  }

  /** Gives its code. */
  addTerrain(terrain) {
    return this.terrains.push({ ...terrain, code: this.terrains.length, fog: terrain.glyph === "fog" }) - 1;
  }

  setPlaces(places) {
    this.places = places;
    this.#placesByIndex.clear();
    for (const place of places) {
      const index = this.grid.index(place.hex);
      if (!this.#placesByIndex.has(index)) this.#placesByIndex.set(index, []);
      this.#placesByIndex.get(index).push(place);
    }
  }

  /** Null for void, and off the map. */
  terrainAt(hex) {
    const index = this.grid.index(hex);
    return index < 0 ? null : this.terrains[this.terrain[index]];
  }

  canPick(hex) {
    return this.showsVoid ? this.grid.contains(hex) : Boolean(this.terrainAt(hex));
  }

  /** Hidden from the party, though the viewer is shown what is there. */
  isVeiled(index) {
    return this.sight?.[index] === UNKNOWN && this.terrains[this.terrain[index]]?.fog === false;
  }

  /** On a map with fog, hexes that mark out all that is not blank: the known ground, and places heard of. */
  get knownHexes() {
    if (!this.terrains.some((terrain) => terrain?.fog)) return [];
    const isKnown = (index) => this.terrains[this.terrain[index]]?.fog === false;
    return [...this.grid.cornersOver(isKnown), ...this.places.map(({ hex }) => hex)];
  }

  placesAt(hex) {
    return this.#placesByIndex.get(this.grid.index(hex)) ?? [];
  }

  outflows(hex) {
    const bits = this.rivers[this.grid.index(hex)];
    return SIDES.filter((side) => (bits >> side) & 1);
  }

  inflows(hex) {
    const { grid, rivers } = this;
    return SIDES.filter((side) => (rivers[grid.index(grid.neighbour(hex, side))] >> opposite(side)) & 1);
  }

  /** For each river hex, how many drain through it, so that a river can widen toward its mouth. */
  measureFlow() {
    const { grid, rivers } = this;
    const flow = new Map();
    const waiting = new Map();
    const ready = [];
    for (let index = 0; index < rivers.length; index++) {
      if (!rivers[index]) continue;
      flow.set(index, 1);
      waiting.set(index, this.inflows(grid.hexOfIndex(index)).length);
      if (!waiting.get(index)) ready.push(index);
    }
    for (const index of ready) {
      const hex = grid.hexOfIndex(index);
      const outflows = this.outflows(hex);
      for (const side of outflows) {
        const below = grid.index(grid.neighbour(hex, side));
        if (!flow.has(below)) continue;
        flow.set(below, flow.get(below) + flow.get(index) / outflows.length);
        waiting.set(below, waiting.get(below) - 1);
        if (!waiting.get(below)) ready.push(below);
      }
    }
    this.flow = flow;
  }
}

function anySide(layer) {
  const found = new Uint8Array(layer.length / 6);
  for (let slot = 0; slot < layer.length; slot++) if (layer[slot]) found[Math.floor(slot / 6)] = 1;
  return found;
}
