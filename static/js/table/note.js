// The table's note box. A note that is saved shows under the last move.

import { checkNow } from "../feed/feed.js";

const form = document.getElementById("table-note");
let sent;

form?.addEventListener("htmx:beforeRequest", () => (sent = form.elements.text.value));

form?.addEventListener("log:written", async ({ detail }) => {
  const { once, text } = form.elements;
  once.value = detail.once;
  if (text.value === sent) text.value = "";
  form.querySelector(".errors").replaceChildren();
  await checkNow();
  [...document.querySelectorAll(".table-noted")].at(-1)?.scrollIntoView({ block: "nearest" });
});

// The second click of a double click finds the form already emptied.
form?.addEventListener("click", (event) => event.target.matches("button") && event.detail > 1 && event.preventDefault());
