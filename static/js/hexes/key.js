// The hex key's list gains and loses cards as the map does. Each card keeps itself up to date.

import { follow } from "../feed/feed.js";
import { lookAtPage } from "../feed/look.js";
import { patch } from "../feed/patch.js";
import { holdsTyping } from "./refreshing.js";

follow(async (changed) => {
  if (!changed.has("maps")) return;
  const address = location.search;
  const fresh = (await lookAtPage()).getElementById("key");
  if (address !== location.search) return;
  const shown = document.getElementById("key");
  patch(shown, fresh, holdsTyping, (element) => element.matches(".hex-card"));
  htmx.process(shown);
});

document.addEventListener("click", (event) => {
  const link = event.target.closest(".hex-card a[data-at]");
  if (!link || document.getElementById(link.hash.slice(1))) return;
  event.preventDefault();
  location.assign(`?${new URLSearchParams({ q: link.dataset.at })}${link.hash}`);
});
