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

/** What the server needs to know of the page. It does not send again a sheet whose digest is `shown`. */
function pageState() {
  const shown = [...sheets.querySelectorAll("[data-digest]")].map((sheet) => sheet.dataset.digest).join(" ");
  return { without: unticked(), new: sheets.dataset.new, shown };
}

/** A row that is gone from `fresh` stays while it holds an unsaved edit, unless this user `hasDeleted` it. */
export function show(fresh, hasDeleted = () => false) {
  const unchanged = new Set([...fresh.querySelectorAll("[data-unchanged]")].map((sheet) => sheet.id));
  const mustStay = (old) => {
    if (old.matches("[data-note]")) return true;
    if (!fieldsIn(old).some(isEdited) || hasDeleted(old)) return false;
    // The sheet now differs from what was sent, so it is asked for again until the row can go.
    old.closest(".sheet").removeAttribute("data-digest");
    return true;
  };
  patch(sheets, fresh, mustStay, (old) => unchanged.has(old.id));
  htmx.process(sheets);
}

async function fetchSheets() {
  const quietSince = requestsEnded;
  const query = new URLSearchParams(pageState());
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
document.addEventListener("htmx:configRequest", ({ detail }) => Object.assign(detail.parameters, pageState()));
const refresh = follow(fetchSheets);
sheets.addEventListener("change", ({ target }) => target.matches("[data-tick]") && refresh());
if (unticked()) refresh();

const showPrices = document.getElementById("show-prices");
if (showPrices) showPrices.checked = localStorage.getItem(showPrices.id) === "true";
showPrices?.addEventListener("change", () => localStorage.setItem(showPrices.id, showPrices.checked));
