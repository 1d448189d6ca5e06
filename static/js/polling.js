// A poll asks only while its tab is in view, keeps a passing failure to itself, and stops for good once the server says
// that it may not ask. An htmx element does so with data-poll, and a script with `keepUp`.

const PATIENCE_MS = 15_000;

const isShutOut = ({ status }) => [403, 404].includes(status);

export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

/**
 * Calls `poll(look)` over and over, where `look(url)` gives a fresh document, or nothing if there is no news.
 * Returns a function that polls now. Polls run one after another, so an older answer never replaces a newer.
 */
export function keepUp(everyMs, poll, onStop = () => {}) {
  let timer = setTimeout(pollNow, everyMs);
  let queue = Promise.resolve();
  let isStopped = false;

  async function look(url) {
    // With this header, a lapsed log-in is answered by a header too, and not by the log-in page.
    const response = await fetch(url, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(PATIENCE_MS) });
    const isLoggedOut = response.headers.has("HX-Redirect");
    isStopped = isLoggedOut || isShutOut(response);
    if (isStopped) onStop({ isLoggedOut });
    else if (response.status === 200) return parse(await response.text());
  }

  function pollNow() {
    return (queue = queue.then(async () => {
      clearTimeout(timer);
      if (isStopped || document.hidden) return;
      timer = setTimeout(pollNow, everyMs);
      await poll(look).catch(() => {});
    }));
  }

  document.addEventListener("visibilitychange", pollNow);
  return pollNow;
}

const isPoll = ({ detail }) => detail.elt.matches?.("[data-poll]");

document.addEventListener("htmx:confirm", (event) => {
  if (isPoll(event) && (document.hidden || event.detail.elt.dataset.poll === "stopped")) event.preventDefault();
});

document.body.addEventListener("htmx:afterRequest", (event) => {
  if (!isPoll(event)) return;
  event.stopPropagation();
  if (isShutOut(event.detail.xhr)) event.detail.elt.dataset.poll = "stopped";
});

document.body.addEventListener("htmx:sendError", (event) => isPoll(event) && event.stopPropagation());
