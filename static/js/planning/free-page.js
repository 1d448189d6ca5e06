// Keeps a campaign's planner for typed-in travellers up to date.

import { follow } from "../feed/feed.js";
import { send } from "./planner.js";

follow((changed) => {
  const isRedrawn = ["maps", "ground", "campaign"].some((topic) => changed.has(topic));
  if (isRedrawn) document.querySelector("hex-map").reload();
  if (isRedrawn || changed.has("parties")) send("replan");
});
