// What only the editor draws over the map: secrets, the way that rivers flow, labels' handles, and a line in the making.

import { along, between } from "../map/curves.js";
import { WAYS } from "../map/drawing.js";
import { radiusAt, SIDES, toLatLng } from "../map/grid.js";
import { shape } from "../map/layers/route-layer.js";
import { sideTowards } from "./geometry.js";

const ARROWS_FROM_RADIUS = 6;

export class Overlay {
  #map;
  #session;
  #marks = L.layerGroup();
  #sketch = L.layerGroup();
  #tool = {};

  constructor(map, session) {
    [this.#map, this.#session] = [map.leaflet, session];
    for (const group of [this.#marks, this.#sketch]) group.addTo(this.#map);
    session.on("edited", () => this.#drawMarks());
    this.#map.on("moveend", () => this.#tool.showsFlow && this.#drawMarks());
  }

  set tool(tool) {
    this.#tool = tool;
    this.#drawMarks();
  }

  /** A line through hexes; with none, nothing. */
  sketch(hexes = []) {
    const { grid } = this.#session.copy;
    this.#sketchLine(hexes.length === 1 ? this.#ring(hexes[0]) : hexes.map((hex) => grid.centre(hex)));
  }

  sketchSide(hex, side) {
    this.#sketchLine(this.#side(hex, side));
  }

  #sketchLine(line) {
    this.#sketch.clearLayers();
    draw(this.#sketch, "editor-sketch", line);
  }

  #side(hex, side) {
    const corners = this.#session.copy.grid.corners(hex);
    return [corners[side], corners[(side + 1) % 6]];
  }

  #ring(hex) {
    const corners = this.#session.copy.grid.corners(hex);
    return [...corners, corners[0]];
  }

  #outline(hexes) {
    const [{ grid }, inside] = [this.#session.copy, new Set(hexes.map(String))];
    return hexes.flatMap((hex) =>
      SIDES.filter((side) => !inside.has(String(grid.neighbour(hex, side)))).map((side) => this.#side(hex, side)),
    );
  }

  #drawMarks() {
    const { grid, records } = this.#session.copy;
    const [ways, barriers, ground] = [[], [], []];
    for (const { kind, hexes } of records.secret) {
      if (WAYS.includes(kind)) ways.push(hexes.map((hex) => grid.centre(hex)));
      else if (kind === "ground") ground.push(this.#outline(hexes));
      else barriers.push(this.#side(hexes[0], sideTowards(grid, ...hexes)));
    }
    this.#marks.clearLayers();
    draw(this.#marks, "editor-secret-way", ways);
    draw(this.#marks, "editor-secret-barrier", barriers);
    draw(this.#marks, "editor-secret-ground", ground.flat());
    if (this.#tool.showsFlow) draw(this.#marks, "editor-arrow", this.#arrows());
    if (this.#tool.showsLabels) draw(this.#marks, "editor-ring", records.label.map(({ hex }) => this.#ring(hex)));
  }

  #arrows() {
    const { grid, drawing } = this.#session.copy;
    if (radiusAt(this.#map.getZoom()) < ARROWS_FROM_RADIUS) return [];
    const view = this.#map.getBounds().pad(0.2);
    const hexes = [...drawing.flow.keys()].map((index) => grid.hexOfIndex(index));
    return hexes
      .filter((hex) => view.contains(grid.centre(hex)))
      .flatMap((hex) =>
        drawing.outflows(hex).map((side) => {
          const tip = between(grid.point(hex), grid.point(grid.neighbour(hex, side)), 0.56);
          const barb = (corner) => along(tip, grid.cornerOffsets[corner % 6], -0.34);
          return [barb(side), tip, barb(side + 1)].map(toLatLng);
        }),
      );
  }
}

function draw(group, className, lines) {
  if (!lines.length) return;
  for (const name of ["editor-casing", className]) L.polyline(lines, { ...shape(name), smoothFactor: 0 }).addTo(group);
}
