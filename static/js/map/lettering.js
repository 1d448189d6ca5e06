// Where places' icons and names and the free labels go at one zoom. The whole map is laid out at once, so that
// nothing shifts on a pan or is cut at a tile's edge.

import { ART, sizeOf } from "./art.js";
import { Boxes, boxAround, grown, overlap } from "./boxes.js";
import { newContext } from "./dom.js";
import { NOTE_SIZE, iconName, isBareNote, rankOf, standingOf } from "./tiles/place-icons.js";

const SERIF = '"Iowan Old Style", "Palatino Linotype", Palatino, Georgia, "Liberation Serif", serif';
const LONGEST_TEXT = 48;
const MEASURED_AT = 20;
const LABEL_SPACING = 0.16;
// Free labels are laid out after the places up to `labelRank`, and before the lesser ones.
const { labelRank, noteDrop, smallestIcon } = ART.figures;

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export const fontOf = (style, size) => `${style} ${size}px ${SERIF}`;

const ruler = newContext(1);
// The editor letters the map afresh after each undo and each change to a place, with much the same names.
const measures = new Map();

function measured(whole, style) {
  const key = `${style} ${whole}`;
  if (!measures.has(key)) {
    const letters = [...whole.replace(/\s+/g, " ").trim()];
    const text = letters.length > LONGEST_TEXT ? `${letters.slice(0, LONGEST_TEXT - 1).join("")}…` : letters.join("");
    ruler.font = fontOf(style, MEASURED_AT);
    measures.set(key, { text, style, ems: ruler.measureText(text).width / MEASURED_AT });
  }
  return measures.get(key);
}

export class Lettering {
  #grid;
  #places;
  #notes;
  #labels;

  constructor(drawing) {
    this.#grid = drawing.grid;
    this.#notes = drawing.places.filter(isBareNote);
    this.#places = drawing.places
      .filter((place) => !isBareNote(place))
      .map(({ name, hex, kind, secret, cleared }) => {
        const icon = iconName(kind);
        const rank = rankOf(icon);
        return {
          hex,
          icon,
          rank,
          secret,
          cleared,
          name: measured(name, icon === "rumour" ? "italic" : standingOf(rank).isBold ? "bold" : "normal"),
        };
      })
      .sort((one, other) => one.rank - other.rank || !one.name.text - !other.name.text);
    this.#labels = drawing.labels.map(({ text, hex }) => ({
      hex,
      name: measured(text, "italic"),
      onWater: drawing.terrainAt(hex)?.water,
    }));
  }

  /**
   * Boxes that each carry an `icon` or a `text`, in the map's pixels. Names keep off `route.markers`, and off
   * `route.line` if they can; the places at `route.stops` come first.
   */
  layOut(radius, route) {
    const sheet = { radius, taken: new Boxes(), markers: new Boxes(route.markers), line: new Boxes(route.line) };
    const stops = new Set(route.stops.map((hex) => this.#grid.index(hex)));
    const groups = [[], [], []];
    for (const place of this.#places) {
      groups[stops.has(this.#grid.index(place.hex)) ? 0 : place.rank <= labelRank ? 1 : 2].push(place);
    }
    const addIcons = (places) => places.map((place) => this.#addIcon(sheet, place)).filter(Boolean);
    // With room to spare, every place keeps its icon. Without, a greater place's name may take a lesser one's spot.
    const icons = radius >= 7 ? groups.map(addIcons) : [];
    groups.forEach((places, group) => {
      if (group === 2) for (const label of this.#labels) this.#addLabel(sheet, label);
      if (icons[group]) for (const icon of icons[group]) addName(sheet, icon, group === 0);
      else for (const place of places) for (const icon of addIcons([place])) addName(sheet, icon, group === 0);
    });
    if (radius >= ART.fromRadius.notes) for (const place of this.#notes) this.#addNote(sheet, place);
    return sheet.taken;
  }

  #addNote({ radius, taken }, place) {
    const [x, y] = this.#grid.point(place.hex).map((units) => units * radius);
    const low = y + noteDrop * radius;
    const box = { ...boxAround(x, low, NOTE_SIZE), icon: "other", x, y: low, size: NOTE_SIZE, place };
    if (!taken.hits(box)) taken.add(box);
  }

  #addIcon({ radius, taken }, place) {
    const { icon, rank, secret, cleared, hex } = place;
    const [x, y] = this.#grid.point(hex).map((units) => units * radius);
    const standing = standingOf(rank);
    const isFar = radius < ART.fromRadius.icons;
    const isDot = isFar && icon !== "rumour";
    const size = isDot ? standing.dot : Math.max(smallestIcon, sizeOf("icon", radius) * standing.icon);
    const box = { ...boxAround(x, y, size * 0.8), icon, secret, cleared, x, y, size, place };
    if (taken.hits(grown(box, isFar ? 4 : -0.15 * size))) return null;
    taken.add(box);
    return box;
  }

  #addLabel({ radius, taken, markers, line }, { hex, name, onWater }) {
    if (!name.text) return;
    const size = Math.round(sizeOf("label", radius));
    const spacing = LABEL_SPACING * size;
    const width = name.ems * size + spacing * name.text.length;
    const [x, y] = this.#grid.point(hex).map((units) => units * radius);
    const spots = [0, -1, 1, -2, 2].map((lines) => boxAround(x, y + lines * size, width, size));
    const free = spots.filter((spot) => !taken.hits(grown(spot, 5)) && !markers.hits(spot));
    const spot = free.find((candidate) => !line.hits(candidate)) ?? free[0];
    const [colour, halo] = onWater ? ["waterText", "waterHalo"] : ["landText", "softHalo"];
    if (spot) taken.add({ ...spot, ...name, size, spacing, colour, halo });
  }
}

function addName({ radius, taken, markers, line }, { place, x, y, size: iconSize }, isStop) {
  const { name, rank, secret } = place;
  if (!name.text || (!isStop && !standingOf(rank).isBold && radius < ART.fromRadius.icons)) return;
  const size = Math.round(sizeOf("name", radius) + standingOf(rank).name);
  const width = name.ems * size;
  const elbowRoom = isStop ? 0 : clamp(56 / radius - 7, 0, 26);
  const spotsAt = (gap) => {
    const [across, down] = [gap + width / 2 + 2, gap + size / 2];
    const offsets = [
      [0, down],
      [across, 0],
      [-across, 0],
      [0, -down],
      [width / 2, down],
      [-width / 2, down],
    ];
    return offsets.map(([dx, dy]) => boxAround(x + dx, y + dy, width, size));
  };
  const isFree = (spot) =>
    !markers.hits(spot) &&
    !taken
      .within(grown(spot, elbowRoom + 1))
      .some((other) => other.place !== place && (other.text || overlap(other, spot)));
  // The farther spots clear a camp that stands on the place.
  const spots = [
    ...spotsAt(iconSize * 0.45 + 1),
    ...(markers.hits(boxAround(x, y, 24)) ? spotsAt(Math.max(14, iconSize * 0.6)) : []),
  ];
  const spot = spots.find((candidate) => !line.hits(candidate) && isFree(candidate)) ?? spots.find(isFree);
  if (spot) taken.add({ ...spot, ...name, size, spacing: 0, colour: secret ? "secret" : "text", halo: "halo" });
}
