// Keeps the log up to date, and leaves alone what is open, focused, typed or scrolled to.

import { keepUp } from "../polling.js";
import { patch } from "../sheets/patch.js";

const POLL_MS = 2000;
const HEADERS = { "HX-Request": "true", ...JSON.parse(document.body.getAttribute("hx-headers") ?? "{}") };

const log = document.querySelector(".log");
const timeline = document.getElementById("timeline");
const cutOff = document.getElementById("cut-off");
let markedRead;

/** Resolves once the log is up to date. */
export const refresh = keepUp(POLL_MS, poll, sayWhyStopped);

async function poll(look) {
  const fresh = await look(`${log.dataset.poll}&token=${timeline.dataset.token}`);
  if (fresh) show(fresh);
  if (cutOff.hidden) markRead();
}

function sayWhyStopped({ isLoggedOut }) {
  cutOff.hidden = false;
  cutOff.textContent = isLoggedOut
    ? "You have been logged out, so this page is no longer kept up to date."
    : "This log is no longer open to you, so it is not kept up to date.";
}

function show(fresh) {
  for (const { parentElement } of timeline.querySelectorAll("details[open]")) {
    fresh.getElementById(parentElement.id)?.querySelector("details").setAttribute("open", "");
  }
  holdingTheScroll(() => {
    for (const part of [...fresh.body.children]) patch(document.getElementById(part.id), part, () => false);
  });
  htmx.process(timeline);
  log.dispatchEvent(new Event("log:changed"));
}

/** A reader who has scrolled into the timeline keeps their place. One at its top sees what is new come in. */
function holdingTheScroll(change) {
  const topOf = (element) => element.getBoundingClientRect().top;
  const rows = topOf(timeline) < 0 ? [...timeline.querySelectorAll(".logged-day, .note")] : [];
  const before = rows.map((row) => [row, topOf(row)]).filter(([, top]) => top >= 0);
  change();
  const [row, top] = before.find(([row]) => row.isConnected) ?? [];
  if (row) scrollBy(0, topOf(row) - top);
}

function markRead() {
  const since = timeline.dataset.newest;
  if (!log.dataset.read || !since || since === markedRead || document.hidden) return;
  markedRead = since;
  const request = { method: "POST", headers: HEADERS, body: new URLSearchParams({ since }), keepalive: true };
  fetch(log.dataset.read, request).catch(() => (markedRead = null));
}

markRead();
