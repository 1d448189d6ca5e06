// Moving a camp: by dragging it, or by its Move button and then a pick on the map, which suits a keyboard or a finger.

import { raiseSheet } from "../screen.js";

export function linkCampsToMap(map, send, campOfDay) {
  const hint = document.getElementById("map-hint");
  let button = null;

  function choose(next) {
    if (!button && !next) return;
    button?.removeAttribute("aria-pressed");
    button = next;
    button?.setAttribute("aria-pressed", true);
    hint.textContent = button ? `Pick the hex to camp in on day ${button.dataset.moveCamp}` : "";
  }

  document.addEventListener("click", ({ target }) => {
    const pressed = target.closest("[data-move-camp]");
    if (!pressed) return;
    choose(pressed === button ? null : pressed);
    if (!button) return;
    raiseSheet(false);
    map.pickFrom(campOfDay(Number(button.dataset.moveCamp)));
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    button?.focus();
    choose(null);
  });
  document.addEventListener("htmx:afterSwap", () => {
    if (!button?.isConnected) choose(null);
  });

  // Captured on the way down, so that the pick does not also set the goal.
  document.addEventListener(
    "map:pick",
    (event) => {
      if (!button) return;
      event.stopPropagation();
      send("camp", button.dataset.moveCamp, event.detail.hex);
      choose(null);
    },
    { capture: true },
  );
  map.addEventListener("map:move-camp", ({ detail: { index, hex } }) => send("camp", index, hex));
}
