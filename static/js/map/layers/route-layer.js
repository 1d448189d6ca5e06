// The route on the map: its line, pins, camps and avoided hexes, and the stretch that is lit.

import { Boxes, boxAround, grown, overlap } from "../boxes.js";
import { campsOf, layOutCamps } from "./camps.js";
import { between, curve } from "../curves.js";
import { radiusAt, toLatLng } from "../grid.js";
import { campMarker, pinBox, pinMarker, transferBox, transferMarker } from "./markers.js";

export const NO_ROUTE = { stops: [], avoid: [], legs: [], days: [], guessed: [], byWater: [], transfers: [], parties: [], trail: [], ordered: [], notes: [], lost: [], strayed: [] };

const CAMPS_BEYOND_VIEW = 300;

// Leaflet rounds points to whole pixels; smoothing away less than that would leave a straight line jagged.
export const shape = (className, pane = "route") => ({ className, pane, interactive: false, smoothFactor: 0.8 });

export const lineThrough = (grid, hexes) => bendsOf(grid, hexes).flatMap(({ points }) => points.map(toLatLng));

export class RouteLayer {
  route = NO_ROUTE;
  #map;
  #grid;
  #shapes = L.layerGroup();
  #campMarkers = L.layerGroup();
  #lit = L.layerGroup();
  #camps = [];
  #linePoints = [];
  #layout = null;

