// Keeps the map in step with the log, and lights the day or note that is pointed at.

import "../map/hex-map.js";
import "./live.js";
import { startReplay } from "./replay.js";
import { showCardsInPanel, showInPanel } from "../screen.js";
import { startWriting } from "./writing.js";

const CARD_ROOM = 200;
const NEWS_ROOM = 120;

const log = document.querySelector(".log");
const map = document.querySelector("hex-map");
const timeline = document.getElementById("timeline");
const form = document.getElementById("new-note");
const replay = startReplay(map, () => showRoute(true));
let route;

function showRoute(fit) {
  route = JSON.parse(document.getElementById("route").textContent);
  map.showRoute(route, { fit });
}

function light(target, options) {
  if (replay.isOpen()) return;
  const hexes = target.closest("[data-hexes]")?.dataset.hexes.trim().split(" ");
  map.light(hexes?.map((hex) => hex.split(",").map(Number)) ?? null, options);
}

log.addEventListener("log:changed", ({ detail: changed }) => {
  const stood = String(route.parties[0].hex);
  if (changed.has("ground")) map.reload();
  if (replay.isOpen()) return replay.reload();
  showRoute(false);
  const [{ hex }] = route.parties;
  if (String(hex) !== stood) map.light([hex], { pan: true });
});

for (const type of ["mouseover", "focusin"]) timeline.addEventListener(type, ({ target }) => light(target));
timeline.addEventListener("click", ({ target }) => light(target, { pan: true }));
timeline.addEventListener("mouseleave", () => replay.isOpen() || map.light(null));

showCardsInPanel(CARD_ROOM, log);

// A turn reads from its first day on, so what is new can be far down.
const news = timeline.querySelector(".badge.new");
if (news && !location.hash) showInPanel(news.closest(".passage, .note"), NEWS_ROOM);

if (form) startWriting(form, map);
showRoute(true);
