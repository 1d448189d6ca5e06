// Fills the page's card slot with the hex that is picked on its map, and works the buttons of every card on the page.
//
// Events, which bubble:
//   card:go       {hex, how}  `how` is the planner's command: "start", "goal", "add-stop" or "avoid". Unless the event is
//                             cancelled, the planner is opened.
//   card:shown    {hex}       the slot has a new card; or, with null, has been closed
//   card:changed  {hex}       something was saved, revealed or taken back on a card
// A page that has its own use for a pick puts `data-manual` on the slot or round it, and calls `showCard` itself.

import { ask } from "../requests.js";
import { allCards, discard, fetchCards, followCards, refreshCards, say } from "./refreshing.js";

const PLANNER_FIELDS = { start: "from", goal: "to", "add-stop": "via", avoid: "avoid" };

const slot = () => document.getElementById("card-slot");
const map = () => document.querySelector("hex-map");
const toHex = (text) => text.split(",").map(Number);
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
    if (hex) [card] = await fetchCards(slot().dataset.url, [hex]);
  } catch (error) {
    card = Object.assign(document.createElement("p"), { className: "refusal", textContent: error.message });
  }
  if (asked !== latest) return;
  slot().replaceChildren(card ?? "");
  slot().hidden = !card;
  htmx.process(slot());
  followCards();
  announce(slot(), "card:shown", { hex });
}

function go(card, button) {
  const [hex, how] = [toHex(card.dataset.hex), button.dataset.go];
  if (!announce(button, "card:go", { hex, how })) return;
  location.assign(withQuery(button.parentElement.dataset.planner, { [PLANNER_FIELDS[how]]: hex, ...(how === "add-stop" && { via_nights: "" }) }));
}

async function followLink(event, link) {
  const hex = toHex(link.dataset.at);
  map()?.find([hex]);
  if (!slot()) return;
  event.preventDefault();
  await showCard(hex);
  slot().firstElementChild?.focus();
}

async function showChange(card, words) {
  say(card, words);
  announce(card, "card:changed", { hex: toHex(card.dataset.hex) });
  if (map()?.hasAttribute("src")) map().reload();
  await refreshCards();
}

/** The button turns into its opposite, so the second half of a double click must not count. */
async function post(card, button, clicks) {
  if (clicks > 1) return;
  try {
    const response = await ask(button.dataset.post, { body: new URLSearchParams(button.dataset.fields) });
    await showChange(card, response.status === 204 ? "" : (await response.json()).said);
  } catch (error) {
    say(card, error.message);
  }
}

function chooseAudience(card, party) {
  const { url } = card.dataset;
  for (const other of allCards().filter(({ dataset }) => dataset.url === url)) {
    other.dataset.url = withQuery(url, { party });
    for (const choice of other.querySelectorAll("[data-audience]")) choice.value = party;
    // Until they are drawn again, these would still tell the last audience.
    for (const button of other.querySelectorAll("[data-post]")) button.disabled = true;
  }
  refreshCards();
}

document.addEventListener("map:pick", ({ detail: { hex } }) => {
  if (slot() && !slot().closest("[data-manual]")) showCard(hex);
});

document.addEventListener("click", (event) => {
  const card = event.target.closest(".hex-card");
  const control = event.target.closest("button, a");
  if (control?.matches("[data-at]")) return followLink(event, control);
  if (!card || !control) return;
  if (control.matches("[data-go]")) go(card, control);
  else if (control.matches("[data-post]")) post(card, control, event.detail);
  else if (control.matches("[data-close]")) showCard(null);
  else if (control.matches("[data-cancel]")) {
    // After the unsent text has been forgotten.
    setTimeout(() => {
      discard(control.form);
      refreshCards();
    });
  }
});

document.addEventListener("change", ({ target }) => {
  if (target.matches(".hex-card [data-audience]")) chooseAudience(target.closest(".hex-card"), target.value);
});

// What was typed while the form was on its way would be lost with it.
document.addEventListener("htmx:beforeSend", ({ target: form, detail: { xhr } }) => {
  if (!form.matches(".hex-card form")) return;
  const card = form.closest(".hex-card");
  const fields = form.querySelectorAll("textarea, input");
  for (const field of fields) field.readOnly = true;
  xhr.addEventListener("loadend", () => {
    for (const field of fields) field.readOnly = false;
    if (xhr.status !== 204) return;
    discard(form);
    showChange(card, "Saved.");
  });
});

document.addEventListener("htmx:load", followCards);
followCards();
