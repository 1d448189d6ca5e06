// A change to the ground: the `fields` that ask the server for it, and the cells to show changed in the meantime.

import { SEEN, UNKNOWN, VISITED } from "../map/drawing.js";

export class Stroke {
  cells = new Set();
  #path = [];
  #grid;
  #action;
  #radius;

  constructor(grid, action, radius) {
    [this.#grid, this.#action, this.#radius] = [grid, action, radius];
  }

  get length() {
    return this.#path.length;
  }

  get fields() {
    return { action: this.#action, shape: "brush", radius: this.#radius, hexes: this.#path.join(" ") };
  }

  add(hex) {
    this.#path.push(hex);
    for (const near of this.#grid.around(hex, this.#radius)) this.cells.add(this.#grid.index(near));
  }
}

function area(grid, corners) {
  const [columns, rows] = [0, 1].map((axis) => corners.map((hex) => hex[axis]).sort((one, other) => one - other));
  const cells = [];
  for (let row = rows[0]; row <= rows[1]; row++) {
    for (let column = columns[0]; column <= columns[1]; column++) cells.push(grid.index([column, row]));
  }
  return cells;
}

function brushed(grid, path, radius) {
  const stroke = new Stroke(grid, null, radius);
  for (const hex of path) stroke.add(hex);
  return stroke.cells;
}

const workedOut = new WeakMap();

/** From the fields alone, since they are all that the outbox keeps across a reload. */
function cellsOf(grid, fields) {
  if (!["brush", "area"].includes(fields.shape)) return [];
  if (workedOut.get(fields)?.grid !== grid) {
    const hexes = fields.hexes.split(" ").map((number) => number.split(",").map(Number));
    workedOut.set(fields, { grid, cells: fields.shape === "area" ? area(grid, hexes) : brushed(grid, hexes, fields.radius) });
  }
  return workedOut.get(fields).cells;
}

/** The sight that there will be if all these are saved. The server's answer has the last word. */
export function foreseen(grid, saved, changes) {
  const sight = saved.slice();
  for (const { fields, cells = cellsOf(grid, fields) } of changes) {
    for (const index of cells) {
      if (fields.action === "hide") sight[index] = UNKNOWN;
      else if (sight[index] !== VISITED) sight[index] = SEEN;
    }
  }
  return sight;
}
