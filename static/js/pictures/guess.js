// Labelling hexes of a picture. The server guesses the rest, and the map shows its guess.

import { terrainSwatches } from "../editor/swatches.js";
import { asWords, element } from "../map/dom.js";
import { Drawing } from "../map/drawing.js";
import "../map/hex-map.js";
import { Palette } from "../map/palette.js";
import { ask } from "../requests.js";
import { listenForOpacity } from "./opacity.js";

const map = document.querySelector("hex-map");
const form = document.getElementById("guess");
const fields = form.elements;
const hint = document.getElementById("hint");
const terrains = JSON.parse(document.getElementById("palette").textContent);
const boxes = [fields.guesses_all, fields.repaints];
const labels = new Map();
let asked = 0;

async function preview() {
  const mine = ++asked;
  fields.labels.value = JSON.stringify([...labels.values()].map(({ hex, name }) => [hex, name || null]));
  hint.textContent = labels.size ? "Guessing…" : "Loading the map…";
  try {
    const response = await (labels.size
      ? ask(form.dataset.previewUrl, { body: new FormData(form) })
      : ask(map.dataset.drawingUrl));
    const drawing = Object.assign(new Drawing(await response.arrayBuffer()), { showsVoid: true });
    if (mine !== asked) return;
    map.show(drawing);
    hint.textContent = drawing.summary ?? "Choose a terrain, then pick a hex that has it";
  } catch (error) {
    if (mine === asked) hint.textContent = error.message;
  }
}

function markerAt(hex, name) {
  const fillColor = terrains.find((terrain) => terrain.name === name)?.colour ?? "#fff";
  const look = { radius: 7, color: "#000", weight: 2.5, fillColor, fillOpacity: 1, pane: "cursor" };
  return L.circleMarker(map.grid.centre(hex), look)
    .bindTooltip(element("span", {}, asWords(name || "void")))
    .addTo(map.leaflet);
}

function keep() {
  const kept = {
    labelled: [...labels.values()].map(({ hex, name }) => ({ hex, name })),
    ticked: boxes.map((box) => box.checked),
    chosen: fields.terrain.value,
  };
  sessionStorage.setItem(form.dataset.shelf, JSON.stringify(kept));
}

/** The map may have been cropped since, or a terrain renamed. */
function restore({ labelled = [], ticked = [] }) {
  for (const [position, isTicked] of ticked.entries()) boxes[position].checked ||= isTicked;
  for (const { hex, name } of labelled) {
    const isKnown = !name || terrains.some((terrain) => terrain.name === name);
    if (isKnown && map.grid.contains(hex)) labels.set(String(hex), { hex, name, marker: markerAt(hex, name) });
  }
  if (labels.size) preview();
}

map.addEventListener("map:pick", ({ detail: { hex } }) => {
  const [key, name] = [String(hex), fields.terrain.value];
  const before = labels.get(key);
  before?.marker.remove();
  if (before?.name === name) labels.delete(key);
  else labels.set(key, { hex, name, marker: markerAt(hex, name) });
  preview();
  keep();
});
for (const box of boxes) box.addEventListener("change", preview);
document.getElementById("cancel").addEventListener("click", () => sessionStorage.removeItem(form.dataset.shelf));

listenForOpacity(map);
preview();
await map.ready;
const palette = new Palette(matchMedia("(prefers-color-scheme: dark)").matches);
const kept = JSON.parse(sessionStorage.getItem(form.dataset.shelf)) ?? {};
document.getElementById("terrains").replaceChildren(...terrainSwatches(terrains, map.grid, palette, kept.chosen));
restore(kept);
form.addEventListener("change", keep);
