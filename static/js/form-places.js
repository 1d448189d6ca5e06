// Finding a field or a button again once its form has been redrawn, and putting back what was in it.

export const rowOf = (element) => element.closest("[data-row]");

const isTick = (field) => ["checkbox", "radio"].includes(field.type);

/** A row is known by its list and its first field, since its place may change. */
export function rowsNow(form) {
  const rows = [...form.querySelectorAll("[data-row]")];
  return rows.map((row) => ({ row, label: `${row.dataset.row} ${row.querySelector("[name]").value}` }));
}

/** What has taken an element's place, if anything. `before` is what `rowsNow` gave when the form was sent. */
export function locate(element, form, before, removedRow) {
  if (element.isConnected) return element;
  const scope = rowOf(element) ? successor(rowOf(element), before.filter(({ row }) => row !== removedRow), rowsNow(form)) : form;
  if (element.matches(".remove")) return scope?.querySelector(".remove");
  const namesakes = [...(scope?.querySelectorAll(`[name="${element.name}"]:not([type="hidden"])`) ?? [])];
  return namesakes.find((one) => !isTick(one) || one.value === element.value);
}

function successor(row, before, after) {
  const place = before.findIndex((one) => one.row === row);
  if (place < 0) return null;
  const alike = (rows) => rows.filter(({ label }) => label === before[place].label);
  const found = alike(after)[alike(before).indexOf(before[place])];
  return (found ?? (after.length === before.length ? after[place] : null))?.row;
}

export const fieldState = (field) => ({ value: field.value, checked: field.checked, label: field.selectedOptions?.[0]?.text });

export function setField(field, { value, checked, label }) {
  // An option's value may be a place in a list that has since changed.
  const wanted = [...(field.options ?? [])].find((option) => option.text === label)?.value ?? value;
  if (isTick(field)) field.checked = checked;
  else if (field.value === wanted) return;
  else field.value = wanted;
  field.dispatchEvent(new Event("field:restored", { bubbles: true }));
}
