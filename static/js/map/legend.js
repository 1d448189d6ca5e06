// The legend's entries: only what this map has, drawn by the map's own painters.

import { paintBarrier } from "./barriers.js";
import { along, curve, trace } from "./curves.js";
import { asWords, element, newContext } from "./dom.js";
import { BARRIERS, UNKNOWN, VISITED, WAYS } from "./drawing.js";
import { Glyphs } from "./glyphs.js";
import { iconName, paintIcon, rankOf } from "./place-icons.js";
import { paintRivers } from "./rivers.js";
import { paintVisit } from "./sight-tile.js";
import { paintWays } from "./ways.js";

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

export function legendSections({ drawing, palette, route }) {
  const entry = (name, paint) => {
    const context = newContext(SIZE);
    paint({ context, palette, radius: 24 });
    return element("li", {}, context.canvas, element("span", {}, asWords(name)));
  };
  const glyphs = new Glyphs(palette);
  const present = (layer, items) => items.filter((item, code) => item && layer.includes(code));
  const iconEntry = (name, icon, secret) =>
    entry(name, ({ context }) => paintIcon(context, palette, { icon, secret, x: MIDDLE, y: MIDDLE, size: 26 }));
  const icons = [...new Set(drawing.places.map(({ kind }) => iconName(kind)))].sort(
    (one, other) => rankOf(one) - rankOf(other),
  );
  const fillHex = (context, colour) => {
    trace(
      context,
      drawing.grid.cornerOffsets.map((offset) => along([MIDDLE, MIDDLE], offset, RADIUS + 1)),
    );
    context.fillStyle = colour;
    context.fill();
  };
  const hasVeil = drawing.sight?.some((sight, index) => sight === UNKNOWN && drawing.isVeiled(index));

  const sections = {
    Terrain: present(drawing.terrain, drawing.terrains).map((terrain) =>
      entry(terrain.name, ({ context }) => {
        fillHex(context, palette.tones(terrain).ground);
        if (!terrain.fog) glyphs.stamp(context, { terrain, hex: [0, 0], x: MIDDLE, y: MIDDLE }, RADIUS);
      }),
    ),
    "Ways, rivers and barriers": [
      ...present(drawing.ways, WAYS).map((kind) =>
        entry(kind, (scene) => paintWays(scene, [{ kind, points: SAMPLE_LINE }])),
      ),
      ...(drawing.flow.size
        ? [entry("river", (scene) => paintRivers(scene, [{ points: SAMPLE_LINE, width: 3.5 }]))]
        : []),
      ...present(drawing.barriers, BARRIERS).map((kind) =>
        entry(kind, (scene) => paintBarrier(scene, kind, [4, MIDDLE], [32, MIDDLE])),
      ),
    ],
    Places: [
      ...icons.map((icon) => iconEntry(icon === "other" ? "other place" : icon, icon, false)),
      ...(drawing.places.some(({ secret }) => secret) ? [iconEntry("secret", "other", true)] : []),
    ],
    Exploration: [
      hasVeil && entry("hidden", ({ context }) => fillHex(context, palette.veil)),
      drawing.sight?.includes(VISITED) && entry("visited", (scene) => paintVisit(scene, MIDDLE, MIDDLE)),
      route.trail.length && markerEntry("map-sample-trail", "", "The way so far"),
      route.notes.length && markerEntry("map-sample-note", "", "A note"),
    ].filter(Boolean),
    Route: [
      route.days.length && markerEntry("map-camp", "3", "Camp after day 3"),
      route.days.length && markerEntry("map-camp map-camp-turn", "7", "A turn ends"),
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
