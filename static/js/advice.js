// Draws the other routes on the map, and drops advice that is still on its way when the question changes.

import { element } from "./map/dom.js";
import { marker } from "./map/markers.js";
import { lineThrough, shape } from "./map/route-layer.js";

export function linkAdviceToMap(map, send) {
  const layer = L.layerGroup();
  const routes = () => JSON.parse(document.getElementById("other-routes")?.textContent ?? "[]");

  async function draw() {
    await map.ready;
    if (!map.leaflet) return;
    layer.clearLayers().addTo(map.leaflet);
    for (const { name, hexes, labelAt } of routes()) {
      const line = lineThrough(map.grid, hexes);
      for (const className of ["other-route-casing", "other-route"]) L.polyline(line, shape(className, "underRoute")).addTo(layer);
      marker(map.grid.centre(labelAt), element("span", { class: "route-name" }, name), -500).addTo(layer);
    }
  }

  function light({ target }) {
    const name = target.closest?.("[data-route]")?.dataset.route;
    if (name) map.light(routes().find((route) => route.name === name).hexes);
  }

  function unlight({ target }) {
    if (target.closest?.("[data-route]")) map.light(null);
  }

  document.addEventListener("htmx:afterSwap", ({ target }) => target.matches("#result, #alternatives") && draw());
  document.addEventListener("htmx:historyRestore", draw);
  for (const name of ["pointerover", "focusin"]) document.addEventListener(name, light);
  for (const name of ["pointerout", "focusout"]) document.addEventListener(name, unlight);
  document.addEventListener("advice:followed", () => send("replan"));

  document.addEventListener("htmx:beforeRequest", ({ detail }) => {
    if (detail.target.id !== "result") return;
    for (const part of document.querySelectorAll("[data-advice]")) htmx.trigger(part, "htmx:abort");
    // The button that was pressed is about to go, and the keyboard should not be lost with it.
    if (document.activeElement.closest(".advice")) detail.target.focus({ preventScroll: true });
  });

  document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
    if (!target.matches("[data-advice]") || detail.successful) return;
    target.replaceChildren(element("button", { type: "button", "data-do": "replan" }, "Ask again"));
  });
}
