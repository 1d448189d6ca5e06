// A party's card leaves the desk while its orders are withdrawn. What the GM was replying comes back with it.

import "./polling.js";

const desk = document.querySelector(".desk");
const unsent = new Map();
const idOf = (element) => element.closest("details")?.id;

desk.addEventListener("input", ({ target }) => unsent.set(idOf(target), target.value));
desk.addEventListener("orders:done", ({ target }) => unsent.delete(idOf(target)));
desk.addEventListener("htmx:load", () => {
  for (const reply of desk.querySelectorAll("textarea")) {
    const text = unsent.get(idOf(reply));
    if (!text || text === reply.value) continue;
    reply.value = text;
    reply.closest("details").open = true;
  }
});
