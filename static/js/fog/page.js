// Joins the map to the fog page's tools. A change shows at once, and the outbox saves it.

import "../map/hex-map.js";
import "../undo-keys.js";
import { Outbox } from "../editor/outbox.js";
import { byId, notSaved, offerRetry, say, showOutbox, whyRefused } from "../editor/status.js";
import { follow } from "../feed/feed.js";
import { showCard } from "../hexes/card.js";
import { raiseSheet, showCardsInPanel } from "../screen.js";
import { Stroke } from "./changes.js";
import { Veil } from "./veil.js";

const CARD_ROOM = 160;

const map = document.querySelector("hex-map");
const page = document.querySelector("main").dataset;
const { effect, tool, size } = byId("tools").elements;
const outbox = new Outbox(page, showOutcome);
const veil = new Veil(map, page.standingUrl, () => [...outbox.requests.map(({ action }) => action), ...(stroke ? [stroke] : [])]);

let stroke = null;
let corner = null;

/** `output` is the id of a place near the button, where the answer is shown too. */
function send(url, fields, output) {
  outbox.add({ url, fields, output });
}

const typedIn = (form) => Object.fromEntries(new FormData(form));
const changeGround = (fields, output) => send(page.groundUrl, fields, output);

const showButtons = () => showOutbox(outbox, tool && veil.standing);

function showOutcome({ action, answer, refusal, said = "" }) {
  if (answer) veil.take(answer);
  else veil.show();
  if (action) htmx.trigger(document.body, "fog:changed");
  showButtons();
  const progress = outbox.failure ? notSaved(outbox) : outbox.requests.length && "Saving…";
  say(byId("status"), refusal ? whyRefused({ action, refusal }) : progress || (answer ? `Saved. ${answer.said}` : said));
  if (action) showBeside(action, answer?.said ?? refusal, Boolean(answer));
}

function showBeside({ output, fields }, text, isSaved) {
  for (const other of document.querySelectorAll("output.notice")) other.value = "";
  if (!output) return;
  Object.assign(byId(output), { value: text, className: isSaved ? "notice" : "refusal" });
  const { form } = byId(output);
  // The next rumour may be half typed by now.
  if (isSaved && form?.id === "rumour" && form.elements.name.value === fields.name) {
    for (const field of form.querySelectorAll("input")) field.value = "";
  }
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
    if (stroke?.length >= page.maxStroke) endStroke(true);
    (stroke ??= new Stroke(map.grid, effect.value, Number(size.value))).add(hex);
  }
  veil.show();
}

function endStroke(isKept) {
  const ended = stroke;
  stroke = null;
  if (ended && isKept) changeGround(ended.fields);
  else veil.show();
}

const PICKS = {
  look(hex) {
    const fields = [...document.querySelectorAll("#centre, #id_at")];
    for (const field of fields) field.value = map.label(hex);
    // A card would push away the form that the hex was picked for.
    if (!fields.some((field) => field.closest("details").open)) showCard(hex);
  },
  brush(hex) {
    paint([hex]);
    endStroke(true);
  },
  area(hex) {
    if (corner) changeGround({ action: effect.value, shape: "area", hexes: `${corner} ${hex}` });
    else byId("status").textContent = "Now pick the opposite corner";
    setCorner(corner ? null : hex);
  },
};

function listenToTools() {
  const circle = byId("circle");
  byId("tools").addEventListener("change", chooseTool);
  map.addEventListener("map:paint", ({ detail }) => paint(detail.hexes));
  map.addEventListener("map:paint-end", ({ detail }) => endStroke(detail.isKept));
  map.addEventListener("keydown", ({ key }) => key === "Escape" && corner && chooseTool());
  circle.addEventListener("submit", (event) => {
    event.preventDefault();
    changeGround({ ...typedIn(circle), shape: "circle", action: event.submitter.value }, "circled");
  });
  circle.addEventListener("click", ({ target: { dataset, value } }) => {
    if (dataset.ask && confirm(dataset.ask)) changeGround({ shape: "all", action: value }, "circled");
  });
  byId("rumour").addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.target.action, typedIn(event.target), "rumoured");
  });
  byId("secrets").addEventListener("click", ({ target, detail: clicks }) => {
    const { url, ask, ...fields } = target.dataset;
    // By the second click of a double one, Reveal may have turned into Take back.
    if (url && clicks < 2 && (!ask || confirm(ask))) send(url, fields, "told");
  });
  for (const id of ["undo", "redo"]) {
    byId(id).addEventListener("click", () => {
      setCorner(null);
      outbox.add({ do: id, url: page.undoUrl, fields: { action: id } });
    });
  }
  chooseTool();
}

map.addEventListener("map:pick", ({ detail }) => PICKS[tool?.value ?? "look"](detail.hex));
showCardsInPanel(CARD_ROOM);
byId("tools").addEventListener("submit", (event) => event.preventDefault());

byId("secrets").addEventListener("click", ({ target }) => {
  if (!target.dataset.hexes) return;
  const numbers = target.dataset.hexes.trim().split(" ");
  map.find(numbers.map((number) => number.split(",").map(Number)));
  raiseSheet(false);
});

byId("history").addEventListener("htmx:confirm", (event) => byId("history").open || event.preventDefault());

offerRetry(outbox, () => {
  outbox.discard();
  showOutcome({ said: "Discarded." });
});
window.addEventListener("beforeunload", (event) => outbox.requests.length && event.preventDefault());

const opening = JSON.parse(byId("standing").textContent);
veil.take(opening);
showButtons();
if (tool) listenToTools();
await map.ready;
veil.show();
if (opening.parties.length === 1) map.find([opening.parties[0].hex]);
map.light(null);
follow(async (changed) => {
  if (stroke || outbox.requests.length) return false;
  await veil.fetch();
  // The rules hold the terrains' looks.
  if (changed.has("campaign")) await veil.redraw();
  showButtons();
  htmx.trigger(document.body, "fog:changed");
});
outbox.send();
