// The legend's entries: only what this map has, drawn by the map's own painters.

import { paintBarrier } from "./tiles/barriers.js";
import { along, curve, trace } from "./curves.js";
import { asWords, element, newContext } from "./dom.js";
import { AFAR, BARRIERS, UNKNOWN, VISITED, WAYS } from "./drawing.js";
import { Glyphs } from "./tiles/glyphs.js";
import { NOTE_SIZE, iconName, isBareNote, paintIcon, rankOf } from "./tiles/place-icons.js";
import { paintRivers } from "./tiles/rivers.js";
import { paintVisit } from "./tiles/sight-tile.js";
import { paintWays } from "./tiles/ways.js";

const SIZE = 36;
const MIDDLE = SIZE / 2;
const RADIUS = 17;
const SAMPLE_LINE = curve(
  [
    [3, 23],
    [14, 8],
    [22, 28],
    [33, 13],
  ],
  16,
);

/** A small canvas, painted by `paint(scene)`. */
function sample(palette, paint) {
  const context = newContext(SIZE);
  paint({ context, palette, radius: 24 });
  return context.canvas;
}

function fillHex(context, grid, colour) {
  trace(
    context,
    grid.cornerOffsets.map((offset) => along([MIDDLE, MIDDLE], offset, RADIUS + 1)),
  );
  context.fillStyle = colour;
  context.fill();
}

function paintTerrain(context, palette, grid, terrain) {
  fillHex(context, grid, palette.tones(terrain).ground);
  if (!terrain.fog) new Glyphs(palette).stamp(context, { terrain, hex: [0, 0], x: MIDDLE, y: MIDDLE }, RADIUS);
}

export const terrainSample = (palette, grid, terrain) => sample(palette, ({ context }) => paintTerrain(context, palette, grid, terrain));

function hazeSample(palette, { grid, sight, terrain, terrains }) {
  const hazy = terrains[terrain.find((code, index) => code && sight[index] === AFAR)];
  return sample(palette, ({ context }) => {
    if (hazy) paintTerrain(context, palette, grid, hazy);
    fillHex(context, grid, palette.haze);
  });
}

export const iconSample = (palette, icon, secret = false) =>
  sample(palette, ({ context }) => paintIcon(context, palette, { icon, secret, x: MIDDLE, y: MIDDLE, size: 26 }));

/** Of a way, a barrier or "river". */
export const lineSample = (palette, kind) =>
  sample(palette, (scene) => {
    if (WAYS.includes(kind)) paintWays(scene, [{ kind, points: SAMPLE_LINE }]);
    else if (BARRIERS.includes(kind)) paintBarrier(scene, kind, [4, MIDDLE], [32, MIDDLE]);
    else paintRivers(scene, [{ points: SAMPLE_LINE, width: 3.5 }]);
  });

export function legendSections({ drawing, palette, route }) {
  const { grid } = drawing;
  const listed = (name, canvas, description) =>
    element("li", {}, canvas, element("span", {}, asWords(name), ...(description ? [element("small", {}, description)] : [])));
  const entry = (name, paint) => listed(name, sample(palette, paint));
  const present = (layer, items) => items.filter((item, code) => item && layer.includes(code));
  const iconEntry = (name, icon, secret) => listed(name, iconSample(palette, icon, secret));
  const places = drawing.places.filter((place) => !isBareNote(place));
  const icons = [...new Set(places.map(({ kind }) => iconName(kind)))].sort(
    (one, other) => rankOf(one) - rankOf(other),
  );
  const hasVeil = drawing.sight?.some((sight, index) => sight === UNKNOWN && drawing.isVeiled(index));

  const sections = {
    Terrain: present(drawing.terrain, drawing.terrains).map((terrain) =>
      listed(terrain.name, terrainSample(palette, grid, terrain), terrain.description),
    ),
    "Ways, rivers and barriers": [
      ...present(drawing.ways, WAYS),
      ...(drawing.flow.size ? ["river"] : []),
      ...present(drawing.barriers, BARRIERS),
    ].map((kind) => listed(kind, lineSample(palette, kind))),
    Places: [
      ...icons.map((icon) => iconEntry(icon === "other" ? "other place" : icon, icon, false)),
      ...(places.some(({ secret }) => secret) ? [iconEntry("secret", "other", true)] : []),
      places.some(({ cleared }) => cleared) &&
        entry("cleared", ({ context }) => paintIcon(context, palette, { icon: "other", cleared: true, x: MIDDLE, y: MIDDLE, size: 22 })),
      drawing.places.some(isBareNote) &&
        entry("hex with notes", ({ context }) =>
          paintIcon(context, palette, { icon: "other", x: MIDDLE, y: MIDDLE, size: NOTE_SIZE }),
        ),
    ].filter(Boolean),
    Exploration: [
      hasVeil && entry("hidden", ({ context }) => fillHex(context, grid, palette.veil)),
      drawing.sight?.includes(AFAR) && listed("seen from afar", hazeSample(palette, drawing), "Terrain and landmarks only"),
      drawing.sight?.includes(VISITED) && entry("visited", (scene) => paintVisit(scene, MIDDLE, MIDDLE)),
      route.trail.length && markerEntry("map-sample-trail", "", "The way so far"),
      route.ordered.length && markerEntry("map-sample-ordered", "", "The way that a party has ordered"),
      route.strayed.length && markerEntry("map-sample-strayed", "", "The way that the party thought it went"),
      route.lost.length && markerEntry("map-lost", "!", "Where a lost party is"),
      route.lost.length && markerEntry("map-lost map-lost-believed", "?", "Where it believes that it is"),
      route.notes.length && markerEntry("map-sample-note", "", "A note"),
    ].filter(Boolean),
    Route: [
      route.days.length && markerEntry("map-camp", "3", "Camp after day 3"),
      route.days.some((day) => day.endsTurn) && markerEntry("map-camp map-camp-turn", "7", "A turn ends"),
      route.days.some((day) => day.isAfloat) && markerEntry("map-camp map-camp-afloat", "3", "A night afloat"),
      route.byWater.length && markerEntry("map-sample-water", "", "By boat or ferry"),
      route.guessed.length && markerEntry("map-sample-guess", "", "A guess"),
    ].filter(Boolean),
  };
  return Object.entries(sections)
    .filter(([, entries]) => entries.length)
    .flatMap(([title, entries]) => [element("p", {}, title), element("ul", { "aria-label": title }, ...entries)]);
}

function markerEntry(className, number, meaning) {
  const sample = element(
    "span",
    { class: "map-legend-sample", "aria-hidden": "true" },
    element("span", { class: className }, number),
  );
  return element("li", {}, sample, element("span", {}, meaning));
}
