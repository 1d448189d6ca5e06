// Updates each part of the page whose data-follows names a topic that has changed. A part has an id, and is taken from
// its data-source, or else from the page. One whose data-edition differs cannot be patched, so the page is reloaded.
// On a page that follows as a whole, the one part is <main>. A form that is being filled in is left alone, and so is
// anything marked data-unfollowed.

import { look, lookAtPage } from "./look.js";
import { patch } from "./patch.js";

// What every page shows of its campaign's settings and names.
const HEADINGS = ["title", ".brand", "nav.tabs", ".party-switch", "nav.pages", "h1"];

const typedIn = new WeakSet();
let writes = 0;
let writesEnded = 0;

document.addEventListener("input", ({ target }) => target.form && typedIn.add(target.form));
document.addEventListener("htmx:beforeSend", ({ detail }) => {
  if (detail.requestConfig.verb === "get") return;
  writes++;
  detail.xhr.addEventListener("loadend", () => writesEnded++);
});

export async function updateParts(changed, isWhole) {
  const isDue = (part) => part.dataset.follows.split(" ").some((topic) => changed.has(topic));
  const parts = isWhole ? [document.querySelector("main")] : [...document.querySelectorAll("[data-follows]")].filter(isDue);
  const needsPage = changed.has("campaign") || parts.some((part) => !part.dataset.source);
  // The page would take along the message that a write of its own leaves for the next one.
  if (needsPage && writes !== writesEnded) return false;
  const [quietSince, address] = [writes, location.search];
  const page = needsPage && lookAtPage();
  // Once for each address: a browser sends like requests one after another.
  const looks = {};
  for (const { dataset } of parts) if (dataset.source) looks[dataset.source] ??= look(dataset.source);
  const [whole, ...sources] = await Promise.all([page, ...parts.map(({ dataset }) => looks[dataset.source] ?? page)]);
  if (needsPage && (writes !== quietSince || address !== location.search)) return false;

  for (const selector of whole ? HEADINGS : []) {
    const [shown, fresh] = [document, whole].map((one) => one.querySelector(selector));
    if (shown && fresh && !shown.isEqualNode(fresh)) shown.replaceChildren(...fresh.cloneNode(true).childNodes);
  }
  for (const [index, { id }] of parts.entries()) {
    const [shown, fresh] = [document, sources[index]].map((one) => one.querySelector(isWhole ? "main" : `#${id}`));
    if (fresh?.className !== shown.className || fresh.dataset.edition !== shown.dataset.edition) return reload();
    update(shown, fresh, isWhole);
  }
}

const isInUse = (element) => typedIn.has(element) || element.matches(".errors, .card-slot, [data-unfollowed], form:has(.unsent)");

function update(shown, fresh, isWhole) {
  patch(shown, fresh, () => false, isInUse, isWhole);
  htmx.process(shown);
  htmx.trigger(shown, "htmx:load");
}

function reload() {
  const isUnsaved = (field) => typedIn.has(field.form) && (field.value !== field.defaultValue || field.matches(":focus"));
  if ([...document.querySelectorAll("textarea, input")].some(isUnsaved)) {
    throw new Error("It will catch up once you have finished typing.");
  }
  location.reload();
}
