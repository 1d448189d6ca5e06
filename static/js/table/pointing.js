// The GM's buttons for pointing at the hex that was last picked.

import { sameHex } from "../map/grid.js";
import { readScene } from "./board.js";
import { send } from "./moves.js";

const map = document.querySelector("hex-map");
const [point, unpoint] = ["point", "unpoint"].map((id) => document.getElementById(id));
let picked = null;

export function offerPointing(hex = picked) {
  if (!point) return;
  const { pointer } = readScene();
  picked = hex;
  point.hidden = !hex || Boolean(pointer && sameHex(hex, pointer));
  point.textContent = hex ? `Point at ${map.label(hex)}` : "";
  unpoint.hidden = !pointer;
}

point?.addEventListener("click", () => send({ do: "point", at: String(picked) }));
unpoint?.addEventListener("click", () => send({ do: "unpoint" }));
