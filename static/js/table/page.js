// Sends the table's moves one at a time, in order, and follows those of other people.

import "../map/hex-map.js";
import { follow } from "../feed/feed.js";
import { look, parse } from "../feed/look.js";
import { element } from "../map/dom.js";
import { SIDES, sameHex } from "../map/grid.js";
import { Board } from "./board.js";

const DOUBLE_TAP_MS = 400;

const map = document.querySelector("hex-map");
const [panel, headline, mover] = ["panel", "headline", "mover"].map((id) => document.getElementById(id));
const board = new Board(map);
const queue = [];
let scene = readScene();
let lastPress = {};
let following;
let movesSent = 0;
let shownPanel;

function readScene() {
  return JSON.parse(document.getElementById("scene").textContent);
}

/** Where a lost party really is shows only while the GM has that part open, since the screen may be shared. */
function draw() {
  board.show(scene, JSON.parse(panel.querySelector("details[open] #lost")?.textContent ?? "[]"));
}

/** Where the party will stand once the steps that are waiting have been taken. */
const heading = () => queue.findLast((move) => move.to)?.to ?? scene.here;

async function send(move) {
  // Until an undo is answered, nobody knows which hex a step would start from.
  if (move.to && queue.some((waiting) => waiting.do === "undo")) return;
  clearTimeout(following);
  if (!mover.dataset.url || queue.push(move) > 1) return;
  while (queue.length) {
    const [next] = queue;
    const before = scene;
    movesSent++;
    const values = { ...next, to: String(next.to ?? "") };
    // site.js reports a failure.
    await htmx.ajax("POST", mover.dataset.url, { source: mover, target: panel, values }).catch(() => {});
    // The moves behind one that failed were chosen for a party that would be somewhere else.
    const hasFailed = scene === before || panel.querySelector(".refusal") || (next.to && !sameHex(next.to, scene.here));
    queue.splice(0, hasFailed ? queue.length : 1);
  }
}

map.addEventListener("map:pick", ({ detail: { hex } }) => {
  if (SIDES.some((side) => sameHex(hex, map.grid.neighbour(heading(), side)))) {
    send({ do: "step", to: hex });
  } else if (!sameHex(hex, heading())) {
    headline.replaceChildren(element("span", { class: "shown" }, "Pick a hex next to the party."));
  }
});

panel.addEventListener("click", async ({ target, timeStamp }) => {
  const button = target.closest("[data-do]");
  if (!button || (button.ariaDisabled && !queue.length)) return;
  if (button.id === lastPress.id && timeStamp - lastPress.timeStamp < DOUBLE_TAP_MS) return;
  lastPress = { id: button.id, timeStamp };
  const { do: action, side } = button.dataset;
  if (side && !map.grid) await map.ready;
  send({ do: action, to: side && map.grid.neighbour(heading(), Number(side)) });
});

panel.addEventListener("toggle", () => map.grid && draw(), { capture: true });

panel.addEventListener("change", ({ target }) => {
  const chosen = [...panel.querySelectorAll(".travel-mode select")].map(({ name, value }) => [name, value]);
  if (target.closest(".travel-mode")) send({ do: "mode", ...Object.fromEntries(chosen) });
  else send({ do: "rest", rest_every: target.value });
});

function announce() {
  const wanted = panel.querySelector(".refusal") ? ".refusal" : "[data-headline], [data-spoken]";
  const lines = [...panel.querySelectorAll(wanted)];
  const classOf = (line) => ("spoken" in line.dataset ? "" : line.matches(".found") ? "shown found" : "shown");
  headline.replaceChildren(...lines.map((line) => element("span", { class: classOf(line) }, `${line.textContent} `)));
}

panel.addEventListener("htmx:afterSwap", async () => {
  const shown = (scene = readScene());
  announce();
  if (map.grid) draw();
  await map.reload();
  if (shown !== scene) return;
  // Again, since a GM may have put the party on another map.
  draw();
  // The map keeps still for long enough that a second tap lands where it was aimed.
  following = setTimeout(() => queue.length || board.follow(), DOUBLE_TAP_MS);
});

panel.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap) return;
  const { body } = parse(detail.serverResponse);
  body.querySelector(".refusal")?.remove();
  shownPanel = body.innerHTML;
});

follow(async (changed) => {
  if (queue.length) return false;
  const quietSince = movesSent;
  const fresh = (await look(panel.dataset.source)).body.innerHTML;
  // An answer that overlaps one of this page's own moves may be older than it.
  if (movesSent !== quietSince) return false;
  if (fresh !== shownPanel) htmx.swap(panel, fresh, { swapStyle: "innerHTML" });
  else if (changed.has("ground")) map.reload();
  shownPanel = fresh;
});

map.ready.then(() => draw());
