// The sheet that a map's panel becomes on a phone. It rises to be read or typed in, and falls when the map is touched.

const SWIPE = 24;

const grip = document.querySelector(".screen-grip");
const panel = document.getElementById("screen-panel");

let touchedAt = 0;
let wasSwiped = false;

export function raiseSheet(isRaised = true) {
  grip.setAttribute("aria-expanded", isRaised);
}

/** Scrolls the panel, and nothing else, to put this at its top, unless `room` px from there are in view already. */
export function showInPanel(element, room = Infinity) {
  const { top, bottom } = panel.getBoundingClientRect();
  const at = element.getBoundingClientRect().top;
  if (at < top || at + room > bottom) panel.scrollTop += at - top;
}

/** Brings each hex's card into view as it opens: `room` px of it, or else all of it. */
export function showCardsInPanel(room, within = document) {
  within.addEventListener("card:shown", ({ target, detail }) => {
    if (detail.hex) showInPanel(target, room ?? target.offsetHeight);
  });
}

const isRaised = () => grip.getAttribute("aria-expanded") === "true";

grip.addEventListener("pointerdown", ({ pointerId, clientY }) => {
  touchedAt = clientY;
  grip.setPointerCapture(pointerId);
});
grip.addEventListener("pointerup", ({ clientY }) => {
  wasSwiped = Math.abs(clientY - touchedAt) > SWIPE;
  if (wasSwiped) raiseSheet(clientY < touchedAt);
});
grip.addEventListener("click", ({ detail }) => {
  if (!(detail && wasSwiped)) raiseSheet(!isRaised());
});

let isPullingDown = false;
panel.addEventListener("touchstart", ({ touches }) => {
  touchedAt = touches[0].clientY;
  isPullingDown = panel.scrollTop <= 0;
}, { passive: true });
panel.addEventListener("touchmove", ({ touches }) => {
  const moved = touches[0].clientY - touchedAt;
  if (moved < -SWIPE) raiseSheet();
  else if (moved > 2 * SWIPE && isPullingDown) raiseSheet(false);
}, { passive: true });

panel.addEventListener("focusin", ({ target }) => {
  if (target.matches('textarea, input:not([type="checkbox"], [type="radio"], [type="range"])')) raiseSheet();
});
panel.addEventListener("click", ({ target }) => {
  if (target.closest("details:not([open]) > summary")) raiseSheet();
});
document.querySelector(".screen-map").addEventListener("pointerdown", () => raiseSheet(false), true);
