// The deadline's field holds UTC as it is served and as it is sent, and the GM's own time in between.

const DAY_MS = 24 * 60 * 60 * 1000;

/** The weeks since the last deadline are counted on the GM's calendar, so that a change of summer time keeps the hour. */
function atTheSameHour(offered, last) {
  const moment = new Date(last);
  moment.setDate(moment.getDate() + Math.round((offered - moment) / DAY_MS));
  if (moment <= Date.now()) moment.setDate(moment.getDate() + 7);
  return moment;
}

const field = document.getElementById("id_deadline");

if (field) {
  document.getElementById("zone").textContent = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
  const served = new Date(`${field.defaultValue}Z`);
  if (field.defaultValue && !isNaN(served)) {
    const shown = field.dataset.last ? atTheSameHour(served, field.dataset.last) : served;
    field.value = new Date(shown - shown.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  }
  field.form.addEventListener("htmx:configRequest", ({ detail: { parameters } }) => {
    const typed = new Date(field.value);
    if (!isNaN(typed)) parameters.deadline = typed.toISOString();
  });
}
