// Fetches the party's reach once the plan is on the page, and shades it on the map.

import { ask, quiet } from "../requests.js";

const SLOW_MS = 200;

let shown = {};
let latest = null;

/** Without a `url`, there is none to show. While only the goal changes, the url and what is shown stay the same. */
export async function showReach(map, url) {
  const panel = document.getElementById("reach-answer");
  const choice = document.getElementById("reach").value;
  const request = (latest = Symbol());
  const say = (words) => panel.replaceChildren(Object.assign(document.createElement("p"), { textContent: words }));
  const isNewChoice = choice !== shown.choice && (shown.panel || !document.querySelector(".itinerary"));
  if (url !== shown.url || panel !== shown.panel) {
    shown = { url, panel, choice };
    panel.replaceChildren();
    map.showReach(null);
  } else if (shown.html) await quiet();
  if (!url || request !== latest) return;
  setTimeout(() => request === latest && !panel.hasChildNodes() && say("Working it out…"), SLOW_MS);
  try {
    const html = await (await ask(url)).text();
    if (request !== latest || html === shown.html) return;
    panel.innerHTML = shown.html = html;
    map.showReach(JSON.parse(document.getElementById("reach-area")?.textContent ?? null), { fit: isNewChoice });
  } catch (error) {
    if (request !== latest) return;
    shown.html = null;
    say(error.message);
    map.showReach(null);
  }
}
