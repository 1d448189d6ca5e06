// Saves each value as it is changed, one request at a time. No field is ever replaced, so typing is never disturbed.

import "../undo-keys.js";
import { follow } from "../feed/feed.js";
import { lookAtPage } from "../feed/look.js";
import { csrfToken } from "../requests.js";
import { Value } from "./value.js";

const values = document.getElementById("values");
const status = document.getElementById("saving");
const lastChange = document.getElementById("last-change");
const refusals = new Map();
let queue = Promise.resolve();
let waiting = 0;

const hasUnsaved = () => waiting || refusals.size || Value.around(document.activeElement)?.isUnsaved;
const valuesIn = (page) => [...page.querySelectorAll("#values .value")];

function say(done) {
  status.classList.toggle("refusal", refusals.size > 0);
  const others = refusals.size > 1 ? ` ${refusals.size} values are not saved.` : "";
  status.textContent = refusals.size ? `Not saved. ${[...refusals.values()].at(-1)}${others}` : done;
}

function offerUndo({ id, text, isHidden = false }) {
  lastChange.hidden = isHidden;
  lastChange.elements.edit.value = id;
  document.getElementById("undoes").textContent = text;
}

async function post(value, text) {
  const body = new URLSearchParams({ path: value.element.dataset.path, seen: value.seen, value: text });
  try {
    const response = await fetch(values.dataset.save, { method: "POST", body, headers: { "X-CSRFToken": csrfToken(), "HX-Request": "true" } });
    if (response.status > 500 && response.headers.get("Content-Type")?.startsWith("text/plain")) {
      return { stored: value.seen, message: (await response.text()).replace(/^Not saved\. /, "") };
    }
    return { isSaved: response.ok, ...(await response.json()) };
  } catch {
    return { stored: value.seen, message: "The server does not answer, or you are logged out. Press Enter in the field to try again." };
  }
}

async function send(value) {
  const text = (value.sent = value.text);
  const { isSaved, stored, message, undo } = text === value.seen ? { isSaved: true, stored: text, message: "All is saved." } : await post(value, text);
  value.seen = stored;
  value.show(!isSaved);
  refusals.delete(value);
  if (!isSaved) refusals.set(value, message);
  else if (value.text === text && text !== stored) value.text = stored;
  if (undo) offerUndo(undo);
  if (--waiting) return;
  say(message);
  document.body.dispatchEvent(new Event("rule-saved"));
}

function save(value) {
  waiting += 1;
  say("Saving…");
  queue = queue.then(() => send(value));
}

values.addEventListener("change", ({ target }) => {
  if (Value.around(target)) save(Value.around(target));
});

values.addEventListener("keydown", ({ key, target }) => {
  const value = Value.around(target);
  if (key === "Escape" && value) value.text = value.seen;
  // Enter in a field that has been typed in again is a change as well.
  const isRetry = key === "Enter" && value?.text === value?.sent;
  if (refusals.has(value) && (isRetry || key === "Escape")) save(value);
});

values.addEventListener("click", ({ target }) => {
  if (!target.matches(".reset")) return;
  const value = Value.around(target);
  value.text = value.element.dataset.original;
  value.field.focus();
  save(value);
});

// A click on a link is what ends typing in a field, so its value is still on the way.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !waiting || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  queue.then(() => location.assign(link.href));
});

// The second click of a double one may land on the next page, which offers the change before.
lastChange.addEventListener("click", (event) => (event.detail > 1 || lastChange.hidden) && event.preventDefault());

// As with a link, the value that was being typed is still on the way. It is then the change to undo.
lastChange.addEventListener("htmx:confirm", (event) => {
  if (!waiting) return;
  event.preventDefault();
  queue.then(() => refusals.size || event.detail.issueRequest(true));
});

addEventListener("beforeunload", (event) => {
  if (hasUnsaved()) event.preventDefault();
});

// Another GM's values are written into the fields. Other rows need the page afresh.
follow(async (changed) => {
  if (!changed.has("campaign")) return true;
  const lastSave = queue;
  const page = !waiting && (await lookAtPage());
  if (!page || queue !== lastSave) return false;
  const [shown, fresh] = [document, page].map(valuesIn);
  const shape = (elements) => elements.map(({ dataset }) => dataset.path).join();
  if (shape(shown) !== shape(fresh) || values.disabled !== page.getElementById("values").disabled) {
    if (hasUnsaved()) throw new Error("It will catch up once you have finished typing.");
    return location.reload();
  }
  const isNews = shown.some((element, index) => Value.around(element).seen !== fresh[index].dataset.seen);
  for (const [index, element] of shown.entries()) Value.around(element).catchUp(fresh[index].dataset.seen);
  const { elements, hidden } = page.getElementById("last-change");
  offerUndo({ id: elements.edit.value, text: page.getElementById("undoes").textContent, isHidden: hidden });
  if (isNews) document.body.dispatchEvent(new Event("rule-saved"));
});

// A point of the curve is removed by its burden, which may have been edited since the page was drawn.
document.addEventListener("htmx:configRequest", ({ detail: { elt, parameters } }) => {
  if (parameters.remove) parameters.remove = Value.around(elt.closest("tr").querySelector(".value")).seen;
});

// Beside each distance that the last save has changed, what it was.
let before = { way: null, distances: [] };
document.getElementById("effect")?.addEventListener("htmx:afterSwap", ({ currentTarget }) => {
  const cells = [...currentTarget.querySelectorAll("td")];
  const now = { way: document.getElementById("way")?.value, distances: cells.map((cell) => cell.textContent) };
  if (now.way === before.way && cells.length === before.distances.length) {
    cells.forEach((cell, index) => {
      if (now.distances[index] !== before.distances[index]) cell.dataset.was = before.distances[index];
    });
  }
  before = now;
});
