// Keeps the sheets up with what other people, and turns, do to them.

import { catchUp, fieldsIn, isEdited } from "./fields.js";
import { patch } from "./patch.js";

const POLL_MS = 3000;

const sheets = document.getElementById("sheets");
const canEdit = "open" in sheets.dataset;
let requestsSent = 0;
let requestsEnded = 0;
let timer;

export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

/** A row that is gone from `fresh` stays while it holds an unsaved edit, unless this user `hasDeleted` it. */
export function show(fresh, hasDeleted = () => false) {
  patch(sheets, fresh, (old) => old.matches("[data-note]") || (fieldsIn(old).some(isEdited) && !hasDeleted(old)));
  htmx.process(sheets);
}

/** False once there is no use in asking again: the user is logged out, or may no longer see the party. */
async function poll() {
  const quietSince = requestsEnded;
  const response = await fetch(`?version=${sheets.dataset.version}`, { headers: { "HX-Request": "true" } });
  if ([403, 404].includes(response.status) || response.headers.has("HX-Redirect")) return false;
  const fresh = response.status === 200 && parse(await response.text()).getElementById("sheets");
  // An answer that overlaps one of this page's own changes may be older than it.
  if (!fresh || requestsSent !== quietSince) return true;
  if (!canEdit && "open" in fresh.dataset) location.reload();
  show(fresh);
  fieldsIn(sheets).forEach(catchUp);
  return true;
}

async function keepUp() {
  if (document.hidden || !(await poll().catch(() => true))) return;
  clearTimeout(timer);
  timer = setTimeout(keepUp, POLL_MS);
}

document.addEventListener("htmx:beforeSend", ({ detail }) => {
  requestsSent++;
  detail.xhr.addEventListener("loadend", () => requestsEnded++);
});
document.addEventListener("visibilitychange", keepUp);
timer = setTimeout(keepUp, POLL_MS);
