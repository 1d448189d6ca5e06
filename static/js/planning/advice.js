// Asks for the advice that is unfolded, once the question rests, drops it when the question changes, and draws the other routes on the map.

import { element } from "../map/dom.js";
import { marker } from "../map/layers/markers.js";
import { lineThrough, shape } from "../map/layers/route-layer.js";
import { ask, quiet } from "../requests.js";

let asking = null;
let unfolded = [];

/** A part at a time, so that the next click shares the server with one at most. Not by htmx, to which hanging up is an error. */
async function askForAdvice(wait = quiet) {
  asking?.abort();
  const { signal } = (asking = new AbortController());
  await wait();
  for (const part of document.querySelectorAll(".advice[open] [data-src]")) {
    try {
      htmx.swap(part, await (await ask(part.dataset.src, { signal })).text(), { swapStyle: "innerHTML" });
      delete part.dataset.src;
    } catch ({ message }) {
      if (signal.aborted) return;
      const again = element("button", { type: "button", "data-do": "replan" }, "Ask again");
      part.replaceChildren(element("p", { class: "quiet" }, message), again);
    }
  }
}

export function linkAdviceToMap(map, send) {
  const layer = L.layerGroup();
  const routes = () => JSON.parse(document.querySelector(".advice[open] #other-routes")?.textContent ?? "[]");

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
    if (name) map.light(routes().find((route) => route.name === name)?.hexes ?? null);
  }

  function unlight({ target }) {
    if (target.closest?.("[data-route]")) map.light(null);
  }

  document.addEventListener("htmx:afterSwap", ({ target }) => target.matches("#result, #alternatives") && draw());
  document.addEventListener("htmx:historyRestore", draw);
  for (const name of ["pointerover", "focusin"]) document.addEventListener(name, light);
  for (const name of ["pointerout", "focusout"]) document.addEventListener(name, unlight);
  // Not the toggle event, which also comes when a fold is opened again after a new answer.
  document.addEventListener("click", ({ target }) => {
    if (!target.closest(".advice > summary")) return;
    askForAdvice(() => new Promise((resolve) => setTimeout(resolve)));
    setTimeout(draw);
  });
  document.addEventListener("htmx:beforeSwap", ({ target }) => {
    if (target.id !== "result" || !document.getElementById("savings-fold")) return;
    unfolded = [...target.querySelectorAll(".advice[open]")].map(({ id }) => id);
  });
  document.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target.id === "result") for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  });
  document.addEventListener("advice:followed", () => send("replan"));

  document.addEventListener("htmx:beforeRequest", ({ detail }) => {
    if (detail.target.id !== "result") return;
    asking.abort();
    // The button that was pressed is about to go, and the keyboard should not be lost with it.
    if (detail.target.contains(document.activeElement)) detail.target.focus({ preventScroll: true });
  });

  document.addEventListener("htmx:afterRequest", ({ detail }) => detail.target.id === "result" && askForAdvice());
  document.addEventListener("htmx:historyRestore", () => askForAdvice());
  askForAdvice();
}
