// The hex under the pointer or the keyboard's cursor: its outline, and the read-out that describes it.

import { asWords, element } from "./dom.js";
import { BARRIERS, WAYS } from "./drawing.js";
import { sameHex } from "./grid.js";

export class Cursor {
  hex = null;
  readOut = element("div", { class: "map-read-out map-panel", hidden: "" });
  announcer = element("div", { class: "map-announcer", "aria-live": "polite", "aria-atomic": "true" });
  #manner = null;
  #outline = L.layerGroup();

  constructor(map) {
    this.#outline.addTo(map);
  }

  /** `manner` is "hover", "keys" or "target". Only what the keys reach is read aloud. */
  show(drawing, hex, manner) {
    if (sameHex(hex, this.hex) && manner === this.#manner) return;
    this.hex = hex;
    this.#manner = manner;
    this.#outline.clearLayers();
    for (const part of ["casing", "line"]) {
      const className = `map-cursor-${part} map-cursor-${manner}`;
      L.polygon(drawing.grid.corners(hex), { className, pane: "cursor", interactive: false, smoothFactor: 0 }).addTo(
        this.#outline,
      );
    }
    this.readOut.replaceChildren(...describe(drawing, hex));
    this.readOut.hidden = false;
    if (manner === "keys")
      this.announcer.textContent = [...this.readOut.children].map((line) => line.textContent).join(". ");
  }

  refresh(drawing) {
    const [hex, manner] = [this.hex, this.#manner];
    this.hide();
    if (hex && drawing.grid.contains(hex)) this.show(drawing, hex, manner);
  }

  hide(manner = this.#manner) {
    if (manner !== this.#manner) return;
    this.hex = this.#manner = null;
    this.#outline.clearLayers();
    this.readOut.hidden = true;
  }
}

function describe(drawing, hex) {
  const index = drawing.grid.index(hex);
  const terrain = drawing.terrainAt(hex);
  const onSides = (layer, names) =>
    names.filter((name, code) => name && layer.subarray(index * 6, index * 6 + 6).includes(code));
  const features = [
    terrain ? asWords(terrain.name) : "Off the map",
    ...(drawing.rivers[index] ? ["river"] : []),
    ...onSides(drawing.ways, WAYS),
    ...onSides(drawing.barriers, BARRIERS),
  ];
  const places = drawing.placesAt(hex).flatMap(({ name, kind, notes, secret }) => {
    const about = [name && kind, secret && "secret"].filter(Boolean).join(", ");
    const title = element("strong", {}, name || asWords(kind || "place"));
    return [
      element("p", {}, title, about && ` (${about})`),
      ...(notes ? [element("p", { class: "map-notes" }, notes)] : []),
    ];
  });
  return [...places, element("p", {}, element("b", {}, drawing.grid.label(hex)), ` ${features.join(", ")}`)];
}
