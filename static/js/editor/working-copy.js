// The map as this page has it. An action is worked here at once, as planner/core/editing/ will work it on the server.

import { BARRIERS, WAYS } from "../map/drawing.js";
import { opposite } from "../map/grid.js";
import { linksOf, sideTowards } from "./geometry.js";
import { Regions } from "./regions.js";

const HAS_RIVER = 1 << 6;
const BLANK = { name: "", kind: "", notes: "", gm_notes: "", secret: false, rumour: false, landmark: 0, cleared: false };

export class WorkingCopy {
  constructor(drawing, { records, terrains }) {
    Object.assign(this, { drawing, grid: drawing.grid, records, terrains });
    this.regions = new Regions(drawing.grid, records.region);
    drawing.showsVoid = true;
    this.#shareRecords();
  }

  find(table, id) {
    return this.records[table].find((record) => record.id === id);
  }

  /** With no name, void. */
  codeOf(name) {
    const listed = this.terrains.find((terrain) => terrain.name === name);
    const drawn = this.drawing.terrains.find((terrain) => terrain && terrain.name === name);
    return drawn?.code ?? (listed ? this.drawing.addTerrain(listed) : 0);
  }

  /** Gives hexes that mark out what must be painted again. What an undo or a redo does, only the server knows. */
  work(action) {
    switch (action.do) {
      case "paint":
        return this.#paint(action);
      case "lay":
        return this.#lay(action);
      case "flow":
        return this.#setRiver(action.hexes, true);
      case "erase":
        if (action.what === "river") return this.#setRiver(action.hexes, false);
        return this.#setSides(action.hexes, action.what === "way", 0);
      default:
        this.regions.work(action);
        return action.table ? this.#put(action.table, action.id, action.fields, action.do === "add") : [];
    }
  }

  #paint({ terrain, runs }) {
    const { grid } = this;
    const code = this.codeOf(terrain);
    return runs.flatMap(([row, first, last]) => {
      const ends = [first, last].map((column) => [column, row]);
      if (!ends.every((hex) => grid.contains(hex))) return [];
      this.drawing.terrain.fill(code, grid.index(ends[0]), grid.index(ends[1]) + 1);
      return ends;
    });
  }

  #lay({ kind, hexes, secret_id }) {
    if (secret_id) return this.#put("secret", secret_id, { kind, hexes }, true);
    const isWay = WAYS.includes(kind);
    return this.#setSides(hexes, isWay, (isWay ? WAYS : BARRIERS).indexOf(kind));
  }

  /** Each link, as seen from each of its ends that is on the map. */
  #endsOf(hexes) {
    const { grid } = this;
    const ends = linksOf(hexes).flatMap(([from, to]) => {
      const side = sideTowards(grid, from, to);
      return [
        { index: grid.index(from), side, isStart: true },
        { index: grid.index(to), side: opposite(side), isStart: false },
      ];
    });
    return ends.filter(({ index }) => index >= 0);
  }

  #setSides(hexes, isWay, code) {
    const { ways, hasWay, barriers, hasBarrier } = this.drawing;
    const [layer, hasAny] = isWay ? [ways, hasWay] : [barriers, hasBarrier];
    for (const { index, side } of this.#endsOf(hexes)) {
      layer[6 * index + side] = code;
      hasAny[index] = layer.subarray(6 * index, 6 * index + 6).some(Boolean);
    }
    return hexes;
  }

  #setRiver(hexes, flows) {
    const { drawing, grid } = this;
    const { rivers } = drawing;
    for (const { index, side, isStart } of this.#endsOf(hexes)) {
      rivers[index] &= ~(1 << side);
      if (flows) rivers[index] |= HAS_RIVER | (isStart << side);
    }
    for (const hex of hexes) if (!drawing.inflows(hex).length && !drawing.outflows(hex).length) rivers[grid.index(hex)] = 0;
    const before = drawing.flow;
    drawing.measureFlow();
    const widened = [...drawing.flow].filter(([index, flow]) => before.get(index) !== flow);
    return [...hexes, ...widened.map(([index]) => grid.hexOfIndex(index))];
  }

  /** With no fields, it deletes. */
  #put(table, id, fields, isNew) {
    const [list, record] = [this.records[table], this.find(table, id)];
    const hexes = [record?.hex, fields?.hex].filter(Boolean);
    if (record && fields) Object.assign(record, fields);
    else if (record) list.splice(list.indexOf(record), 1);
    else if (isNew) list.push({ ...BLANK, id, ...fields });
    this.#shareRecords();
    return hexes;
  }

  #shareRecords() {
    const { drawing, records } = this;
    drawing.setPlaces(records.place);
    drawing.labels = records.label.map(({ name, hex }) => ({ text: name, hex }));
    drawing.secrets = records.secret;
  }
}
