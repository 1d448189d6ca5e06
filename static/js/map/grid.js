// Hex geometry, with the sides and layouts of planner/core/hexes.py.
// A hex is [column, row]. A point is [x, y] with y downward, in units of a hex's radius; at zoom z that is 2^z pixels.

import { labelOf, parseHex } from "./numbering.js";

export const SIDES = [0, 1, 2, 3, 4, 5];
export const HEX_SPAN = Math.sqrt(3);

const AXIAL_STEPS = [
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
];

export const opposite = (side) => (side + 3) % 6;
export const sameHex = (first, second) => first?.[0] === second?.[0] && first?.[1] === second?.[1];
export const toLatLng = ([x, y]) => L.latLng(-y, x);
export const toPoint = ({ lat, lng }) => [lng, -lat];
export const radiusAt = (zoom) => 2 ** zoom;

const direction = (degrees) => [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];

export class Grid {
  #even;

  constructor({ layout, origin, columns, rows, numbering }) {
    Object.assign(this, { origin, columns, rows, numbering });
    this.last = [origin[0] + columns - 1, origin[1] + rows - 1];
    this.flatTopped = layout.endsWith("q");
    this.#even = Number(layout.startsWith("even"));
    const firstSide = this.flatTopped ? 30 : 0;
    this.normals = SIDES.map((side) => direction(firstSide - 60 * side));
    // Side n runs from corner n to corner n + 1.
    this.cornerOffsets = SIDES.map((side) => direction(firstSide + 30 - 60 * side));
  }

  contains(hex) {
    return this.index(hex) >= 0;
  }

  /** The hex's place in the layers, or -1. */
  index(hex) {
    const column = hex[0] - this.origin[0];
    const row = hex[1] - this.origin[1];
    return column >= 0 && column < this.columns && row >= 0 && row < this.rows ? row * this.columns + column : -1;
  }

  hexOfIndex(index) {
    return [this.origin[0] + (index % this.columns), this.origin[1] + Math.floor(index / this.columns)];
  }

  neighbour(hex, side) {
    const step = AXIAL_STEPS[side];
    return this.flatTopped
      ? this.#fromAxial(hex[0] + step[0], hex[1] - this.#shift(hex[0]) + step[1])
      : this.#fromAxial(hex[0] - this.#shift(hex[1]) + step[0], hex[1] + step[1]);
  }

  /** The hexes of the grid within `radius` steps of one. */
  around(hex, radius) {
    const [q, r] = this.flatTopped ? [hex[0], hex[1] - this.#shift(hex[0])] : [hex[0] - this.#shift(hex[1]), hex[1]];
    const hexes = [];
    for (let across = -radius; across <= radius; across++) {
      for (let down = -radius - Math.min(across, 0); down <= radius - Math.max(across, 0); down++) {
        hexes.push(this.#fromAxial(q + across, r + down));
      }
    }
    return hexes.filter((near) => this.contains(near));
  }

  /** Two corners of the least rectangle that holds every index that is wanted; none, if none is. */
  cornersOver(wanted) {
    let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
    for (let row = 0, index = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++, index++) {
        if (!wanted(index)) continue;
        left = Math.min(left, column);
        right = Math.max(right, column);
        top = Math.min(top, row);
        bottom = row;
      }
    }
    return bottom < 0
      ? []
      : [top * this.columns + left, bottom * this.columns + right].map((at) => this.hexOfIndex(at));
  }

  /** Two corners of the least rectangle on the grid that holds the hexes and their neighbours. */
  cornersAround(hexes) {
    const furthest = (pick, step) =>
      [0, 1].map((axis) => hexes.reduce((most, hex) => pick(most, hex[axis]), hexes[0][axis]) + step);
    return [this.clamp(furthest(Math.min, -1)), this.clamp(furthest(Math.max, 1))];
  }

  point(hex) {
    const [column, row] = hex;
    return this.flatTopped
      ? [1.5 * column, HEX_SPAN * (row - this.#shift(column) + column / 2)]
      : [HEX_SPAN * (column - this.#shift(row) + row / 2), 1.5 * row];
  }

  hexAtPoint(x, y) {
    const q = this.flatTopped ? x / 1.5 : x / HEX_SPAN - y / 3;
    const r = this.flatTopped ? y / HEX_SPAN - x / 3 : y / 1.5;
    let wholeQ = Math.floor(q + 0.5);
    let wholeR = Math.floor(r + 0.5);
    const spareQ = q - wholeQ;
    const spareR = r - wholeR;
    if (Math.abs(spareQ) >= Math.abs(spareR)) wholeQ += Math.floor(spareQ + spareR / 2 + 0.5);
    else wholeR += Math.floor(spareR + spareQ / 2 + 0.5);
    return this.#fromAxial(wholeQ, wholeR);
  }

  /** The hex at a LatLng, whether or not the grid contains it. */
  hexAt({ lat, lng }) {
    return this.hexAtPoint(lng, -lat);
  }

  centre(hex) {
    return toLatLng(this.point(hex));
  }

  corners(hex) {
    const [x, y] = this.point(hex);
    return this.cornerOffsets.map(([dx, dy]) => toLatLng([x + dx, y + dy]));
  }

  /** Bounds that hold the hexes whole. */
  boundsOf(hexes) {
    const centres = L.latLngBounds(hexes.map((hex) => this.centre(hex)));
    return L.latLngBounds(
      [centres.getSouth() - 1, centres.getWest() - 1],
      [centres.getNorth() + 1, centres.getEast() + 1],
    );
  }

  get bounds() {
    const second = this.clamp([this.origin[0] + 1, this.origin[1] + 1]);
    const lastButOne = this.clamp([this.last[0] - 1, this.last[1] - 1]);
    const edges = [this.origin, second, lastButOne, this.last];
    return this.boundsOf(edges.flatMap(([column]) => edges.map(([, row]) => [column, row])));
  }

  clamp(hex) {
    return hex.map((number, axis) => Math.min(Math.max(number, this.origin[axis]), this.last[axis]));
  }

  /** The columns and rows whose drawing can reach a rectangle of points. */
  rangeOver(left, top, right, bottom) {
    const [across, down] = this.flatTopped ? [1.5, HEX_SPAN] : [HEX_SPAN, 1.5];
    return {
      firstColumn: Math.max(Math.floor(left / across) - 1, this.origin[0]),
      lastColumn: Math.min(Math.ceil(right / across) + 1, this.last[0]),
      firstRow: Math.max(Math.floor(top / down) - 1, this.origin[1]),
      lastRow: Math.min(Math.ceil(bottom / down) + 1, this.last[1]),
    };
  }

  label(hex) {
    return labelOf(this.numbering, hex);
  }

  parse(typed) {
    return parseHex(this.numbering, typed);
  }

  #shift(line) {
    return (line + this.#even) >> 1;
  }

  #fromAxial(q, r) {
    return this.flatTopped ? [q, r + this.#shift(q)] : [q + this.#shift(r), r];
  }
}
