// Keeps the GM's planner and desk up to date.

import { checkNow, follow } from "../feed/feed.js";
import { send } from "./planner.js";

const desk = document.querySelector(".desk");

follow((changed) => {
  const isRedrawn = changed.has("maps") || changed.has("campaign");
  if (isRedrawn) document.querySelector("hex-map").reload();
  if (isRedrawn || changed.has("parties")) send("replan");
});

document.addEventListener("orders:changed", checkNow);
desk.addEventListener("htmx:beforeSend", ({ target: { dataset } }) => {
  if (dataset.more) document.getElementById("desk").dataset.source = dataset.more;
});
