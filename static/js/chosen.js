// Remembers the party and the map that a page is about, so that the tabs of other pages lead back to them.
// The browser does it, and not the server, so that only a page that someone is looking at counts.

const MOST = 12;
const YEAR = 365 * 24 * 60 * 60;

function remember() {
  const shown = document.querySelector("[data-chosen]")?.dataset.chosen.split(" ") ?? [];
  const earlier = document.cookie.match(/(?:^|; )chosen=([^;]*)/)?.[1].split(".") ?? [];
  const ids = [...new Set([...shown, ...earlier])].filter(Boolean).slice(0, MOST);
  // biome-ignore lint/suspicious/noDocumentCookie: browsers withhold the Cookie Store on plain http.
  if (!document.hidden) document.cookie = `chosen=${ids.join(".")}; path=/; max-age=${YEAR}; samesite=lax`;
}

remember();
addEventListener("pageshow", remember);
addEventListener("focus", remember);
