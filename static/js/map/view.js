// The Leaflet map, and where it looks.

import { wantsMotion } from "./dom.js";

const CLOSEST_ZOOM = 6.5;
const CLOSEST_FIT = 5.25;
const PANES = { terrain: 200, sight: 300, reach: 350, underRoute: 390, route: 400, lettering: 450, cursor: 500 };

/** Where the limits cross, the point midway between them. */
const clamp = (value, least, most) => (least > most ? (least + most) / 2 : Math.min(Math.max(value, least), most));

export class View {
  #bounds = null;
  #isZooming = false;
  #waitingFit = null;

  constructor(container) {
    const animate = wantsMotion();
    // Safari can run this before the style sheets have come. Leaflet would then make it relative, with no height.
    container.style.position = "absolute";
    const map = L.map(container, {
      crs: L.CRS.Simple,
      center: [0, 0],
      zoom: 4,
      minZoom: -16,
      maxZoom: CLOSEST_ZOOM,
      zoomSnap: 0.0625,
      zoomDelta: 0.75,
      wheelPxPerZoomLevel: 80,
      zoomAnimation: animate,
      inertia: animate,
      fadeAnimation: false,
      bounceAtZoomLimits: false,
      attributionControl: false,
      zoomControl: false,
      doubleClickZoom: false,
      boxZoom: false,
      keyboard: false,
      trackResize: false,
      tapHold: false,
    });
    this.map = map;
    for (const [name, zIndex] of Object.entries(PANES)) map.createPane(name).style.zIndex = zIndex;
    map.getPane("mapPane").setAttribute("aria-hidden", "true");
    map.on("zoomanim", () => (this.#isZooming = true));
    map.on("zoomend", () => (this.#isZooming = false));
    map.on("moveend", () => (this.#waitingFit ? this.#fitIfAble() : this.#keepMapInSight()));
  }

  setBounds(bounds) {
    this.#bounds = bounds;
    this.#limitZoom();
  }

  resize() {
    this.map.invalidateSize({ animate: false });
    this.#limitZoom();
    this.#fitIfAble();
  }

  /** Without bounds, the whole map. It is not animated, so that a point read straight afterwards is right. */
  fit(bounds = null, closest = CLOSEST_FIT) {
    this.#waitingFit = { bounds, closest };
    this.#fitIfAble();
  }

  shows(bounds) {
    const corners = [bounds.getNorthWest(), bounds.getSouthEast()].map((at) => this.map.latLngToContainerPoint(at));
    return corners.every((corner) => L.bounds([0, 0], this.map.getSize()).contains(corner));
  }

  /** Pan no further than it takes to bring the bounds clear of the edges and the controls. */
  reveal(bounds, animate = wantsMotion()) {
    const { map } = this;
    const { before, after } = this.#margins();
    const low = map.latLngToContainerPoint(bounds.getNorthWest()).subtract(before);
    const high = map.latLngToContainerPoint(bounds.getSouthEast()).subtract(map.getSize()).add(after);
    const shift = (axis) =>
      low[axis] < high[axis] ? (low[axis] + high[axis]) / 2 : Math.min(low[axis], Math.max(high[axis], 0));
    if (shift("x") || shift("y")) map.panBy([shift("x"), shift("y")], { animate });
  }

  zoomBy(steps, around = this.map.getCenter()) {
    this.map.setZoomAround(around, this.map.getZoom() + steps * this.map.options.zoomDelta);
  }

  /** Room for the page's tools at the top, the pins' heads, and the controls at the right and bottom. */
  #margins() {
    const { x, y } = this.map.getSize();
    return {
      before: L.point(Math.min(60, 0.08 * x), Math.min(130, 0.22 * y)),
      after: L.point(Math.min(80, 0.16 * x), Math.min(70, 0.17 * y)),
    };
  }

  #zoomToHold(bounds, room) {
    const exact = Math.log2(
      Math.min(room.x / (bounds.getEast() - bounds.getWest()), room.y / (bounds.getNorth() - bounds.getSouth())),
    );
    const { zoomSnap } = this.map.options;
    return Math.min(Math.floor(exact / zoomSnap) * zoomSnap, CLOSEST_FIT);
  }

  get #hasSize() {
    return this.map.getSize().x > 0 && this.map.getSize().y > 0;
  }

  #limitZoom() {
    if (!this.#bounds || !this.#hasSize) return;
    // Not setMinZoom, which would move the view.
    this.map.options.minZoom = this.#zoomToHold(this.#bounds, this.map.getSize().multiplyBy(0.5));
  }

  // Leaflet ignores a new view during a zoom's animation, and a hidden map has no size to fit to.
  #fitIfAble() {
    if (!this.#waitingFit || this.#isZooming || !this.#hasSize) return;
    const { map } = this;
    const { bounds, closest } = this.#waitingFit;
    this.#waitingFit = null;
    const { before, after } = bounds ? this.#margins() : { before: L.point(8, 8), after: L.point(8, 8) };
    const target = bounds?.pad(0.06) ?? this.#bounds;
    const room = map.getSize().subtract(before).subtract(after);
    const zoom = Math.max(map.getMinZoom(), Math.min(this.#zoomToHold(target, room), closest));
    const half = map.getSize().divideBy(2);
    const [inner, outer] = [target, this.#bounds].map((box) =>
      L.bounds(map.project(box.getNorthWest(), zoom), map.project(box.getSouthEast(), zoom)),
    );
    // Centre the target; then slide to show less backdrop, as far as keeps the target inside the margins.
    const centre = ["x", "y"].map((axis) => {
      const centred = inner.getCenter()[axis] + (after[axis] - before[axis]) / 2;
      const onMap = clamp(centred, outer.min[axis] + half[axis], outer.max[axis] - half[axis]);
      return clamp(onMap, inner.max[axis] + after[axis] - half[axis], inner.min[axis] - before[axis] + half[axis]);
    });
    map.setView(map.unproject(centre, zoom), zoom, { animate: false });
  }

  #keepMapInSight() {
    if (!this.#bounds || !this.#hasSize) return;
    if (!this.map.getBounds().pad(-0.15).intersects(this.#bounds)) {
      const { lat, lng } = this.map.getCenter();
      const bounds = this.#bounds;
      const nearest = [
        clamp(lat, bounds.getSouth(), bounds.getNorth()),
        clamp(lng, bounds.getWest(), bounds.getEast()),
      ];
      this.map.panTo(nearest, { animate: wantsMotion() });
    }
  }
}
