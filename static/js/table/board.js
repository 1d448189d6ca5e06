// The party's token and the hexes that it can enter, on the map.

import { toLatLng } from "../map/grid.js";
import { wantsMotion } from "../map/dom.js";
import { shape } from "../map/layers/route-layer.js";

const EXIT_SIZE = 0.96;
// In hex radii: how much the view holds at first, and how near its edge the party may come.
const [VIEW_ACROSS, MARGIN] = [8, 3.6];
const CLOSEST_ZOOM = 5.6;

export class Board {
  #map;
  #shapes = L.layerGroup();
  #here;

  constructor(map) {
    this.#map = map;
  }

  show({ here, exits, trail }, lost) {
    const { grid, leaflet } = this.#map;
    const isFirst = !this.#here;
    this.#here = here;
    if (isFirst) {
      const { x, y } = leaflet.getSize();
      const zoom = Math.min(Math.log2(Math.min(x, y) / VIEW_ACROSS), CLOSEST_ZOOM);
      leaflet.setView(grid.centre(here), zoom, { animate: false });
    }
    this.#map.showRoute({ trail: trail.length > 1 ? [trail] : [], lost });
    this.#shapes.addTo(leaflet).clearLayers();
    for (const hex of exits) {
      const [x, y] = grid.point(hex);
      const corners = grid.cornerOffsets.map(([dx, dy]) => toLatLng([x + EXIT_SIZE * dx, y + EXIT_SIZE * dy]));
      L.polygon(corners, shape("table-exit")).addTo(this.#shapes);
    }
    L.circleMarker(grid.centre(here), { ...shape("table-token", "cursor"), radius: 11 }).addTo(this.#shapes);
  }

  /** Centre the party if its neighbours are near the edge. */
  follow() {
    const { grid, leaflet } = this.#map;
    const centre = grid.centre(this.#here);
    const around = L.latLngBounds([-1, 1].map((way) => [centre.lat + way * MARGIN, centre.lng + way * MARGIN]));
    if (!leaflet.getBounds().contains(around)) leaflet.panTo(centre, { animate: wantsMotion() });
  }
}
