// Keeps a party's planner in step with what happens to the party.

import { checkNow, follow } from "../feed/feed.js";
import { showInPanel } from "../screen.js";
import { send } from "./planner.js";

const where = () => document.getElementById("standing").dataset.where;
const happened = document.getElementById("happened");
const newest = () => happened.firstElementChild?.dataset.newest;
let stood = where();
let told = newest();

follow((changed) => {
  if (changed.has("ground")) document.querySelector("hex-map").reload();
  if (where() !== stood) {
    document.getElementById("sent").textContent = "";
    send("refresh");
  } else if (["campaign", "sheets", "ground", "parties", "maps"].some((topic) => changed.has(topic))) {
    send("replan");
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
  document.getElementById("sent").textContent = wasSent ? "Sent." : "";
  showInPanel(document.getElementById("standing").parentElement);
});
