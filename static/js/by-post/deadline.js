// The deadline's field holds UTC as it is served and as it is sent, and the GM's own time in between.

const field = document.getElementById("id_deadline");

if (field) {
  document.getElementById("zone").textContent = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
  const served = new Date(`${field.defaultValue}Z`);
  if (field.defaultValue && !isNaN(served)) {
    field.value = new Date(served - served.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  }
  field.form.addEventListener("htmx:configRequest", ({ detail: { parameters } }) => {
    const typed = new Date(field.value);
    if (!isNaN(typed)) parameters.deadline = typed.toISOString();
  });
}
