// The form for a new note, and the dialog that edits one. Both lie outside what is kept up to date.

import { refresh } from "./live.js";

export function startWriting(form, map) {
  const { text, about, day, hex, once } = form.elements;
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
    [about.value, hex.value] = ["hex", map.label(detail.hex)];
    map.light([detail.hex]);
    form.scrollIntoView({ block: "nearest" });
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
