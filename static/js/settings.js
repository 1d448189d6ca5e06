// Saving one part of the settings reloads the page. What was typed in the other parts is carried over, still unsaved.

const SHELF = `arcadia-settings:${location.pathname}`;
const fields = [...document.querySelectorAll(".settings :is(input, textarea)[id]")];
const property = (field) => (field.type === "checkbox" ? "checked" : "value");
const isChanged = (field) => field[property(field)] !== (field.type === "checkbox" ? field.defaultChecked : field.defaultValue);

document.addEventListener("htmx:beforeOnLoad", ({ detail: { elt, xhr } }) => {
  if (!xhr.getResponseHeader("HX-Redirect")) return;
  const others = fields.filter((field) => field.form !== elt && isChanged(field));
  sessionStorage.setItem(SHELF, JSON.stringify(others.map((field) => [field.id, field[property(field)]])));
});

document.querySelector(".folds").addEventListener("input", ({ target }) => {
  target.form.classList.add("is-unsaved");
  target.closest("details").open = true;
});

const carried = new Map(JSON.parse(sessionStorage.getItem(SHELF)));
sessionStorage.removeItem(SHELF);
for (const field of fields.filter(({ id }) => carried.has(id))) {
  field[property(field)] = carried.get(field.id);
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
