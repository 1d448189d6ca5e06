// Keeps the GM's planner and desk up to date.
// A party's card leaves the desk while its orders are withdrawn. What the GM was replying comes back with it.

import { checkNow, follow } from "./feed/feed.js";
import { send } from "./planner.js";

const desk = document.querySelector(".desk");
const unsent = new Map();
const idOf = (element) => element.closest("details")?.id;

follow((changed) => {
  const isRedrawn = changed.has("maps") || changed.has("campaign");
  if (isRedrawn) document.querySelector("hex-map").reload();
  if (isRedrawn || changed.has("parties")) send("replan");
});

document.addEventListener("orders:changed", checkNow);
desk.addEventListener("htmx:beforeSend", ({ target: { dataset } }) => {
  if (dataset.more) document.getElementById("desk").dataset.source = dataset.more;
});
desk.addEventListener("input", ({ target }) => unsent.set(idOf(target), target.value));
desk.addEventListener("orders:done", ({ target }) => unsent.delete(idOf(target)));
desk.addEventListener("htmx:load", () => {
  for (const reply of desk.querySelectorAll("textarea")) {
    const text = unsent.get(idOf(reply));
    if (!text || text === reply.value) continue;
    reply.value = text;
    reply.closest("details").open = true;
  }
});
