// The hex under the pointer or the keyboard's cursor: its outline, and the read-out that describes it.

import { asWords, element } from "./dom.js";
import { AFAR, BARRIERS, VISITED, WAYS } from "./drawing.js";
import { SIDES, sameHex } from "./grid.js";
import { isBareNote } from "./tiles/place-icons.js";

const MOST_NAMES = 6;

export class Cursor {
  hex = null;
  /** The radius of the brush in hand, or null. */
  brush = null;
  readOut = element("div", { class: "map-read-out map-panel", hidden: "" });
  announcer = element("div", { class: "map-announcer", "aria-live": "polite", "aria-atomic": "true" });
  #manner = null;
  #outline = L.layerGroup();
  #route;

  /** `route()` gives what is shown on the map just now. */
  constructor(map, route) {
    this.#route = route;
    this.#outline.addTo(map);
  }

  /** `manner` is "hover", "keys" or "target". Only what the keys reach is read aloud. */
  show(drawing, hex, manner) {
    if (sameHex(hex, this.hex) && manner === this.#manner) return;
    this.hex = hex;
    this.#manner = manner;
    this.#outline.clearLayers();
    const outline = outlineOf(drawing.grid, hex, this.brush);
    for (const part of ["casing", "line"]) {
      const className = `map-cursor-${part} map-cursor-${manner}`;
      L.polyline(outline, { className, pane: "cursor", interactive: false, smoothFactor: 0 }).addTo(this.#outline);
    }
    this.readOut.replaceChildren(...describeCompany(this.#route(), hex), ...describe(drawing, hex));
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

function outlineOf(grid, hex, radius) {
  if (!radius) return [...grid.corners(hex), grid.corners(hex)[0]];
  const hexes = grid.around(hex, radius);
  const inside = new Set(hexes.map(String));
  return hexes.flatMap((at) =>
    SIDES.filter((side) => !inside.has(String(grid.neighbour(at, side)))).map((side) =>
      [side, (side + 1) % 6].map((corner) => grid.corners(at)[corner]),
    ),
  );
}

const note = (text, mark) => element("p", { class: "map-notes" }, element("b", {}, mark), " ", text);

function describeCompany({ parties, notes }, hex) {
  const here = (items) => items.filter((item) => sameHex(item.hex, hex));
  const names = here(parties).map(({ name }) => name);
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : "";
  return [
    ...(names.length ? [note(names.slice(0, MOST_NAMES).join(", ") + more, "Here:")] : []),
    ...here(notes).map(({ text }) => note(text, "Note:")),
  ];
}

function describe(drawing, hex) {
  const index = drawing.grid.index(hex);
  const terrain = drawing.terrainAt(hex);
  const onSides = (layer, names) =>
    names.filter((name, code) => name && layer.subarray(index * 6, index * 6 + 6).includes(code));
  const features = [
    terrain ? asWords(terrain.name) : drawing.showsVoid ? "Void" : "Off the map",
    ...(drawing.rivers[index] ? ["river"] : []),
    ...onSides(drawing.ways, WAYS),
    ...onSides(drawing.barriers, BARRIERS),
    ...drawing.secrets.filter(({ hexes }) => hexes.some((at) => sameHex(at, hex))).map(({ kind }) => `secret ${kind}`),
    ...(drawing.sight?.[index] === VISITED ? ["visited"] : []),
    ...(drawing.sight?.[index] === AFAR ? ["seen from afar"] : []),
    ...(drawing.placesAt(hex).some(isBareNote) ? ["has notes"] : []),
    ...(drawing.isVeiled(index) ? ["hidden"] : []),
  ];
  const places = drawing.placesAt(hex).filter((place) => !isBareNote(place)).map(({ name, kind, secret, rumour, cleared }) => {
    const about = [name && kind, secret && "secret", rumour && "rumoured", cleared && "cleared"].filter(Boolean).join(", ");
    return element("p", {}, element("strong", {}, name || asWords(kind)), about && ` (${about})`);
  });
  return [...places, element("p", {}, element("b", {}, drawing.grid.label(hex)), ` ${features.join(", ")}`)];
}
