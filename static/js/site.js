// What every page needs: telling the user when a request fails, how far an upload has got, the local time,
// and forms that still send after a new log-in.

import { csrfToken } from "./requests.js";

const TOKEN_FIELD = "csrfmiddlewaretoken";

const trouble = document.getElementById("trouble");

function report(message) {
  trouble.hidden = false;
  trouble.querySelector("p").textContent = message;
}

trouble.querySelector("button").addEventListener("click", () => (trouble.hidden = true));

document.addEventListener("htmx:sendError", ({ target }) => {
  // A server with nowhere to put a large file hangs up before Arcadia can say so.
  const isUpload = target.querySelector?.("[type=file]")?.files.length;
  report(`The server does not answer${isUpload ? ", or its disk has no room for the file" : ""}. What you typed is still here; try again.`);
});

document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  const isSentence = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  report(isSentence ? xhr.responseText : "The server could not do that. Try again.");
});

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful) trouble.hidden = true;
});

document.addEventListener("htmx:historyCacheMissLoadError", () => location.reload());

document.addEventListener("htmx:xhr:progress", ({ target, detail: { loaded, total } }) => {
  const bar = target.querySelector("progress");
  if (loaded < total) bar?.setAttribute("value", loaded / total);
  else bar?.removeAttribute("value");
});

function renewToken(formData) {
  if (formData.has(TOKEN_FIELD) && csrfToken()) formData.set(TOKEN_FIELD, csrfToken());
}

document.addEventListener("formdata", ({ formData }) => renewToken(formData), true);
document.addEventListener("htmx:configRequest", ({ detail: { headers, formData } }) => {
  renewToken(formData);
  if (csrfToken()) headers["X-CSRFToken"] = csrfToken();
});

// Saves sending a file that the server would only refuse.
document.addEventListener("change", ({ target }) => {
  const most = target.form?.dataset.maxBytes;
  if (most && target.files) {
    const isTooLarge = target.files[0]?.size > most;
    target.setCustomValidity(isTooLarge ? `The file is larger than ${most / 2 ** 20} MB, the most that can be read.` : "");
  }
});

// Only a Tiled map has tilesets, so only then are they asked for.
document.addEventListener("change", ({ target }) => {
  if (target.name === "file") target.form.classList.toggle("is-tiled", /\.(tmx|tmj|json|xml)$/i.test(target.value));
});

// The server writes times in UTC, since only the browser knows the reader's zone.
function showLocalTimes() {
  const style = { weekday: "short", day: "numeric", month: "short", year: "numeric", hour: "numeric", minute: "2-digit", timeZoneName: "short" };
  for (const time of document.querySelectorAll("time[data-local]")) {
    time.textContent = new Date(time.dateTime).toLocaleString(undefined, style);
    delete time.dataset.local;
  }
}

/** In its two largest units, such as "2 days 3 hours". */
function timeLeft(ms) {
  const minutes = Math.ceil(ms / 60_000);
  const parts = Object.entries({ day: Math.floor(minutes / 1440), hour: Math.floor(minutes / 60) % 24, minute: minutes % 60 });
  const largest = parts.findIndex(([, count]) => count);
  const said = parts.slice(largest, largest + 2).filter(([, count]) => count);
  return said.map(([unit, count]) => `${count} ${unit}${count === 1 ? "" : "s"}`).join(" ");
}

// Words that hold only until a moment, such as a deadline, count down to it and give way to those that hold afterwards.
function countDown() {
  for (const words of document.querySelectorAll("[data-until]")) {
    const left = new Date(words.dataset.until) - Date.now();
    const counter = words.querySelector("[data-countdown]");
    if (left <= 0) {
      words.textContent = words.dataset.then;
      delete words.dataset.until;
    } else if (counter) {
      counter.textContent = ` in ${timeLeft(left)}`;
    }
  }
}

countDown();
setInterval(countDown, 1000);
document.addEventListener("htmx:load", countDown);

showLocalTimes();
document.addEventListener("htmx:load", showLocalTimes);
