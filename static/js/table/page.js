// Joins the table's map to its panel, and follows what other people do.

import "../map/hex-map.js";
import { follow } from "../feed/feed.js";
import { look, parse } from "../feed/look.js";
import { element } from "../map/dom.js";
import { sameHex } from "../map/grid.js";
import { raiseSheet } from "../screen.js";
import { Board, readScene } from "./board.js";
import { lookAtParty } from "./looking.js";
import { DOUBLE_TAP_MS, isMoving, movesSent } from "./moves.js";
import "./note.js";
import { offerPointing } from "./pointing.js";

const map = document.querySelector("hex-map");
const [day, headline] = ["day", "headline"].map((id) => document.getElementById(id));
const board = new Board(map, 13);
// A GM points at what is in their view already.
const isWatching = !document.getElementById("point");
const unfolded = new Set();
let scene = readScene();
let following;
let shownPanel;

function announce() {
  const lines = [...day.querySelectorAll(day.querySelector("#refusal") ? "#refusal" : "[data-headline], [data-spoken]")];
  const classOf = (line) => ("spoken" in line.dataset ? "" : line.matches(".found") ? "shown found" : "shown");
  const wordsOf = (line) => (line.querySelector(".prose") ?? line).textContent;
  headline.replaceChildren(...lines.map((line) => element("span", { class: classOf(line) }, `${wordsOf(line)} `)));
}

function showEncounter() {
  day.querySelector(".encounter.waits")?.scrollIntoView({ block: "nearest" });
}

day.addEventListener("toggle", ({ target }) => unfolded[target.open ? "add" : "delete"](target.id), { capture: true });

// Ahead of the swap, so that the focus can go back to a field in a part that was open.
day.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap || detail.target !== day) return;
  const { body } = parse(detail.serverResponse);
  shownPanel = gistOf(body);
  detail.serverResponse = asItWasFolded(body);
});

/** Without what differs between two drawings of one state, so that catching up does not wipe a refusal. */
function gistOf(body) {
  const copy = body.cloneNode(true);
  for (const passing of copy.querySelectorAll("#refusal, [name=once]")) passing.remove();
  return copy.innerHTML;
}

function asItWasFolded(body) {
  for (const part of body.querySelectorAll("details[id]")) part.open ||= unfolded.has(part.id);
  return body.innerHTML;
}

day.addEventListener("htmx:afterSwap", async ({ target }) => {
  if (target !== day) return;
  const [before, shown] = [scene, readScene()];
  scene = shown;
  // A GM's cards and drawing are those of one map.
  if (shown.map !== before.map) return location.reload();
  const hasMoved = !sameHex(shown.here, before.here);
  announce();
  offerPointing();
  if (hasMoved) lookAtParty();
  // On a narrow screen this column does not scroll by itself, and the headline has the news.
  if (hasMoved || day.querySelector("#refusal")) day.scrollTo(0, 0);
  if (shown.encounter !== before.encounter && day.scrollHeight > day.clientHeight) showEncounter();
  if (map.grid) board.show(shown);
  if (map.grid && isWatching && String(shown.pointer) !== String(before.pointer)) board.frame();
  await map.reload();
  if (shown !== scene) return;
  // Again, since a GM may have put the party on another map.
  board.show(shown);
  if (!hasMoved) return;
  clearTimeout(following);
  following = setTimeout(() => isMoving() || board.follow(), DOUBLE_TAP_MS);
});

document.addEventListener("click", ({ target }) => {
  if (target.id !== "to-encounter") return;
  raiseSheet();
  day.querySelector(".encounter.waits textarea").focus();
  showEncounter();
});

const isCounting = () => day.querySelector("[data-item]:focus")?.value !== day.querySelector("[data-item]:focus")?.defaultValue;

follow(async (changed) => {
  if (isMoving()) return false;
  const quietSince = movesSent();
  const { body } = await look(day.dataset.source);
  // An answer that overlaps one of this page's own moves may be older than it.
  if (movesSent() !== quietSince || isCounting()) return false;
  const before = shownPanel;
  shownPanel = gistOf(body);
  if (shownPanel !== before) htmx.swap(day, asItWasFolded(body), { swapStyle: "innerHTML" });
  else if (changed.has("ground") || changed.has("maps")) map.reload();
});

offerPointing();
map.ready.then(() => board.show(scene));
