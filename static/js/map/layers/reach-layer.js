// Where a party can get to: a shade for each band of time, edged and labelled so that it reads without its colour.
// Only outlines are drawn, so the cost follows their length and not the number of hexes.

import { Boxes, boxAround, grown } from "../boxes.js";
import { element, svg } from "../dom.js";
import { SIDES, radiusAt, toLatLng } from "../grid.js";
import { marker } from "./markers.js";
import { shape } from "./route-layer.js";

const LABEL = { width: 48, height: 16 };
const ROOM_BETWEEN_LIKE_LABELS = 260;

export class ReachLayer {
  #map;
  #coveredAt;
  #shapes = L.layerGroup();
  #labels = L.layerGroup();
  #edges = [];

  /** `coveredAt(radius)` gives a test of whether a box would hide a name or a marker. */
  constructor(map, coveredAt) {
    this.#map = map;
    this.#coveredAt = coveredAt;
    for (const group of [this.#shapes, this.#labels]) group.addTo(map);
    map.getContainer().append(hatching());
    map.on("moveend", () => this.showLabels());
  }

  show(grid, reach) {
    const { bands = [], guessed = [] } = reach ?? {};
    const draw = (rings, className, options = {}) =>
      L.polygon(
        rings.map((ring) => ring.map(toLatLng)),
        { ...shape(className, "reach"), ...options },
      ).addTo(this.#shapes);
    this.#shapes.clearLayers();
    const within = new Uint8Array(grid.columns * grid.rows);
    let hexes = [];
    this.#edges = bands.map((band) => {
      hexes = hexes.concat(band.hexes);
      return { label: band.label, rings: outline(grid, hexes, within) };
    });
    this.#edges.forEach((edge, at) => (edge.spots = labelSpots(this.#edges, at)));
    // Filled by the even-odd rule, a band lies between its own edge and the one before.
    bands.forEach(({ shade }, at) => {
      draw([...this.#edges[at].rings, ...(this.#edges[at - 1]?.rings ?? [])], `map-reach-band reach-shade-${shade}`);
    });
    if (guessed.length) draw(outline(grid, guessed, within), "map-reach-guess", { fillColor: "url(#map-hatch)" });
    this.#edges.forEach(({ rings }, at) => {
      draw(rings, "map-reach-casing");
      draw(rings, at === bands.length - 1 ? "map-reach-edge map-reach-limit" : "map-reach-edge");
    });
    this.showLabels();
  }

  /** Each band's name stands on its outer edge. The furthest have the first pick of the room. */
  showLabels() {
    this.#labels.clearLayers();
    if (!this.#edges.length) return;
    const radius = radiusAt(this.#map.getZoom());
    const view = this.#map.getPixelBounds();
    const isCovered = this.#coveredAt(radius);
    const taken = new Boxes();
    for (const { label, spots } of this.#edges.toReversed()) {
      const alike = new Boxes();
      for (const point of spots) {
        const box = boxAround(point[0] * radius, point[1] * radius, LABEL.width, LABEL.height);
        const isInView = view.contains([box.left, box.top]) && view.contains([box.right, box.bottom]);
        if (!isInView || alike.hits(box) || taken.hits(box) || isCovered(box)) continue;
        taken.add(grown(box, 3));
        alike.add(grown(box, ROOM_BETWEEN_LIKE_LABELS));
        marker(toLatLng(point), element("span", { class: "map-reach-label" }, label), -2000).addTo(this.#labels);
      }
    }
  }
}

/**
 * Where a band's name may stand, furthest from the middle first. A corner that it shares with the band before or after,
 * as on a coast, is not its own; nor is the rim of a hole.
 */
function labelSpots(edges, at) {
  const shared = new Set([at - 1, at + 1].flatMap((other) => edges[other]?.rings.flat().map(cornerKey) ?? []));
  const [x, y] = edges[0].rings[0][0];
  const distance = (point) => Math.hypot(point[0] - x, point[1] - y);
  const longest = edges[at].rings.reduce((one, other) => (other.length > one.length ? other : one));
  return longest.filter((point) => !shared.has(cornerKey(point))).sort((one, other) => distance(other) - distance(one));
}

const cornerKey = ([x, y]) => Math.round(4 * x) * 2 ** 24 + Math.round(4 * y);

/** The rings of corners that enclose these hexes. `within` is room to work in, a byte for each hex of the grid. */
function outline(grid, hexes, within) {
  const INSIDE = 1 << SIDES.length;
  within.fill(0);
  for (const hex of hexes) within[grid.index(hex)] = INSIDE;
  const isInside = (hex) => within[grid.index(hex)] > 0;
  const isTraced = (hex, side) => within[grid.index(hex)] & (1 << side);
  const rings = [];
  for (const first of hexes) {
    for (const firstSide of SIDES) {
      if (isTraced(first, firstSide) || isInside(grid.neighbour(first, firstSide))) continue;
      const ring = [];
      for (let [hex, side] = [first, firstSide]; !isTraced(hex, side); ) {
        within[grid.index(hex)] |= 1 << side;
        ring.push(grid.point(hex).map((units, axis) => units + grid.cornerOffsets[side][axis]));
        const ahead = grid.neighbour(hex, (side + 1) % 6);
        [hex, side] = isInside(ahead) ? [ahead, (side + 5) % 6] : [hex, (side + 1) % 6];
      }
      rings.push(ring);
    }
  }
  return rings;
}

function hatching() {
  const tile = { id: "map-hatch", width: 7, height: 7, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" };
  const pattern = svg("pattern", tile, svg("path", { d: "M3 0V7" }));
  return svg("svg", { class: "map-reach-hatch", "aria-hidden": true }, pattern);
}
