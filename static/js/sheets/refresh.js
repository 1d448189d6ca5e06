// Keeps the sheets up with what other people, and turns, do to them, and with what this user unticks.

import { follow } from "../feed/feed.js";
import { look } from "../feed/look.js";
import { patch } from "../feed/patch.js";
import { catchUp, fieldsIn, isEdited } from "./fields.js";

const sheets = document.getElementById("sheets");
const canEdit = "open" in sheets.dataset;
const unticked = () => [...sheets.querySelectorAll("[data-tick]:not(:checked)")].map((box) => box.dataset.tick).join(" ");
let requestsSent = 0;
let requestsEnded = 0;

/** A row that is gone from `fresh` stays while it holds an unsaved edit, unless this user `hasDeleted` it. */
export function show(fresh, hasDeleted = () => false) {
  patch(sheets, fresh, (old) => old.matches("[data-note]") || (fieldsIn(old).some(isEdited) && !hasDeleted(old)));
  htmx.process(sheets);
}

async function fetchSheets() {
  const quietSince = requestsEnded;
  const query = new URLSearchParams({ without: unticked() });
  const fresh = (await look(`?${query}`)).getElementById("sheets");
  // An answer that overlaps one of this page's own changes may be older than it.
  if (requestsSent !== quietSince) return false;
  if (!canEdit && "open" in fresh.dataset) location.reload();
  show(fresh);
  fieldsIn(sheets).forEach(catchUp);
}

document.addEventListener("htmx:beforeSend", ({ detail }) => {
  requestsSent++;
  detail.xhr.addEventListener("loadend", () => requestsEnded++);
});
document.addEventListener("htmx:configRequest", ({ detail }) => (detail.parameters.without = unticked()));
const refresh = follow(fetchSheets);
sheets.addEventListener("change", ({ target }) => target.matches("[data-tick]") && refresh());
if (unticked()) refresh();

const showPrices = document.getElementById("show-prices");
showPrices.checked = localStorage.getItem(showPrices.id) === "true";
showPrices.addEventListener("change", () => localStorage.setItem(showPrices.id, showPrices.checked));
