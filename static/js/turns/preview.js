// Keeps the map in step with the preview of a turn.

import "../map/hex-map.js";
import { follow } from "../feed/feed.js";
import { linkDaysToMap } from "../planning/itinerary.js";
import { raiseSheet, showCardsInPanel } from "../screen.js";
import "./own-changes.js";

const map = document.querySelector("hex-map");
let route;
const unlight = linkDaysToMap(map, (number) => route.days.find((day) => day.number === number).hexes);

function showRoute(fit) {
  route = JSON.parse(document.getElementById("route").textContent);
  unlight();
  map.showRoute(route, { fit });
}

document.addEventListener("htmx:afterSwap", ({ target }) => target.id === "result" && showRoute("if-hidden"));
follow((changed) => {
  if (changed.has("maps")) map.reload();
  htmx.trigger("#ruling", "change");
});
document.addEventListener("htmx:oobAfterSwap", () => document.querySelector(".screen-foot :is(.notice, .refusal)") && raiseSheet());
showCardsInPanel();
addEventListener("hashchange", () => raiseSheet());
showRoute(true);
