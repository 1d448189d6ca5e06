// Keeps the map in step with an import's choices. The view is kept unless the map has another shape.

import "../map/hex-map.js";
import { showCard } from "../hexes/card.js";
import { raiseSheet } from "../screen.js";

const stage = document.getElementById("stage");
const asPlayers = document.getElementById("as-players");
const slot = document.getElementById("card-slot");
const cardUrl = slot.dataset.url;
let shownGrid;

function showMap() {
  const { drawing, grid } = document.querySelector("[data-drawing]")?.dataset ?? {};
  if (!drawing) return;
  slot.dataset.url = asPlayers.checked ? `${cardUrl}?as_players` : cardUrl;
  showCard(null);
  if (grid !== shownGrid) stage.replaceChildren(document.createElement("hex-map"));
  shownGrid = grid;
  stage.firstChild.setAttribute("src", asPlayers.checked ? `${drawing}&as_players` : drawing);
}

const colours = JSON.parse(document.getElementById("colours").textContent);
document.addEventListener("change", ({ target }) =>
  target.closest(".becomes")?.querySelector(".swatch path").setAttribute("fill", colours[target.value] ?? "none"),
);
document.getElementById("verdict").addEventListener("click", ({ target }) => target.hash && raiseSheet());
asPlayers.addEventListener("change", showMap);
document.addEventListener("htmx:afterRequest", showMap);
showMap();
