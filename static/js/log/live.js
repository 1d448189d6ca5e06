// Keeps the log up to date, and leaves alone what is open, focused, typed or scrolled to.

import { follow } from "../feed/feed.js";
import { look } from "../feed/look.js";
import { csrfToken } from "../requests.js";
import { patch } from "../feed/patch.js";

const log = document.querySelector(".log");
const timeline = document.getElementById("timeline");
const panel = document.getElementById("screen-panel");
let markedRead;

/** Resolves once the log is up to date. */
export const refresh = follow(async (changed) => {
  show(await look(log.dataset.source));
  log.dispatchEvent(new CustomEvent("log:changed", { detail: changed }));
  markRead();
});

function show(fresh) {
  holdingTheScroll(() => {
    for (const part of [...fresh.body.children]) patch(document.getElementById(part.id), part, () => false);
  });
  htmx.process(timeline);
}

/** A reader who has scrolled into the timeline keeps their place. One at its top sees what is new come in. */
function holdingTheScroll(change) {
  const topOf = (element) => element.getBoundingClientRect().top;
  const rows = topOf(timeline) < topOf(panel) ? [...timeline.querySelectorAll(".logged-day, .note")] : [];
  const before = rows.map((row) => [row, topOf(row)]).filter(([, top]) => top >= topOf(panel));
  change();
  const [row, top] = before.find(([row]) => row.isConnected) ?? [];
  if (row) panel.scrollBy(0, topOf(row) - top);
}

function markRead() {
  const since = timeline.dataset.newest;
  if (!log.dataset.read || !since || since === markedRead || document.hidden) return;
  markedRead = since;
  const headers = { "HX-Request": "true", "X-CSRFToken": csrfToken() };
  const request = { method: "POST", headers, body: new URLSearchParams({ since }), keepalive: true };
  fetch(log.dataset.read, request).catch(() => (markedRead = null));
}

document.addEventListener("visibilitychange", markRead);
markRead();
