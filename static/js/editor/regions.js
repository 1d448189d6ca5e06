// The working copy's regions: their names, and the one that each hex is in.

// From blue round to orange: yellows and greens would be lost on the land.
const HUES = { first: 195, span: 200, step: 76.4 };

export const regionColour = (code, opacity = 1) =>
  `hsl(${HUES.first + ((code * HUES.step) % HUES.span)} 90% 42% / ${opacity})`;

export class Regions {
  /** {id, name, code}. The code of one that was added on this page is a guess, which only this page uses. */
  list = [];
  #grid;
  #lastCode = 0;

  constructor(grid, records) {
    this.#grid = grid;
    /** By `grid.index`: 0, or a region's code. */
    this.layer = new Uint16Array(grid.columns * grid.rows);
    for (const { runs, ...region } of records) {
      this.list.push(region);
      this.#fill(runs, region.code);
      this.#lastCode = region.code;
    }
  }

  find(id) {
    return this.list.find((region) => region.id === id);
  }

  /** It passes over actions that are not on regions. */
  work({ do: what, id, name, runs }) {
    const region = this.find(id);
    if (what === "add-region" && !region) this.list.push({ id, name, code: ++this.#lastCode });
    else if (what === "paint-region" && (region || !id)) this.#fill(runs, region?.code ?? 0);
    else if (what === "rename-region" && region) region.name = name;
    else if (what === "delete-region" && region) {
      this.list.splice(this.list.indexOf(region), 1);
      this.layer = this.layer.map((code) => (code === region.code ? 0 : code));
    }
  }

  #fill(runs, code) {
    for (const [row, first, last] of runs) {
      const [from, to] = [first, last].map((column) => this.#grid.index([column, row]));
      if (from >= 0 && to >= 0) this.layer.fill(code, from, to + 1);
    }
  }
}
