// The page for a TV: it follows the party with nobody at the controls.

import "../map/hex-map.js";
import { follow } from "../feed/feed.js";
import { Board, readScene } from "./board.js";

const WORD_SIZES = [1.2, 1, 0.85, 0.7];

const map = document.querySelector("hex-map");
const fullScreen = document.getElementById("full-screen");
const board = new Board(map, 10);

/** Nobody can scroll a TV, so long words are made smaller, and the newest are kept in view. */
function fitWords() {
  const told = document.querySelector(".display-told");
  if (!told) return;
  for (const size of WORD_SIZES) {
    told.style.fontSize = `${size}em`;
    if (told.scrollHeight <= told.clientHeight) return;
  }
  told.lastElementChild.scrollIntoView();
}

function draw() {
  fitWords();
  board.show(readScene());
  board.frame();
}

// Browsers grant this only over https, and let it go when the tab is hidden.
const stayAwake = () => navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();

fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.addEventListener("click", () => document.documentElement.requestFullscreen());
document.addEventListener("feed:gone", () => location.reload());

await map.ready;
draw();
map.leaflet.on("resize", draw);
follow((changed) => {
  draw();
  // Not awaited: a drawing that failed to come would hold up the feed. The next change asks for it again.
  if (changed.has("ground") || !map.querySelector(".map-notice[hidden]")) map.reload().then(draw);
});
