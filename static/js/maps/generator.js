import "../map/hex-map.js";
import { inOrder } from "../in-order.js";

const ask = inOrder("choices", { followers: [".keep"], hangsUp: true });
ask();
