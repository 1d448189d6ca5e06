// For a GM: the way that a lost party went and the way that it believes it went, each with a token at its end.

import { element } from "../dom.js";
import { marker } from "./markers.js";
import { lineThrough, shape } from "./route-layer.js";

const trail = (grid, hexes, classes) =>
  hexes.length > 1 ? ["map-trail-casing", classes].map((one) => L.polyline(lineThrough(grid, hexes), shape(one, "underRoute"))) : [];

/** Players see this too, once the party has noticed. */
export const believedTrail = (grid, hexes) => trail(grid, hexes, "map-lost-trail map-lost-trail-believed");

export function lostLayers(grid, { name, believed, true: truth }) {
  const token = (hexes, classes, sign, title) =>
    marker(grid.centre(hexes.at(-1)), element("span", { class: classes, title }, sign), 1400);
  return [
    ...believedTrail(grid, believed),
    ...trail(grid, truth, "map-lost-trail"),
    token(believed, "map-lost map-lost-believed", "?", `${name} believes that it is here`),
    token(truth, "map-lost", "!", `${name} is lost here`),
  ];
}
