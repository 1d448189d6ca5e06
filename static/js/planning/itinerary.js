// A day's row opens to show its sums, and lights its hexes on the map while it is pointed at.

/** Returns what puts the light out, for when the route has changed. */
export function linkDaysToMap(map, hexesOfDay) {
  let lit = null;

  function light(row, options) {
    const day = row?.dataset.day ?? null;
    if (day !== lit || options) map.light(day && hexesOfDay(Number(day)), options);
    lit = day;
  }

  for (const type of ["mouseover", "focusin"]) {
    document.addEventListener(type, ({ target }) => light(target.closest?.("[data-day]")));
  }

  document.addEventListener("click", ({ target }) => {
    const row = target.closest("tr.day");
    if (!row || target.closest("td button")) return;
    const sums = row.nextElementSibling;
    sums.hidden = !sums.hidden;
    row.querySelector("button").setAttribute("aria-expanded", !sums.hidden);
    light(row, { pan: !sums.hidden });
  });

  return () => light(null);
}
