// Lining a grid up on a picture. The form holds the two pins; the picture shows them, and the grid that they give.

import { element } from "../map/dom.js";
import { toLatLng, toPoint } from "../map/grid.js";
import { ARROWS, ZOOMS } from "../map/keyboard.js";
import { fitted, parseHex } from "../map/numbering.js";
import { Picture } from "../map/layers/picture.js";
import { Tiles, newTile } from "../map/tiles/tiles.js";
import { View } from "../map/view.js";
import { overlayPainter, placementThrough } from "./overlay.js";

const PINS = ["a", "b"];
const PIN_SIZE = 28;

const form = document.getElementById("line-up");
const fields = form.elements;
const container = document.getElementById("picture");
const { url, width, height, side, topLevel } = JSON.parse(document.getElementById("source").textContent);
const view = new View(container);
const { map } = view;
const pictureTiles = new Tiles(map, map.getPane("terrain"));
const gridTiles = new Tiles(map, map.getPane("sight"));
const picture = new Picture({ url, width, height, side, topLevel }, (bounds) => pictureTiles.repaint(bounds));
const markers = Object.fromEntries(PINS.map((pin) => [pin, newMarker(pin)]));

function pixelOf(pin) {
  const numbers = ["x", "y"].map((part) => fields[`${pin}_${part}`].valueAsNumber);
  return numbers.every(Number.isFinite) ? numbers : null;
}

function newMarker(pin) {
  const html = element("b", {}, pin.toUpperCase());
  const icon = L.divIcon({ className: "picture-pin", html, iconSize: [PIN_SIZE, PIN_SIZE] });
  const marker = L.marker([0, 0], { icon, draggable: true, keyboard: false });
  return marker.on("drag click", () => put(pin, toPoint(marker.getLatLng())));
}

function put(pin, [x, y]) {
  const within = (pixels, most) => Math.round(10 * Math.min(Math.max(pixels, 0), most)) / 10;
  fields[`${pin}_x`].value = within(x, width);
  fields[`${pin}_y`].value = within(y, height);
  fields.pin.value = pin;
  show();
}

function advice(pins, placement) {
  const unplaced = PINS.find((pin) => !pixelOf(pin));
  if (unplaced) return `Click the centre of a hex near the ${unplaced === "a" ? "top left" : "bottom right"}`;
  if (!pins.every(({ hex }) => hex)) return "Now give the number of each pin’s hex";
  if (!placement) return "Those numbers do not fit the pins. Columns count to the right, and rows down";
  return "If the grid is half a hex out, try another layout";
}

function show() {
  const layout = fields.layout.value;
  const numbering = form.dataset.numbering || fitted(fields.numbering.value, layout);
  const pins = PINS.map((pin) => ({ hex: parseHex(numbering, fields[`${pin}_hex`].value), pixel: pixelOf(pin) }));
  for (const [pin, marker] of Object.entries(markers)) {
    if (!pixelOf(pin)) marker.remove();
    else marker.setLatLng(toLatLng(pixelOf(pin))).addTo(map);
    marker.getElement()?.classList.toggle("chosen", pin === fields.pin.value);
  }
  const placement = pins.every(({ hex, pixel }) => hex && pixel) && placementThrough(layout, numbering, pins);
  gridTiles.show(overlayPainter(placement, picture.source));
  document.getElementById("hint").textContent = advice(pins, placement);
}

map.on("click", ({ latlng }) => {
  const point = toPoint(latlng);
  const distance = (pin) => Math.hypot(...point.map((pixels, axis) => pixels - pixelOf(pin)[axis]));
  put(PINS.find((pin) => !pixelOf(pin)) ?? (distance("a") < distance("b") ? "a" : "b"), point);
  container.focus({ preventScroll: true });
});

container.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !(event.key in ARROWS || event.key in ZOOMS)) return;
  event.preventDefault();
  const pin = fields.pin.value;
  const pixel = pixelOf(pin) ?? toPoint(map.getCenter());
  if (event.key in ZOOMS) return view.zoomBy(ZOOMS[event.key], toLatLng(pixel));
  const step = Math.max((event.shiftKey ? 10 : 1) / 2 ** map.getZoom(), 0.1);
  put(
    pin,
    pixel.map((pixels, axis) => pixels + step * ARROWS[event.key][axis]),
  );
  map.panInside(toLatLng(pixelOf(pin)), { padding: [PIN_SIZE, PIN_SIZE], animate: false });
});

for (const button of document.querySelectorAll("[data-zoom]")) {
  button.addEventListener("click", () => view.zoomBy(Number(button.dataset.zoom)));
}
form.addEventListener("input", show);
new ResizeObserver(() => view.resize()).observe(container);
view.setBounds(L.latLngBounds(toLatLng([0, 0]), toLatLng([width, height])));
view.fit();
pictureTiles.show((tile) => {
  const context = newTile();
  picture.paint({ ...tile, context });
  return context.canvas;
});
show();
