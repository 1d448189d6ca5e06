// Variation that looks random but is the same on every tile, zoom and visit.

/** A number from 0 up to 1, fixed by three integers. */
export function chance(first, second, third = 0) {
  let bits = Math.imul(first, 0x27d4eb2d) ^ Math.imul(second, 0x165667b1) ^ Math.imul(third + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 8) / 2 ** 24;
}

/** The same, from -1 up to 1. */
export const wobble = (first, second, third) => 2 * chance(first, second, third) - 1;
