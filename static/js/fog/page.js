// Joins the map to the fog page's tools. A change shows at once, and the outbox saves it.

import "../map/hex-map.js";
import { Stroke, area, foreseen } from "./changes.js";
import { Outbox } from "./outbox.js";

const byId = (id) => document.getElementById(id);
const map = document.querySelector("hex-map");
const { groundUrl, maxStroke, csrf } = document.querySelector("main").dataset;
const { effect, tool, size } = byId("tools").elements;
const outbox = new Outbox(groundUrl, csrf, showOutcome);

let saved = null;
let stroke = null;
let corner = null;

function showSight() {
  if (saved && map.sight) map.sight = foreseen(saved, stroke ? [...outbox.changes, stroke] : outbox.changes);
}

function showOutcome({ change, said, sight }) {
  const { failure, changes } = outbox;
  if (sight) {
    saved = sight;
    htmx.trigger(document.body, "fog:changed");
  }
  showSight();
  const progress = changes.length ? "Saving…" : sight ? `Saved. ${said}` : said;
  byId("status").textContent = failure ? "" : change && !sight ? `Not saved. ${said}` : progress;
  if (change?.output) {
    change.output.value = said;
    change.output.className = sight ? "notice" : "refusal";
  }
  byId("unsaved").hidden = !failure;
  const which = changes.length === 1 ? "Your last change is" : `Your last ${changes.length} changes are`;
  byId("unsaved").querySelector("p").textContent = failure ? `${which} not saved. ${failure}` : "";
}

function setCorner(hex) {
  corner = hex;
  map.light(hex && [hex]);
}

function chooseTool() {
  setCorner(null);
  size.hidden = tool.value !== "brush";
  map.brush = size.hidden ? null : Number(size.value);
  byId("status").textContent = byId("tools").querySelector("[name=tool]:checked").dataset.hint;
}

function paint(hexes) {
  for (const hex of hexes) {
    if (stroke?.length >= maxStroke) endStroke(true);
    (stroke ??= new Stroke(map.grid, effect.value, Number(size.value))).add(hex);
  }
  showSight();
}

function endStroke(isKept) {
  const ended = stroke;
  stroke = null;
  if (ended && isKept) outbox.add(ended);
  else showSight();
}

const PICKS = {
  move(hex) {
    for (const field of [byId("centre"), byId("id_at")]) field.value = map.label(hex);
  },
  brush(hex) {
    paint([hex]);
    endStroke(true);
  },
  area(hex) {
    if (corner) outbox.add(area(map.grid, effect.value, [corner, hex]));
    else byId("status").textContent = "Now pick the opposite corner";
    setCorner(corner ? null : hex);
  },
};

function listenToTools() {
  const circle = byId("circle");
  const output = circle.querySelector("output");
  byId("tools").addEventListener("change", chooseTool);
  map.addEventListener("map:paint", ({ detail }) => paint(detail.hexes));
  map.addEventListener("map:paint-end", ({ detail }) => endStroke(detail.isKept));
  map.addEventListener("map:pick", ({ detail }) => PICKS[tool.value](detail.hex));
  map.addEventListener("keydown", ({ key }) => key === "Escape" && corner && chooseTool());
  byId("retry").addEventListener("click", () => outbox.retry());
  byId("discard").addEventListener("click", () => outbox.discard());
  circle.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = Object.fromEntries(new FormData(circle));
    outbox.add({ output, fields: { ...typed, shape: "circle", action: event.submitter.value } });
  });
  circle.addEventListener("click", ({ target: { dataset, value } }) => {
    if (dataset.ask && confirm(dataset.ask)) outbox.add({ output, fields: { shape: "all", action: value } });
  });
  byId("rumour").addEventListener("fog:redraw", () => byId("rumour").reset());
  chooseTool();
}

byId("tools").addEventListener("submit", (event) => event.preventDefault());

byId("secrets").addEventListener("click", ({ target }) => {
  if (!target.dataset.hexes) return;
  const numbers = target.dataset.hexes.trim().split(" ");
  map.find(numbers.map((number) => number.split(",").map(Number)));
  map.scrollIntoView({ block: "nearest" });
});

byId("history").addEventListener("htmx:confirm", (event) => byId("history").open || event.preventDefault());

document.body.addEventListener("fog:redraw", async () => {
  await map.reload();
  showSight();
});

const parties = JSON.parse(byId("banners").textContent);
map.showRoute({ parties });
if (tool) listenToTools();
await map.ready;
saved ??= map.sight.slice();
if (parties.length === 1) map.find([parties[0].hex]);
map.light(null);
