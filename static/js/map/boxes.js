// Rectangles that can be found by where they lie. A box is {left, top, right, bottom}, in pixels.

const BUCKET_SIZE = 64;

export const boxAround = (x, y, width, height = width) => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

export const grown = ({ left, top, right, bottom }, margin) => ({
  left: left - margin,
  top: top - margin,
  right: right + margin,
  bottom: bottom + margin,
});

export const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

export class Boxes {
  #buckets = new Map();

  constructor(boxes = []) {
    for (const box of boxes) this.add(box);
  }

  add(box) {
    for (const key of bucketsUnder(box)) {
      if (!this.#buckets.has(key)) this.#buckets.set(key, []);
      this.#buckets.get(key).push(box);
    }
  }

  hits(box) {
    return bucketsUnder(box).some((key) => this.#buckets.get(key)?.some((other) => overlap(box, other)));
  }

  within(box) {
    const near = bucketsUnder(box).flatMap((key) => this.#buckets.get(key) ?? []);
    return [...new Set(near)].filter((other) => overlap(box, other));
  }
}

function bucketsUnder({ left, top, right, bottom }) {
  const keys = [];
  for (let row = Math.floor(top / BUCKET_SIZE); row * BUCKET_SIZE <= bottom; row++) {
    // Buckets that share a key cost a few more overlap tests, and nothing else.
    for (let column = Math.floor(left / BUCKET_SIZE); column * BUCKET_SIZE <= right; column++)
      keys.push((row * 8191 + column) | 0);
  }
  return keys;
}
