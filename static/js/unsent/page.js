// Keeps unsent writing across a reload or a log-in. It covers each textarea and reason in a form that is posted.
//
// Text counts as saved once its form's own address answers with nothing, with an element marked `data-saved`, or with a
// redirect to a page that has no bad news. Emptying the field forgets it too.

import { Shelf } from "./shelf.js";
import { Writing } from "./writing.js";

const FIELDS = "form:is([hx-post], [method=post]) :is(textarea[name]:not([readonly]), input[name=reason])";
const SENT = "arcadia-sent";

const { user, key, campaign, party, ownParties } = document.querySelector("meta[name=unsent]")?.dataset ?? {};
const shelf = user && new Shelf(user, key);
const writings = new Map();
const onTheirWay = new WeakMap();

/** Only the page that a redirect leads to can tell whether the form was taken. The log-in page has no shelf. */
function settleRedirect() {
  const sent = JSON.parse(sessionStorage.getItem(SENT)) ?? [];
  sessionStorage.removeItem(SENT);
  const hasArrived = performance.getEntriesByType("navigation")[0].type !== "back_forward";
  if (!shelf || !hasArrived || document.querySelector(".messages > :not([data-level=success]), form .refusal")) return;
  for (const [name, text] of sent) if (shelf.get(name)?.text === text) shelf.delete(name);
}

function awaitRedirect(sent) {
  sessionStorage.setItem(SENT, JSON.stringify(sent.map(([{ name }, text]) => [name, text])));
}

/** What a player wrote in a party that they have since left goes with them. */
function followPlayer() {
  if (!ownParties?.includes(party)) return;
  for (const name of shelf.names) {
    const kept = shelf.get(name);
    if (kept?.campaign !== campaign || !kept.party || ownParties.includes(kept.party)) continue;
    const moved = name.replace(kept.party, party);
    if (shelf.get(moved)) continue;
    shelf.set(moved, { ...kept, party });
    shelf.delete(name);
  }
}

function findFields() {
  for (const field of writings.keys()) if (!field.isConnected) writings.delete(field);
  for (const field of document.querySelectorAll(FIELDS)) {
    if (writings.has(field)) continue;
    writings.set(field, new Writing(field, shelf, { campaign, party }));
    writings.get(field).bringBack();
  }
}

function keepAll() {
  for (const writing of writings.values()) writing.keep();
}

const textsWhere = (isWanted) => [...writings.values()].filter(isWanted).map((one) => [one, one.field.value]);

function start() {
  for (const type of ["input", "change"]) document.addEventListener(type, keepAll);
  addEventListener("pagehide", keepAll);
  new MutationObserver(findFields).observe(document.body, { childList: true, subtree: true });
  findFields();

  document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
    const { verb, path, formData } = requestConfig;
    if (verb !== "post") return;
    onTheirWay.set(xhr, textsWhere(({ address, field }) => address === path && formData.has(field.name)));
    // A page's own script may empty a field without an event.
    xhr.addEventListener("loadend", keepAll);
  });

  document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
    const sent = onTheirWay.get(xhr);
    if (!sent?.length || xhr.status >= 300) return;
    if (xhr.getResponseHeader("HX-Redirect")) awaitRedirect(sent);
    else if (/^\s*$|<[^<>]* data-saved/.test(xhr.responseText)) for (const [writing, text] of sent) writing.wasSaved(text);
  });

  document.addEventListener("submit", ({ target, defaultPrevented }) => {
    if (!defaultPrevented) awaitRedirect(textsWhere(({ field }) => field.form === target));
  });

  document.addEventListener("click", ({ target }) => {
    const form = target.closest("[data-cancel]")?.closest("form");
    for (const [writing, text] of textsWhere(({ field }) => field.form === form)) writing.wasSaved(text);
  });
}

settleRedirect();
if (shelf) {
  followPlayer();
  // After htmx has set up the page, so that it hears the text come back.
  addEventListener("DOMContentLoaded", start);
}
