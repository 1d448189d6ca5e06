// What stands on the map besides the route: parties' banners, their trails and orders, and the hexes that have notes.

import { Boxes, boxAround, grown } from "../boxes.js";
import { radiusAt, toLatLng } from "../grid.js";
import { believedTrail, lostLayers } from "./lost.js";
import { bannerMarker } from "./markers.js";
import { lineThrough, shape } from "./route-layer.js";

const BANNER_HEIGHT = 19;
// The least leaves room for "200 parties", which any banner may become; the most is the style sheet's.
const BANNER_WIDTHS = { least: 80, most: 140 };
// A slip of paper with a folded corner, in hex radii from the hex's centre.
const NOTE = [
  [0.28, -0.56],
  [0.48, -0.56],
  [0.6, -0.44],
  [0.6, -0.16],
  [0.28, -0.16],
];

export class CompanyLayer {
  #map;
  #grid;
  #parties = [];
  #shapes = L.layerGroup();
  #banners = L.layerGroup();

  constructor(map) {
    this.#map = map;
    for (const group of [this.#shapes, this.#banners]) group.addTo(map);
    map.on("zoomend", () => this.#showBanners());
  }

  show(grid, { parties, trail, ordered, notes, lost, strayed }) {
    this.#grid = grid;
    this.#parties = parties;
    this.#shapes.clearLayers();
    const lines = trail.map((hexes) => lineThrough(grid, hexes));
    const slips = notes.map(({ hex }) => {
      const [x, y] = grid.point(hex);
      return [NOTE.map(([dx, dy]) => toLatLng([x + dx, y + dy]))];
    });
    if (lines.length) {
      for (const name of ["map-trail-casing", "map-trail"])
        L.polyline(lines, shape(name, "underRoute")).addTo(this.#shapes);
    }
    const ahead = ordered.map((hexes) => lineThrough(grid, hexes));
    for (const name of ahead.length ? ["map-route-casing", "map-route"] : []) L.polyline(ahead, shape(name)).addTo(this.#shapes);
    for (const layer of lost.flatMap((trails) => lostLayers(grid, trails))) layer.addTo(this.#shapes);
    for (const layer of strayed.flatMap((hexes) => believedTrail(grid, hexes))) layer.addTo(this.#shapes);
    if (slips.length) L.polygon(slips, { ...shape("map-note"), smoothFactor: 0 }).addTo(this.#shapes);
    this.#showBanners();
  }

  /** Each banner's box, in the map's pixels. A party with no room of its own joins the banner that is in its way. */
  banners(radius) {
    const taken = new Boxes();
    const banners = [];
    const drop = Math.min(5 + 0.5 * radius, 30);
    for (const { hex, name } of this.#parties) {
      const [x, y] = this.#grid.point(hex).map((units) => units * radius);
      const width = Math.min(Math.max(16 + 6.6 * name.length, BANNER_WIDTHS.least), BANNER_WIDTHS.most);
      const box = boxAround(x, y + drop + BANNER_HEIGHT / 2, width, BANNER_HEIGHT);
      const [inTheWay] = taken.within(grown(box, radius < 5 ? 12 : 2));
      if (inTheWay) inTheWay.names.push(name);
      else {
        banners.push({ ...box, hex, drop, names: [name] });
        taken.add(banners.at(-1));
      }
    }
    return banners;
  }

  #showBanners() {
    this.#banners.clearLayers();
    for (const banner of this.banners(radiusAt(this.#map.getZoom()))) {
      bannerMarker(this.#grid.centre(banner.hex), banner).addTo(this.#banners);
    }
  }
}
