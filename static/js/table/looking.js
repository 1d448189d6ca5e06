// A pick on the table's map opens that hex's card: where it already stands in the panel, or else above the others.

import { patch } from "../feed/patch.js";
import { showCard } from "../hexes/card.js";
import { holdsTyping } from "../hexes/refreshing.js";
import { raiseSheet } from "../screen.js";
import { offerPointing } from "./pointing.js";

const map = document.querySelector("hex-map");
const column = document.querySelector(".table-hexes");
const slot = document.getElementById("card-slot");
let opened;

function mark(hex) {
  map.light(hex && [hex]);
  offerPointing(hex);
}

function bringIntoView(part, hex) {
  mark(hex);
  raiseSheet();
  part.scrollIntoView({ block: "start" });
}

async function lookAt(hex) {
  const part = column.querySelector(`#hexes .hex-card[data-hex="${hex}"]`)?.parentElement;
  if (opened && !holdsTyping(opened)) opened.open = false;
  opened = part?.closest("details");
  if (opened) opened.open = true;
  await showCard(part ? null : hex);
  if (part) bringIntoView(part, hex);
}

/** The party has moved, and its new hex's card comes first. */
export function lookAtParty() {
  if (holdsTyping(slot)) return;
  showCard(null);
  for (const scroller of [column, column.parentElement]) scroller.scrollTo(0, 0);
}

map.addEventListener("map:pick", ({ detail: { hex } }) => {
  mark(hex);
  lookAt(hex);
});

slot.addEventListener("card:shown", ({ detail: { hex } }) => (hex ? bringIntoView(slot, hex) : mark(null)));

column.addEventListener("click", ({ target }) => {
  if (target.dataset.look) lookAt(target.dataset.look.split(",").map(Number));
});

// While the party stays put, what is open or half typed stays so. The cards keep themselves up to date.
column.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const [shown, fresh] = [detail.target, detail.fragment.querySelector("#hexes") ?? detail.fragment];
  if (shown.dataset.about !== fresh.dataset.about) return;
  detail.shouldSwap = false;
  patch(shown, fresh, holdsTyping, (part) => part.matches(".hex-card"));
});
