// The form for a new note, and the dialog that edits one. Both lie outside what is kept up to date.

import { refresh } from "./live.js";

export function startWriting(form, map) {
  const { text, about, day, hex, once } = form.elements;
  const log = form.closest(".log");
  const dialog = document.getElementById("editing");

  document.addEventListener("click", (event) => {
    const { noteDay } = event.target.dataset;
    if (noteDay) {
      [about.value, day.value] = ["day", noteDay];
      text.focus();
    } else if (event.target.matches("[data-cancel]")) {
      event.preventDefault();
      dialog.close();
    }
  });

  map.addEventListener("map:pick", ({ detail }) => {
    hex.value = map.label(detail.hex);
    // A look at a hex's card does not change what a half-written note is about.
    if (!text.value) about.value = "hex";
    map.light([detail.hex]);
  });
  log.addEventListener("card:shown", ({ detail }) => {
    if (!detail.hex && !text.value) about.value = "day";
  });

  // Not :focus-within, since Safari gives no focus to a button that is pressed.
  form.addEventListener("focusin", () => form.classList.add("is-in-use"));
  document.addEventListener("click", ({ target }) => {
    if (!form.contains(target) && !form.contains(document.activeElement)) form.classList.remove("is-in-use");
  });

  dialog.addEventListener("htmx:afterSwap", () => dialog.open || dialog.showModal());

  // A modal dialog covers the page's own notice of a failure.
  for (const type of ["htmx:responseError", "htmx:sendError"]) {
    dialog.addEventListener(type, async () => {
      await new Promise(requestAnimationFrame);
      const notice = Object.assign(document.createElement("p"), { className: "refusal", role: "alert" });
      notice.textContent = document.querySelector("#trouble p").textContent;
      dialog.querySelector(".errors").replaceChildren(notice);
    });
  }

  let sent;
  form.addEventListener("htmx:beforeRequest", () => (sent = text.value));
  form.addEventListener("log:written", ({ detail }) => {
    once.value = detail.once;
    if (text.value === sent) text.value = "";
    [about.value, day.value, hex.value] = ["day", "", ""];
    form.querySelector(".errors").replaceChildren();
  });

  // The second click of a double click finds the form already emptied.
  form.querySelector("button").addEventListener("click", (event) => event.detail > 1 && event.preventDefault());

  document.addEventListener("log:written", async ({ detail }) => {
    dialog.close();
    await refresh();
    document.getElementById(detail.id)?.scrollIntoView({ block: "nearest" });
  });
}
