// The palette of terrains, and the pictures on the other choices, all drawn by the map's own painters.

import { asWords, element } from "../map/dom.js";
import { iconSample, lineSample, terrainSample } from "../map/legend.js";
import { Palette } from "../map/palette.js";
import { PLACE_KINDS } from "../map/tiles/place-icons.js";
import { byId } from "./status.js";

const VOID = { name: "", colour: "#d5cfc2", fog: true };

export const terrainSwatches = (terrains, grid, palette, chosen) =>
  [...terrains, VOID].map((terrain, position) => {
    const input = element("input", { type: "radio", name: "terrain", value: terrain.name });
    input.checked = position === 0 || terrain.name === chosen;
    return element("label", {}, input, terrainSample(palette, grid, terrain), asWords(terrain.name || "void"));
  });

export function showSwatches(session, form) {
  const darkness = matchMedia("(prefers-color-scheme: dark)");
  let shown = null;

  function filter() {
    const words = form.filter.value.toLowerCase().split(/[\s-]+/);
    const labels = [...byId("terrains").children];
    for (const label of labels) label.hidden = !words.every((word) => label.textContent.toLowerCase().includes(word));
    byId("no-terrain").hidden = labels.some((label) => !label.hidden);
  }

  /** A terrain that has been renamed stays in hand. */
  function stillChosen(terrains) {
    const chosen = form.terrain?.value;
    const before = [...byId("terrains").querySelectorAll("input")].map((input) => input.value);
    if (!chosen || terrains.some(({ name }) => name === chosen)) return chosen;
    return terrains.find(({ name }) => !before.includes(name))?.name;
  }

  function draw() {
    const { terrains, grid } = session.copy;
    const wanted = JSON.stringify([terrains, darkness.matches]);
    if (wanted === shown) return;
    shown = wanted;
    const palette = new Palette(darkness.matches);
    const kindButton = (kind) =>
      element("button", { type: "button", title: asWords(kind), "data-kind": kind }, iconSample(palette, kind));
    byId("terrains").replaceChildren(...terrainSwatches(terrains, grid, palette, stillChosen(terrains)));
    byId("kinds").replaceChildren(...PLACE_KINDS.map(kindButton));
    for (const label of document.querySelectorAll("[data-line]")) {
      label.querySelector("canvas")?.remove();
      label.prepend(lineSample(palette, label.dataset.line));
    }
    filter();
  }

  form.filter.addEventListener("input", filter);
  darkness.addEventListener("change", draw);
  session.on("loaded", draw);
  draw();
}
