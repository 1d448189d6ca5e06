// Keeps a party's planner in step with what happens to the party.

import { send } from "./planner.js";
import "./polling.js";

const standing = () => ({ ...document.getElementById("standing").dataset });
let last = standing();

document.addEventListener("party:changed", () => {
  const now = standing();
  if (now.where !== last.where) {
    document.getElementById("sent").textContent = "";
    send("refresh");
  } else if (now.glimpse !== last.glimpse) {
    send("replan");
  }
  last = now;
});

document.addEventListener("orders:done", ({ target }) => {
  const wasSent = target.matches(".orders form, .primary");
  if (wasSent) document.getElementById("message").value = "";
  document.getElementById("sent").textContent = wasSent ? "Sent." : "";
});
