// The party's token, its trail and the GM's pointer, on the map; and keeping them in view.

import { element, wantsMotion } from "../map/dom.js";
import { marker } from "../map/layers/markers.js";

// How near the view's edge the party may come, in hex radii.
const MARGIN = 3;
const ZOOMS = { least: 5, most: 6.5 };

export class Board {
  #map;
  #across;
  #token = marker([0, 0], element("div", { class: "table-token" }), 1000);
  #pointer = marker([0, 0], element("div", { class: "table-pointer" }), 2000);
  #scene;

  /** The view holds so many hex radii `across`, at first. */
  constructor(map, across) {
    [this.#map, this.#across] = [map, across];
  }

  /** A lost party has two tokens of its own. */
  show(scene) {
    const { grid, leaflet } = this.#map;
    const { here, trail, pointer, lost = [] } = scene;
    const isFirst = !this.#scene;
    this.#scene = scene;
    if (isFirst) this.frame();
    this.#map.showRoute({ trail: trail.length > 1 ? [trail] : [], lost });
    const place = (one, hex) => (hex ? one.setLatLng(grid.centre(hex)).addTo(leaflet) : one.remove());
    place(this.#token, lost.length ? null : here);
    place(this.#pointer, pointer);
  }

  /** Round the party, and far enough out to hold the pointer too. */
  frame() {
    const { leaflet } = this.#map;
    const { here, pointer } = this.#scene;
    const bounds = this.#around(here).extend(this.#around(pointer ?? here));
    const { x, y } = leaflet.getSize();
    const usual = Math.min(Math.max(Math.log2(Math.min(x, y) / this.#across), ZOOMS.least), ZOOMS.most);
    leaflet.setView(bounds.getCenter(), Math.min(usual, leaflet.getBoundsZoom(bounds)), { animate: false });
  }

  /** Centre the party if its neighbours are near the edge. */
  follow() {
    const { leaflet } = this.#map;
    const around = this.#around(this.#scene.here);
    if (!leaflet.getBounds().contains(around)) leaflet.panTo(around.getCenter(), { animate: wantsMotion() });
  }

  #around(hex) {
    const { lat, lng } = this.#map.grid.centre(hex);
    return L.latLngBounds([-1, 1].map((way) => [lat + way * MARGIN, lng + way * MARGIN]));
  }
}

export const readScene = () => JSON.parse(document.getElementById("scene").textContent);
