// Keeps the map of the GM's front page in step with its panel.

import "./map/hex-map.js";
import { checkNow, follow } from "./feed/feed.js";
import { raiseSheet, showCardsInPanel } from "./screen.js";

// On a map of more hexes than this, a week's journey is too small to make out, so the view begins on the parties.
const SEEN_WHOLE = 2500;

const map = document.querySelector("hex-map");

function showCompany(fit = false) {
  map.showRoute(JSON.parse(document.getElementById("company").textContent), { fit });
}

follow((changed) => {
  if (changed.has("maps") || changed.has("campaign")) map.reload();
});
document.addEventListener("orders:changed", checkNow);
document.getElementById("waiting").addEventListener("htmx:load", () => showCompany());
showCardsInPanel();
addEventListener("hashchange", () => raiseSheet());

if (location.hash) raiseSheet();
showCompany();
map.ready.then(() => map.grid.columns * map.grid.rows > SEEN_WHOLE && showCompany(true));
