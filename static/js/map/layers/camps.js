// Which camps are shown at a zoom, and where their words go.

import { Boxes, boxAround, grown } from "../boxes.js";

const BADGE_HEIGHT = 21;
const TAG_HEIGHT = 19;
const ROOM_BETWEEN_BADGES = 4;
const ROOM_BETWEEN_TAGS = 40;

/** One camp for each hex that is slept in, with its days as "3" or "3–5", and the turns that end there. */
export function campsOf(days) {
  const camps = new Map();
  for (const { number, turn, camp: hex, endsTurn, isAfloat, movable } of days) {
    const key = String(hex);
    if (!camps.has(key)) camps.set(key, { hex, isAfloat, numbers: [], turns: [] });
    camps.get(key).numbers.push(number);
    if (movable) camps.get(key).movableDay ??= number;
    if (endsTurn) camps.get(key).turns.push(turn);
  }
  return [...camps.values()].map((camp) => ({
    ...camp,
    text: asRanges(camp.numbers),
    tag:
      camp.turns.length > 1
        ? `Turns ${asRanges(camp.turns)} end`
        : camp.turns.length
          ? `Turn ${camp.turns[0]} ends`
          : "",
  }));
}

function asRanges(numbers) {
  const runs = [];
  for (const number of numbers) {
    if (runs.at(-1)?.[1] === number - 1) runs.at(-1)[1] = number;
    else runs.push([number, number]);
  }
  const words = runs.map(([first, last]) => (first === last ? `${first}` : `${first}–${last}`));
  return words.length > 3 ? `${words[0]} … ${words.at(-1)}` : words.join(", ");
}

/**
 * The camps that have room, each with its `box`, and its `tagBox` if there is room for that too. The last camp and
 * the ends of turns come first. `pins` and `line` are the boxes of the rest of the route.
 */
export function layOutCamps(camps, radius, pins, line) {
  const taken = new Boxes(pins);
  const tags = new Boxes();
  const shown = [];
  const add = (camp) => {
    const [x, y] = camp.point.map((units) => units * radius);
    const width = Math.max(BADGE_HEIGHT, 9 + 7 * camp.text.length);
    // At a stop, the badge stands beside the pin's head, and leaves the place in view.
    const centres = camp.atStop ? [1, -1].map((side) => [x + side * (16 + width / 2), y - 24]) : [[x, y]];
    const room = camp.atStop ? 0 : ROOM_BETWEEN_BADGES * (radius < 5 ? 3 : 1);
    const box = centres
      .map((centre) => boxAround(...centre, width, BADGE_HEIGHT))
      .find((spot) => !taken.hits(grown(spot, room)));
    if (!box) return;
    taken.add(box);
    shown.push({ camp, box });
  };
  const isMajor = (camp) => camp.tag || camp.atStop;
  [...camps.slice(-1), ...camps.slice(0, -1).filter(isMajor)].forEach(add);
  for (const item of shown) {
    if (!item.camp.tag) continue;
    const free = tagSpots(item, radius).filter(
      (spot) => !taken.hits(spot) && !tags.hits(grown(spot, ROOM_BETWEEN_TAGS)),
    );
    item.tagBox = free.find((spot) => !line.hits(spot)) ?? free[0];
    if (item.tagBox) for (const boxes of [taken, tags]) boxes.add(item.tagBox);
  }
  camps
    .slice(0, -1)
    .filter((camp) => !isMajor(camp))
    .forEach(add);
  return shown;
}

function tagSpots({ camp, box }, radius) {
  const width = 14 + 6.2 * camp.tag.length;
  const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  const across = (box.right - box.left + width) / 2 + 3;
  const down = (BADGE_HEIGHT + TAG_HEIGHT) / 2 + 3;
  const aside = width / 2 - 8;
  const offsets = [
    [across, 0],
    [-across, 0],
    [0, -down],
    [0, down],
    [aside, -down],
    [-aside, -down],
    [aside, down],
    [-aside, down],
  ];
  // Over a pin's head it reaches least far sideways, where a fitted view has little room.
  if (camp.atStop) offsets.unshift([camp.point[0] * radius - x, -down - 4]);
  return offsets.map(([dx, dy]) => boxAround(x + dx, y + dy, width, TAG_HEIGHT));
}
