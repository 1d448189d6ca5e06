// Fetching cards, and keeping those on the page up to date without disturbing what is being typed in them.

import { look } from "../feed/look.js";
import { patch } from "../feed/patch.js";

const typedIn = new WeakSet();
const followed = new Set();
let latest = 0;

document.addEventListener("input", ({ target }) => target.closest?.(".hex-card form") && typedIn.add(target.form), true);

export const allCards = () => [...document.querySelectorAll(".hex-card")];
export const holdsTyping = (element) => [...element.querySelectorAll("form")].some((form) => typedIn.has(form));

export function say(card, words) {
  card.querySelector(".hex-status").textContent = words;
}

export async function fetchCards(address, hexes) {
  const url = new URL(address, location);
  for (const hex of hexes) url.searchParams.append("at", hex);
  return [...(await look(url)).querySelectorAll(".hex-card")];
}

/** Says whether it could. */
export async function refreshCards() {
  const asked = ++latest;
  let isWhole = true;
  for (const url of new Set(allCards().map(({ dataset }) => dataset.url))) {
    const shown = allCards().filter(({ dataset }) => dataset.url === url);
    try {
      const fresh = await fetchCards(url, shown.map(({ dataset }) => dataset.hex));
      if (asked !== latest) return true;
      for (const card of shown) update(card, fresh.find(({ id }) => id === card.id));
    } catch (error) {
      for (const card of shown) say(card, error.message);
      isWhole = false;
    }
  }
  return isWhole;
}

function update(card, fresh) {
  if (!fresh) return say(card, "This hex is no longer on the map.");
  const isInUse = (element) => typedIn.has(element) || element.matches(".hex-status");
  patch(card, fresh.cloneNode(true), holdsTyping, isInUse);
  htmx.process(card);
}

/** Puts a form away, with all that was typed in it. The next refresh brings a new one. */
export function discard(form) {
  const fold = form.closest("details");
  fold.open = false;
  fold.querySelector("summary").focus();
  form.remove();
}

/** On a page that has the change feed. */
export async function followCards() {
  for (const { topics } of allCards().map(({ dataset }) => dataset)) {
    if (!topics || followed.has(topics) || !document.getElementById("feed")) continue;
    followed.add(topics);
    (await import("../feed/feed.js")).follow(refreshCards, topics.split(" "));
  }
}
