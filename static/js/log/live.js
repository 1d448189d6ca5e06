// Keeps the log up to date, and leaves alone what is open, focused, typed or scrolled to.

import { patch } from "../sheets/patch.js";

const EVERY = 2000;
const PATIENCE = 15000;
// With this header, a lapsed log-in is answered by a header too, and not by the log-in page.
const HEADERS = { "HX-Request": "true", ...JSON.parse(document.body.getAttribute("hx-headers") ?? "{}") };

const log = document.querySelector(".log");
const timeline = document.getElementById("timeline");
let timer, markedRead;
let isCutOff = false;
let queue = Promise.resolve();

/** Resolves once the log is up to date. Polls run one after another, so an older answer never replaces a newer. */
export function refresh() {
  return (queue = queue.then(async () => {
    clearTimeout(timer);
    if (isCutOff || document.hidden) return;
    timer = setTimeout(refresh, EVERY);
    // A server that is away for a moment is simply asked again.
    await poll().catch(() => {});
  }));
}

async function poll() {
  const options = { headers: HEADERS, signal: AbortSignal.timeout(PATIENCE) };
  const response = await fetch(`${log.dataset.poll}&token=${timeline.dataset.token}`, options);
  if (response.headers.has("HX-Redirect")) cutOff("You have been logged out, so this page is no longer kept up to date.");
  else if ([403, 404].includes(response.status)) cutOff("This log is no longer open to you, so it is not kept up to date.");
  else if (response.status === 200) show(new DOMParser().parseFromString(await response.text(), "text/html"));
  if (!isCutOff) markRead();
}

function cutOff(why) {
  isCutOff = true;
  Object.assign(document.getElementById("cut-off"), { hidden: false, textContent: why });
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

document.addEventListener("visibilitychange", refresh);
timer = setTimeout(refresh, EVERY);
markRead();
