// A field that saves itself. Its `data-saved` is the server's latest value, which its editor may not have seen yet.

import { clearNote, showNote } from "./notes.js";

const states = new WeakMap();

/** `seen` is the stored value that the editor last saw, and `text` what the field read then: "1,5" for 1.5. */
function stateOf(field) {
  if (!states.has(field)) states.set(field, { seen: field.dataset.saved, text: field.dataset.saved });
  return states.get(field);
}

export const fieldsIn = (element) => [...element.querySelectorAll("[data-field]")];
export const isEdited = (field) => field.value !== stateOf(field).text;
export const wasRefused = (field) => field.value === stateOf(field).refused;
export const editOf = (field) => ({ field: field.dataset.field, seen: stateOf(field).seen, value: field.value });

export function save(field) {
  // An edit that is taken back while on its way is itself an edit, once the first has landed.
  const isOnItsWay = field.classList.contains("htmx-request");
  if (isEdited(field) || isOnItsWay) htmx.ajax("POST", field.closest("[data-save]").dataset.save, { source: field }).catch(() => {});
  else clearNote(field);
}

export function accept(field, sent) {
  states.set(field, { seen: field.dataset.saved, text: sent });
  clearNote(field);
}

/** `cause` is "invalid", "overtaken" (by another editor) or "unsent". */
export function refuse(field, sent, message, cause) {
  stateOf(field).refused = sent;
  const undo = () => {
    showSaved(field);
    field.focus();
    field.dispatchEvent(new Event("undone", { bubbles: true }));
  };
  const insist = () => {
    accept(field, field.dataset.saved);
    field.focus();
    save(field);
  };
  const choices = {
    invalid: { Undo: undo },
    overtaken: { "Use mine": insist, "Use theirs": undo },
    unsent: { "Try again": () => save(field), Undo: undo },
  }[cause];
  showNote(field, field.closest("[data-row]"), message, choices);
}

/** Show the server's value, unless the field is in use. */
export function catchUp(field) {
  const hasCaret = field === document.activeElement && field instanceof HTMLInputElement;
  if (!isEdited(field) && !hasCaret) showSaved(field);
}

function showSaved(field) {
  field.value = field.dataset.saved;
  accept(field, field.value);
}
