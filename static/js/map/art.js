// The art and the sizes that this map shares with the printed ones, from planner/data/art/look.js.

import ART from "../../art/look.js";

export { ART };

export function sizeOf(name, x) {
  const { base = 0, times = 1, power = 1, over = 1, least = 0, most = Infinity } = ART.sizes[name];
  return Math.min(Math.max(base + (times * x ** power) / over, least), most);
}
