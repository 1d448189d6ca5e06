// Brush, erase, line, fill and eyedropper. toolbox.js says what a tool is.

import { flood, runsOf, straightLine } from "./geometry.js";

export function terrainTools({ map, session, form, overlay, hint, choose }) {
  const radius = () => Number(form.size.value);
  const chosen = () => form.terrain.value || null;
  const paint = (terrain, indices) => session.do({ do: "paint", terrain, runs: runsOf(map.grid, indices) });
  /** What lay under the stroke that is under way, by index. */
  const covered = new Map();

  function cover(hexes, terrain) {
    const { grid, drawing } = session.copy;
    const code = session.copy.codeOf(terrain);
    const fresh = hexes.flatMap((hex) => grid.around(hex, radius())).filter((hex) => !covered.has(grid.index(hex)));
    for (const index of fresh.map((hex) => grid.index(hex))) {
      if (!covered.has(index)) covered.set(index, drawing.terrain[index]);
      drawing.terrain[index] = code;
    }
    if (fresh.length) map.repaint(fresh);
  }

  function uncover() {
    for (const [index, code] of covered) session.copy.drawing.terrain[index] = code;
    if (covered.size) map.repaint([...covered.keys()].map((index) => map.grid.hexOfIndex(index)));
    covered.clear();
  }

  function keep(terrain) {
    if (covered.size) paint(terrain, covered.keys());
    covered.clear();
  }

  const brush = (terrain) => ({
    brush: radius,
    drag: (_stroke, hexes) => cover(hexes, terrain()),
    drop: () => keep(terrain()),
    pick(hex) {
      cover([hex], terrain());
      keep(terrain());
    },
    cancel: uncover,
  });

  let start = null;
  const line = {
    brush: radius,
    drag(stroke) {
      uncover();
      if (stroke.length > 1) cover(straightLine(map.grid, stroke[0], stroke.at(-1)), chosen());
    },
    drop() {
      keep(chosen());
      line.cancel();
    },
    pick(hex) {
      if (start) {
        line.drag([start, hex]);
        return line.drop();
      }
      overlay.sketch([(start = hex)]);
      hint("Now pick the other end");
    },
    cancel() {
      uncover();
      start = null;
      overlay.sketch();
      hint();
    },
  };

  return {
    brush: brush(chosen),
    erase: brush(() => null),
    line,
    fill: { pick: (hex) => paint(chosen(), flood(map.grid, session.copy.drawing.terrain, hex)) },
    eyedropper: {
      pick(hex) {
        form.terrain.value = session.copy.drawing.terrainAt(hex)?.name ?? "";
        form.filter.value = "";
        form.filter.dispatchEvent(new Event("input"));
        choose("brush");
      },
    },
  };
}
