// A refusal, shown in the row of the control that it is about until that control is put right.

const notes = new WeakMap();

/** `choices` maps a button's label to what it does. */
export function showNote(control, row, message, choices = {}) {
  clearNote(control);
  const note = Object.assign(document.createElement("div"), { className: "refusal", role: "alert" });
  note.dataset.note = "";
  note.append(message);
  for (const [textContent, onclick] of Object.entries(choices)) {
    note.append(Object.assign(document.createElement("button"), { type: "button", textContent, onclick }));
  }
  row.append(note);
  note.scrollIntoView({ block: "nearest" });
  notes.set(control, note);
  control.ariaInvalid = control.dataset.field ? "true" : null;
}

export function clearNote(control) {
  notes.get(control)?.remove();
  control.ariaInvalid = null;
}
