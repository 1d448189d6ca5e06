// Keeps a party's planner in step with what happens to the party.

import { checkNow, follow } from "../feed/feed.js";
import { showInPanel } from "../screen.js";
import { send } from "./planner.js";

const where = () => document.getElementById("standing").dataset.where;
const happened = document.getElementById("happened");
const showStanding = () => showInPanel(document.getElementById("standing").parentElement);
const newest = () => happened.firstElementChild?.dataset.newest;
const sent = document.getElementById("sent");
let stood = where();
let told = newest();

follow((changed) => {
  if (changed.has("ground")) document.querySelector("hex-map").reload();
  if (where() !== stood) {
    sent.textContent = "";
    send("refresh");
  } else if (["campaign", "sheets", "ground", "parties", "maps"].some((topic) => changed.has(topic))) {
    send("replan");
  }
  if (sent.textContent && changed.has("orders")) {
    if (!document.querySelector('#standing [data-status="waiting"]')) sent.textContent = "";
    showStanding();
  }
  if (newest() && newest() !== told) showInPanel(happened);
  [stood, told] = [where(), newest()];
});

happened.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) return;
  happened.replaceChildren();
  document.getElementById("screen-panel").focus();
  checkNow();
});

document.addEventListener("orders:changed", checkNow);
document.addEventListener("orders:done", ({ target }) => {
  const wasSent = target.matches(".orders form, .primary");
  if (wasSent) document.getElementById("message").value = "";
  sent.textContent = wasSent ? "Your orders are sent." : "";
  showStanding();
});
for (const name of ["input", "map:pick", "map:move-stop", "map:add-stop", "map:move-camp"]) {
  document.addEventListener(name, () => sent.replaceChildren());
}
