// Keeps the GM's planner up to date.

import { follow } from "../feed/feed.js";
import { send } from "./planner.js";

follow((changed) => {
  const isRedrawn = changed.has("maps") || changed.has("campaign");
  if (isRedrawn) document.querySelector("hex-map").reload();
  if (isRedrawn || changed.has("parties")) send("replan");
});
