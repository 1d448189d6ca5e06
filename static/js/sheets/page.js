// The sheets page. Requests go one at a time, and each is answered with the sheets that have changed.

import { parse } from "../feed/look.js";
import { accept, catchUp, editOf, fieldsIn, isEdited, refuse, save, wasRefused } from "./fields.js";
import { clearNote, showNote } from "./notes.js";
import { show } from "./refresh.js";

const TYPING_PAUSE_MS = 500;
const NEWS_MS = 2500;

const [editor, sheets, dialog, status] = ["sheet-editor", "sheets", "hand-over", "saving"].map((id) => document.getElementById(id));
const on = (type, listener, options) => editor.addEventListener(type, listener, options);
const isField = (element) => element.matches("[data-field]");
let pause, fading, inFlight;

function say(news, isUnsaved = false) {
  clearTimeout(fading);
  status.textContent = news;
  status.classList.toggle("unsaved", isUnsaved);
  if (!isUnsaved && !inFlight) fading = setTimeout(() => status.replaceChildren(), NEWS_MS);
}

const hasRefusedEdits = () => fieldsIn(sheets).some((field) => isEdited(field) && wasRefused(field));
const sayHowThingsStand = () => (hasRefusedEdits() ? say("A change is not saved", true) : say("Saved"));

function saveUnlessRefused(field) {
  if (!wasRefused(field)) save(field);
}

function suggestLoad({ elements }) {
  if (!elements.load) return;
  const name = elements.name.value.trim().toLowerCase();
  const listed = [...elements.name.list.options].find((option) => option.value.toLowerCase() === name);
  elements.load.placeholder = listed?.dataset.load ?? "";
}

/** Ready for the next entry, but keeping anything typed since this one was sent. */
function empty(form, sent) {
  for (const input of form.querySelectorAll("input:not([type=hidden])")) if (input.value === sent[input.name]) input.value = "";
  suggestLoad(form);
  if (form.querySelector("button") === document.activeElement || form.querySelector(":focus")?.value === "") form.elements.name.focus();
}

function takeAnswer(source, sent, answer) {
  const refusal = answer.getElementById("refusal");
  dialog.close();
  const card = (source.closest(".sheet") ?? document.activeElement).closest(".sheet");
  dialog.replaceChildren();
  show(answer.getElementById("sheets"), (old) => old.contains(source) && !isField(source));

  clearNote(source);
  if (isField(source)) {
    if (refusal) refuse(source, sent.value, refusal.textContent, "overtaken" in refusal.dataset ? "overtaken" : "invalid");
    else accept(source, sent.value);
  } else if (refusal) {
    const row = [source.closest("[data-row]"), card, editor].find((place) => place?.isConnected);
    showNote(source, row, refusal.textContent, { Dismiss: () => clearNote(source) });
  } else if (source.matches("[data-adds]")) empty(source, sent);

  fieldsIn(sheets).forEach(catchUp);
  if (document.activeElement === document.body && !source.isConnected) card?.focus({ preventScroll: true });
  if (refusal && !isField(source)) say("Nothing was changed");
  else sayHowThingsStand();
}

on("input", ({ target }) => {
  if (target.list) suggestLoad(target.form);
  if (!isField(target)) return;
  clearTimeout(pause);
  // A figure is saved at a pause in the typing, so that the burden keeps up. A name or a price waits until it is finished.
  const isFigure = !["name", "price"].includes(target.dataset.field) && /\d$/.test(target.value);
  if (target instanceof HTMLSelectElement) save(target);
  else if (isFigure) pause = setTimeout(saveUnlessRefused, TYPING_PAUSE_MS, target);
});
on("keydown", ({ target, key }) => key === "Enter" && isField(target) && save(target));
on("focusout", ({ target }) => {
  if (!isField(target)) return;
  saveUnlessRefused(target);
  if (inFlight !== target) catchUp(target);
});
on("undone", sayHowThingsStand);

// The second click of a double click would land on whatever the first has put under the pointer.
on("click", (event) => {
  if (event.detail < 2 || !event.target.closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });

// This runs when a request's turn comes, by which time an earlier one may have saved the same edit.
on("htmx:configRequest", (event) => {
  const { elt: source, parameters, verb } = event.detail;
  if (isField(source) && !isEdited(source)) return event.preventDefault();
  if (isField(source)) Object.assign(parameters, editOf(source));
  if (verb === "post" && source.checkValidity()) {
    inFlight = source;
    say("Saving…");
  }
});

on("htmx:beforeSwap", ({ detail }) => {
  inFlight = null;
  if (detail.isError || detail.target !== sheets) return;
  detail.shouldSwap = false;
  const { elt: source, parameters } = detail.requestConfig;
  takeAnswer(source, parameters, parse(detail.serverResponse));
});

on("htmx:afterSwap", () => {
  status.replaceChildren();
  if (!dialog.open) dialog.showModal();
  const count = dialog.querySelector("#handed");
  count.focus();
  count.select();
});

for (const failure of ["htmx:sendError", "htmx:responseError"]) {
  on(failure, ({ target }) => {
    inFlight = null;
    if (isField(target)) refuse(target, target.value, "This is not saved.", "unsent");
    dialog.close();
    say("A change is not saved", true);
  });
}

// Leaving waits for an item that is typed but not yet added, and for whatever is being saved.
document.getElementById("to-the-map")?.addEventListener("click", (event) => {
  const form = sheets.querySelector("[data-adds]");
  const isTyped = form?.elements.name.value.trim();
  if (!isTyped && !inFlight) return;
  event.preventDefault();
  if (isTyped && inFlight !== form) form.requestSubmit();
  const leave = () => !inFlight && !sheets.querySelector("[data-note]") && location.assign(event.target.href);
  on("htmx:afterRequest", () => setTimeout(leave), { signal: untilInput() });
});

function untilInput() {
  const controller = new AbortController();
  on("input", () => controller.abort(), { once: true });
  return controller.signal;
}

addEventListener("beforeunload", (event) => {
  if (fieldsIn(sheets).some((field) => isEdited(field) && field !== inFlight)) event.preventDefault();
});

fieldsIn(sheets).forEach(catchUp);
