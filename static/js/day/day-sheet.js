// The buttons of the day sheet. Its page redraws it as it likes, and this puts back what the GM had typed and opened.

import { checkNow } from "../feed/feed.js";
import { element } from "../map/dom.js";
import { ask } from "../requests.js";
import { Shelf } from "../unsent/shelf.js";

const { user, key } = document.querySelector("meta[name=unsent]").dataset;
const shelf = new Shelf(user, key);
// By id. Words are on the shelf too, so that they follow an encounter from a preview to the front page.
const typed = new Map();
const opened = new Set();
const busy = [];
const remarks = new Map();
let lastShown = Promise.resolve();
let focused;

const resultOf = (roll) => roll?.querySelector(".roll-result").textContent;

/** Presses are sent in turn, each once the page shows what the one before it did. */
function change(roll, act, total = roll.querySelector("input")?.value ?? "") {
  const more = { set: { total }, tell: { words: roll.querySelector("textarea")?.value } }[act];
  const pressed = { result: resultOf(roll), marks: marksOf(roll) };
  const answer = lastShown.then(async () => {
    // A press that was meant for another result keeps its old marks, and so is refused.
    const now = document.getElementById(roll.id);
    const { url, ...marks } = resultOf(now) === pressed.result ? marksOf(now) : pressed.marks;
    return (await ask(url, { body: new URLSearchParams({ ...marks, act, ...more }) })).json();
  });
  busy.push(roll.id);
  remarks.clear();
  restore();
  lastShown = show(roll.id, answer, more);
  document.dispatchEvent(new CustomEvent("roll:changing", { detail: { answer, shown: lastShown } }));
}

function marksOf(roll) {
  const { url, revision } = roll.closest(".day-sheet").dataset;
  const { rollDay: day, purpose, about, dice, seen, entry } = roll.dataset;
  return { url, revision, day, purpose, about, dice, seen, entry };
}

async function show(id, answer, { total, words } = {}) {
  try {
    const { remark } = await answer;
    if (remark) remarks.set(id, remark);
    if (total !== undefined) forget(`${id}-total`);
    if (words !== undefined && (typed.get(`${id}-words`) ?? words) === words) forget(`${id}-words`);
  } catch (error) {
    remarks.set(id, error.message);
  }
  await checkNow();
  busy.shift();
  restore();
}

function forget(id) {
  typed.delete(id);
  shelf.delete(id);
}

function restore() {
  for (const field of document.querySelectorAll(".day-sheet :is(textarea, input)")) {
    const text = typed.get(field.id) ?? shelf.get(field.id)?.text ?? field.defaultValue;
    if (field.value !== text) field.value = text;
  }
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
  for (const roll of document.querySelectorAll(".roll")) {
    roll.ariaBusy = busy.includes(roll.id) ? "true" : null;
    const [shown, remark] = [roll.querySelector(".roll-remark"), remarks.get(roll.id)];
    if (shown?.textContent !== remark) shown?.remove();
    if (remark && !shown?.isConnected) roll.append(element("p", { class: "roll-remark", role: "alert" }, remark));
  }
  if (focused && !focused.isConnected && document.activeElement === document.body) refocus(focused);
}

/** On its successor, or else on the first control of its roll. */
function refocus(gone) {
  const heir = document.getElementById(gone.id) ?? document.getElementById(gone.closest(".roll")?.id)?.querySelector("summary, button");
  heir?.focus({ preventScroll: true });
  if (heir?.id === gone.id) heir.setSelectionRange?.(gone.selectionStart, gone.selectionEnd);
}

/** What happens in the sheet is kept from the form or panel round it, which would take it for a change of its own. */
function inSheet(type, listener) {
  const hear = (event) => {
    const roll = event.target.closest?.(".day-sheet .roll");
    if (!roll) return;
    event.stopPropagation();
    listener(roll, event.target, event);
  };
  document.addEventListener(type, hear, true);
}

inSheet("input", (_, field) => {
  if (field.matches("select")) return;
  if (field.value === field.defaultValue) return forget(field.id);
  typed.set(field.id, field.value);
  if (field.matches("textarea")) shelf.set(field.id, { text: field.value });
});

inSheet("change", (roll, field) => {
  if (!field.matches("select") || !field.value) return;
  change(roll, "set", field.value);
  field.value = "";
});

inSheet("keydown", (roll, field, event) => {
  if (event.key !== "Enter" || !field.matches("input")) return;
  event.preventDefault();
  change(roll, "set");
});

document.addEventListener("click", ({ target, detail: clicks }) => {
  if (target.matches(".roll [data-act]") && clicks < 2) change(target.closest(".roll"), target.dataset.act);
  const part = target.closest("summary")?.parentElement;
  // The click is heard before it has its effect.
  if (part?.matches(".day-sheet details")) opened[part.open ? "delete" : "add"](part.id);
});

document.addEventListener("focusin", ({ target }) => {
  focused = target.closest(".day-sheet") ? target : null;
});

document.addEventListener("htmx:afterSwap", restore);
document.addEventListener("htmx:load", restore);
restore();