  constructor(map) {
    this.#map = map;
    for (const group of [this.#shapes, this.#campMarkers, this.#lit]) group.addTo(map);
    map.on("moveend", () => this.#grid && this.#showCamps());
  }

  show(grid, route) {
    this.#grid = grid;
    this.route = route;
    this.#shapes.clearLayers();
    const bends = route.legs.map((hexes) => bendsOf(grid, hexes));
    this.#linePoints = bends.flat().flatMap(({ points }) => [points[0], points[points.length >> 1]]);
    this.#drawAvoided();
    this.#drawLine(bends);
    route.stops.forEach((stop, index) => pinMarker(grid.centre(stop.hex), stop, index).addTo(this.#shapes));
    this.#camps = this.#findCamps(bends);
    this.#layout = null;
    this.#showCamps();
  }

  light(grid, hexes) {
    this.#lit.clearLayers();
    if (!hexes?.length) return;
    const once = [...new Map(hexes.map((hex) => [String(hex), hex])).values()];
    L.polygon(
      once.map((hex) => [grid.corners(hex)]),
      shape("map-lit-hexes", "underRoute"),
    ).addTo(this.#lit);
    L.polyline(lineThrough(grid, hexes), shape("map-lit-line", "underRoute")).addTo(this.#lit);
  }

  /** What names should keep clear of, in the map's pixels. */
  obstacles(radius) {
    const { pins, camps, line } = this.#layOut(radius);
    const markers = [...pins, ...camps.flatMap(({ box, tagBox }) => (tagBox ? [box, tagBox] : [box]))];
    return { markers, line, stops: this.route.stops.map(({ hex }) => hex) };
  }

  #drawAvoided() {
    const grid = this.#grid;
    const { avoid } = this.route;
    if (!avoid.length) return;
    const crosses = avoid.flatMap((hex) => {
      const [x, y] = grid.point(hex);
      return [-0.36, 0.36].map((rise) => [toLatLng([x - 0.36, y - rise]), toLatLng([x + 0.36, y + rise])]);
    });
    L.polygon(
      avoid.map((hex) => [grid.corners(hex)]),
      shape("map-avoided"),
    ).addTo(this.#shapes);
    L.polyline(crosses, shape("map-avoided-cross")).addTo(this.#shapes);
  }

  #drawLine(bends) {
    const guessed = new Set(this.route.guessed.map(String));
    const byWater = new Set(this.route.byWater.map(String));
    const classOf = (hex) =>
      `map-route${guessed.has(String(hex)) ? " map-route-guessed" : ""}${byWater.has(String(hex)) ? " map-route-water" : ""}`;
    const runs = bends.flatMap((leg) => runsOf(leg, classOf));
    const draw = (wanted, className) => {
      if (wanted.length)
        L.polyline(
          wanted.map(({ line }) => line),
          shape(className),
        ).addTo(this.#shapes);
    };
    draw(runs, "map-route-casing");
    for (const className of new Set(runs.map((run) => run.className))) {
      const alike = runs.filter((run) => run.className === className);
      draw(alike, className);
    }
    this.route.legs.forEach((hexes, leg) => {
      if (hexes.length < 2) return;
      // Both the curve and the hexes' centres can be gripped; they part at sharp bends when zoomed in.
      const lines = [
        hexes.map((hex) => this.#grid.centre(hex)),
        bends[leg].flatMap(({ points }) => points.map(toLatLng)),
      ];
      const grip = L.polyline(lines, { ...shape("map-route-grip"), smoothFactor: 2 }).addTo(this.#shapes);
      grip.getElement().dataset.leg = leg;
    });
  }

  #findCamps(bends) {
    const { stops, days } = this.route;
    const stopHexes = new Set(stops.map(({ hex }) => String(hex)));
    // A leg may cross another, so the days are followed along the route to find which bend each camp is on.
    const steps = bends.flatMap((leg) => leg.slice(1));
    const stepOfCamp = new Map();
    let taken = 0;
    for (const { hexes, camp } of days) {
      taken += Math.max(0, hexes.length - 1);
      const key = String(camp);
      if (!stepOfCamp.has(key) && String(steps[taken - 1]?.hex) === key) stepOfCamp.set(key, steps[taken - 1]);
    }
    return campsOf(days).map((camp) => {
      const atStop = stopHexes.has(String(camp.hex));
      const step = stepOfCamp.get(String(camp.hex));
      const point = step && !atStop ? step.points[step.points.length >> 1] : this.#grid.point(camp.hex);
      return { ...camp, atStop, point };
    });
  }

  #layOut(radius) {
    if (this.#layout?.radius !== radius) {
      const spot = (hex) => this.#grid.point(hex).map((units) => units * radius);
      const pins = this.route.stops.map(({ hex }) => pinBox(...spot(hex)));
      const tags = transferTags(this.route.transfers, spot);
      pins.push(...tags.map(({ box }) => box));
      const every = Math.ceil(6 / radius);
      const line = this.#linePoints
        .filter((_, at) => at % every === 0)
        .map(([x, y]) => boxAround(x * radius, y * radius, Math.max(6, radius / 2)));
      this.#layout = { radius, pins, tags, line, camps: layOutCamps(this.#camps, radius, pins, new Boxes(line)) };
    }
    return this.#layout;
  }

  #showCamps() {
    const radius = radiusAt(this.#map.getZoom());
    const { min, max } = this.#map.getPixelBounds();
    const view = grown({ left: min.x, top: min.y, right: max.x, bottom: max.y }, CAMPS_BEYOND_VIEW);
    const wanted = new Set();
    for (const tag of this.#layOut(radius).tags) {
      wanted.add((tag.marker ??= transferMarker(this.#grid.centre(tag.transfers[0].hex), tag.transfers)));
    }
    for (const item of this.#layOut(radius).camps) {
      if (!overlap(item.box, view)) continue;
      const { point } = item.camp;
      item.marker ??= campMarker(
        toLatLng(point),
        item,
        point.map((units) => units * radius),
      );
      wanted.add(item.marker);
    }
    for (const marker of this.#campMarkers.getLayers()) if (!wanted.has(marker)) this.#campMarkers.removeLayer(marker);
    for (const marker of wanted) this.#campMarkers.addLayer(marker);
  }
}

/** Boardings and landings too close to have a tag each share one, which is wider. */
function transferTags(transfers, spot) {
  const tags = [];
  for (const transfer of transfers) {
    const box = transferBox(...spot(transfer.hex));
    const near = tags.find((tag) => overlap(tag.box, box));
    if (!near) tags.push({ box, transfers: [transfer] });
    else if (near.transfers.push(transfer) === 2) near.box = { ...near.box, left: near.box.left - 22, right: near.box.right + 22 };
  }
  return tags;
}

/** The line's course through each hex: the same curve that a road takes, with the hex's own spot as its middle point. */
function bendsOf(grid, hexes) {
  const centres = hexes.map((hex) => grid.point(hex));
  const pieces = hexes.length > 600 ? 2 : 8;
  return hexes.map((hex, at) => {
    const centre = centres[at];
    const [before, after] = [centres[at - 1], centres[at + 1]].map((other) => other && between(other, centre));
    return {
      hex,
      points: before && after ? curve([before, centre, after], pieces) : [before ?? centre, centre, after ?? centre],
    };
  });
}

/** A leg cut where it passes between steps that are drawn differently. A step runs from one hex's middle point to the next's. */
function runsOf(bends, classOf) {
  const runs = [];
  for (let at = 1; at < bends.length; at++) {
    const [from, to] = [bends[at - 1].points, bends[at].points];
    const className = classOf(bends[at].hex);
    if (runs.at(-1)?.className !== className) runs.push({ className, line: [] });
    runs.at(-1).line.push(...[...from.slice(from.length >> 1, -1), ...to.slice(0, (to.length >> 1) + 1)].map(toLatLng));
  }
  return runs;
}
