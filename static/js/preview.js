// Keeps the map in step with the preview of a turn.

import "./map/hex-map.js";
import { linkDaysToMap } from "./itinerary.js";

const map = document.querySelector("hex-map");
let route;

function showRoute(fit) {
  route = JSON.parse(document.getElementById("route").textContent);
  map.showRoute(route, { fit });
}

document.addEventListener("htmx:afterSwap", ({ target }) => target.id === "result" && showRoute("if-hidden"));
linkDaysToMap(map, (number) => route.days.find((day) => day.number === number).hexes);
showRoute(true);
