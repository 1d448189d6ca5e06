// The campaign log's map: every shared trail, or only that of the party whose button is pressed.

import "../map/hex-map.js";
import { follow } from "../feed/feed.js";
import { showCardsInPanel } from "../screen.js";

const CARD_ROOM = 200;

const map = document.querySelector("hex-map");
const shared = document.getElementById("shared");
let chosen = null;

function draw(fit) {
  const all = JSON.parse(document.getElementById("ways").textContent);
  if (!all.some(({ name }) => name === chosen)) chosen = null;
  const trails = all.filter(({ name }) => chosen === null || name === chosen);
  const parties = trails.map(({ name, ways }) => ({ name, hex: ways.at(-1).at(-1) }));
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
