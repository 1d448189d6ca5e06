// The campaign log's map: every shared trail, or only that of the party whose button is pressed.

import "../map/hex-map.js";
import { follow } from "../feed/feed.js";
import { showCardsInPanel } from "../screen.js";

const CARD_ROOM = 200;

const map = document.querySelector("hex-map");
const shared = document.getElementById("shared");
let chosen = null;

// Not its end, since every expedition ends at home.
function farthest(hexes) {
  const far = ([column, row]) => Math.hypot(column - hexes[0][0], row - hexes[0][1]);
  return hexes.reduce((best, hex) => (far(hex) > far(best) ? hex : best));
}

function draw(fit) {
  const all = JSON.parse(document.getElementById("ways").textContent);
  if (!all.some(({ name }) => name === chosen)) chosen = null;
  const trails = all.filter(({ name }) => chosen === null || name === chosen);
  const parties = trails.map(({ name, ways }) => ({ name, hex: farthest(ways.flat()) }));
  map.showRoute({ parties, trail: trails.flatMap(({ ways }) => ways) }, { fit });
  for (const button of shared.querySelectorAll("[data-trail]")) button.setAttribute("aria-pressed", button.dataset.trail === chosen);
}

shared.addEventListener("click", ({ target }) => {
  if (!target.dataset.trail) return;
  chosen = target.dataset.trail === chosen ? null : target.dataset.trail;
  draw(true);
});
showCardsInPanel(CARD_ROOM);

// The feed has patched the page by the time that it calls this.
follow(() => {
  map.reload();
  draw(false);
});
draw(true);
