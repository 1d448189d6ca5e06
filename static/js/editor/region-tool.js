// Painting, filling and erasing regions. toolbox.js says what a tool is.

import { flood, runsOf } from "./geometry.js";
import { RegionList } from "./region-list.js";

export function regionTool({ session, form, tint, hint }) {
  const list = new RegionList(session);
  const mode = () => form.region_mode.value;
  const isBrush = () => ["paint", "erase"].includes(mode());
  /** What lay under the stroke that is under way, by index. */
  const covered = new Map();

  /** The region to paint with, which is none for erasing; or null, if there is nothing to paint with. */
  function inHand() {
    const region = mode() === "erase" ? { id: null, code: 0 } : list.chosen;
    hint(region ? undefined : "Add a region first, with New region");
    return region;
  }

  function paint(indices) {
    list.save();
    const region = inHand();
    if (region) session.do({ do: "paint-region", id: region.id, runs: runsOf(session.copy.grid, indices) });
  }

  function cover(hexes) {
    const { grid, regions } = session.copy;
    const region = inHand();
    if (!region) return;
    const under = hexes.flatMap((hex) => grid.around(hex, Number(form.size.value)));
    for (const index of under.map((hex) => grid.index(hex))) {
      if (!covered.has(index)) covered.set(index, regions.layer[index]);
      regions.layer[index] = region.code;
    }
    if (under.length) tint.repaint(under);
  }

  function keep() {
    if (covered.size) paint(covered.keys());
    covered.clear();
  }

  return {
    brush: () => (isBrush() ? Number(form.size.value) : null),
    drag: (_stroke, hexes) => cover(hexes),
    drop: keep,
    pick(hex) {
      const { grid, drawing, regions } = session.copy;
      if (!isBrush()) return paint(flood(grid, mode() === "terrain" ? drawing.terrain : regions.layer, hex));
      cover([hex]);
      keep();
    },
    cancel() {
      const { grid, regions } = session.copy;
      for (const [index, code] of covered) regions.layer[index] = code;
      if (covered.size) tint.repaint([...covered.keys()].map((index) => grid.hexOfIndex(index)));
      covered.clear();
    },
    showsRegions: true,
  };
}
