// Keeps the map of home, or of a past expedition, in step with its panel.

import "./map/hex-map.js";
import { follow } from "./feed/feed.js";
import { showCardsInPanel } from "./screen.js";

const map = document.querySelector("hex-map");

function showCompany(fit = false) {
  map.showRoute(JSON.parse(document.getElementById("company").textContent), { fit });
}

follow((changed) => {
  if (changed.has("ground") || changed.has("maps")) map.reload();
});
document.getElementById("home").addEventListener("htmx:load", () => showCompany());
showCardsInPanel();

showCompany(true);
