// Keeps a party's planner in step with what happens to the party.

import { send } from "./planner.js";
import "./polling.js";

const where = () => document.getElementById("standing").dataset.where;
let lastWhere = where();

document.addEventListener("party:changed", () => {
  if (where() === lastWhere) return;
  lastWhere = where();
  document.getElementById("sent").textContent = "";
  document.querySelector("hex-map").reload();
  send("refresh");
});

document.addEventListener("orders:done", ({ target }) => {
  const wasSent = target.matches(".orders form, .primary");
  if (wasSent) document.getElementById("message").value = "";
  document.getElementById("sent").textContent = wasSent ? "Sent." : "";
});
