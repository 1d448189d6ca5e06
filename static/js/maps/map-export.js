// Fetching the file, and not just linking to it, lets the page show progress, a refusal, and what was left out.

import { ask } from "../requests.js";

const form = document.querySelector(".map-export");
const status = form.querySelector("[role=status]");

function showChoices() {
  for (const choice of form.querySelectorAll("[data-for]")) {
    choice.hidden = !choice.dataset.for.split(" ").includes(form.elements.file.value);
  }
}

function say(textContent, className = "") {
  Object.assign(status, { textContent, className });
}

async function download() {
  const response = await ask(`${form.action}?${new URLSearchParams(new FormData(form))}`);
  const [, name] = response.headers.get("Content-Disposition").match(/filename\*?=(?:utf-8''|")([^"]+)/);
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(await response.blob()),
    download: decodeURIComponent(name),
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  say([`${link.download} is ready.`, ...JSON.parse(response.headers.get("Arcadia-Remarks"))].join(" "));
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.classList.contains("htmx-request")) return;
  form.classList.add("htmx-request");
  say("Making the file…");
  await download().catch(({ message }) => say(message, "refusal"));
  form.classList.remove("htmx-request");
});
form.addEventListener("change", showChoices);
addEventListener("pageshow", showChoices);
showChoices();
