// Sends the table's moves one at a time, in order.

import { sameHex } from "../map/grid.js";
import { readScene } from "./board.js";

export const DOUBLE_TAP_MS = 400;

const map = document.querySelector("hex-map");
const [day, mover] = ["day", "mover"].map((id) => document.getElementById(id));
const queue = [];
let lastPress = {};
let sent = 0;
let rollsShown;

export const isMoving = () => queue.length > 0;
export const movesSent = () => sent;

/** Where the party believes that it will stand, once the steps that are waiting have been taken. */
const heading = () => queue.findLast((move) => move.to)?.to ?? readScene().believed;

export async function send(move) {
  // Until an undo is answered, nobody knows which hex a step would start from.
  if (move.to && queue.some((waiting) => waiting.do === "undo")) return;
  if (queue.push(move) > 1) return;
  while (queue.length) {
    const [next] = queue;
    const before = document.getElementById("scene");
    sent++;
    const values = { ...next, to: String(next.to ?? "") };
    // site.js reports a failure.
    await htmx.ajax("POST", mover.dataset.url, { source: mover, target: day, values }).catch(() => {});
    // The moves behind one that failed were chosen for a party that would be somewhere else.
    const hasFailed = before.isConnected || day.querySelector("#refusal") || (next.to && !sameHex(next.to, readScene().believed));
    queue.splice(0, hasFailed ? queue.length : 1);
  }
}

async function press(button) {
  if (button.ariaDisabled && !queue.length) return;
  const { do: action, side } = button.dataset;
  if (side && !map.grid) await map.ready;
  // A move that overtook the GM's own change to a roll would be refused as out of date.
  await rollsShown;
  send({ do: action, to: side && map.grid.neighbour(heading(), Number(side)) });
}

document.addEventListener("roll:changing", ({ detail }) => {
  rollsShown = detail.shown;
});

document.getElementById("moves").addEventListener("click", ({ target, timeStamp }) => {
  const button = target.closest("[data-do]");
  if (!button || (button.id === lastPress.id && timeStamp - lastPress.timeStamp < DOUBLE_TAP_MS)) return;
  lastPress = { id: button.id, timeStamp };
  press(button);
});

document.addEventListener("keydown", ({ key, target, repeat, ctrlKey, metaKey, altKey }) => {
  if (repeat || ctrlKey || metaKey || altKey || target.closest("input, textarea, select, dialog")) return;
  const button = [...document.querySelectorAll(".table [aria-keyshortcuts]")].find((one) => one.getAttribute("aria-keyshortcuts") === key?.toUpperCase());
  if (button?.dataset.do) press(button);
  else if (button && !button.hidden) button.click();
});

day.addEventListener("change", ({ target }) => {
  const chosen = [...day.querySelectorAll(".travel-mode select")].map(({ name, value }) => [name, value]);
  if (target.closest(".travel-mode")) send({ do: "mode", ...Object.fromEntries(chosen) });
  else if (target.id === "rest-every") send({ do: "rest", rest_every: target.value });
  else if (target.dataset.item) send({ do: "supply", item: target.dataset.item, count: target.value });
});
