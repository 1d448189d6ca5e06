// Fills the page's card slot with the hex that is picked on its map, and works the buttons of every card on the page.
//
// Events, which bubble:
//   card:go     {hex, how}  `how` is the planner's command: "start", "goal", "add-stop" or "avoid". Unless the event is
//                           cancelled, the planner is opened.
//   card:shown  {hex}       the slot has a new card; or, with null, has been closed
// A page that has its own use for a pick puts `data-manual` on the slot or round it, and calls `showCard` itself.

import { look } from "../feed/look.js";

const PLANNER_FIELDS = { start: "from", goal: "to", "add-stop": "via", avoid: "avoid" };

const slot = () => document.getElementById("card-slot");
const hexOf = (card) => card.dataset.hex.split(",").map(Number);
const announce = (from, name, detail) => from.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, cancelable: true }));

function withQuery(address, query) {
  const url = new URL(address, location);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  return url;
}

let latest = 0;

/** With null, it closes the card. */
export async function showCard(hex) {
  const asked = ++latest;
  let card = null;
  try {
    card = hex && (await look(withQuery(slot().dataset.url, { at: hex }))).querySelector(".hex-card");
  } catch (error) {
    card = Object.assign(document.createElement("p"), { className: "refusal", textContent: error.message });
  }
  if (asked !== latest) return;
  slot().replaceChildren(card ?? "");
  slot().hidden = !card;
  htmx.process(slot());
  announce(slot(), "card:shown", { hex });
}

function go(button) {
  const [hex, how] = [hexOf(button.closest(".hex-card")), button.dataset.go];
  if (!announce(button, "card:go", { hex, how })) return;
  location.assign(withQuery(button.parentElement.dataset.planner, { [PLANNER_FIELDS[how]]: hex, ...(how === "add-stop" && { via_nights: "" }) }));
}

document.addEventListener("map:pick", ({ detail: { hex } }) => {
  if (slot() && !slot().closest("[data-manual]")) showCard(hex);
});

document.addEventListener("click", ({ target }) => {
  if (target.matches(".hex-card [data-go]")) go(target);
  else if (target.matches(".hex-card [data-close]")) showCard(null);
});
