// Joins the map to the planner's form. The map says what was picked; the server decides what that means.

import "./map/hex-map.js";
import { linkAdviceToMap } from "./advice.js";
import { linkDaysToMap } from "./itinerary.js";
import { linkCampsToMap } from "./moving-camps.js";
import { showReach } from "./reach.js";

const map = document.querySelector("hex-map");
const tools = document.querySelector(".tools");
const NEXT_TOOL = { start: "goal", goal: "start" };

let route;
let lastAsked = null;

export function send(...command) {
  const form = document.getElementById("plan");
  htmx.ajax("get", form.getAttribute("action"), { source: form, values: { do: command.join(" ") } });
}

function chooseTool(name) {
  const tool = tools.querySelector(`[value="${name}"]`) ?? tools.querySelector(":checked");
  tool.checked = true;
  document.getElementById("tool-hint").textContent = tool.dataset.hint;
}

function showRoute(fit) {
  const drawnMark = route?.mark;
  route = JSON.parse(document.getElementById("route").textContent);
  if (drawnMark && drawnMark !== route.mark) map.reload();
  map.light(null);
  map.showRoute(route, { fit });
  showReach(map, route.reachUrl);
}

function showPage(fit) {
  showRoute(fit);
  const roles = route.stops.map((stop) => stop.role);
  chooseTool(roles.includes("start") && !roles.includes("goal") ? "goal" : "start");
}

tools.addEventListener("change", ({ target }) => chooseTool(target.value));

map.addEventListener("map:pick", ({ detail: { hex } }) => {
  const tool = tools.querySelector(":checked").value;
  send(tool, hex);
  chooseTool(NEXT_TOOL[tool] ?? tool);
});
map.addEventListener("map:move-stop", ({ detail: { index, hex } }) => send("move-stop", route.stops[index].field, hex));
map.addEventListener("map:add-stop", ({ detail: { index, hex } }) => send("insert-stop", route.stops[index - 1].field, hex));
document.addEventListener("click", ({ target }) => {
  const command = target.closest("[data-do]")?.dataset.do;
  if (command) send(command);
});

// htmx bids each outgoing element farewell with two events, and a long trip's sums have thousands.
document.addEventListener("htmx:beforeSwap", ({ target, detail }) => {
  if (target.id === "result" && detail.shouldSwap) target.querySelector(".itinerary")?.replaceChildren();
});

document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
  if (target.id !== "result") return;
  // The view follows a place that was typed, and holds still under a hand that is working on the map.
  const wasTyped = detail.requestConfig.triggeringEvent?.target.matches?.("form, [list]");
  const hasMoved = detail.requestConfig.formData.get("do") === "refresh";
  showRoute(wasTyped || hasMoved ? "if-hidden" : false);
  const news = target.querySelector(".camp-news");
  document.getElementById("announcer").textContent = (news ?? target.querySelector(".summary"))?.textContent ?? "";
  news?.scrollIntoView({ block: "nearest" });
});

// Enter in a field is both a change and a submit, and leaving a field repeats what typing in it has sent.
document.addEventListener("htmx:configRequest", (event) => {
  if (event.detail.target.id !== "result") return;
  const { formData } = event.detail;
  const asked = new URLSearchParams(formData).toString();
  if (asked === lastAsked && !formData.has("do")) event.preventDefault();
  lastAsked = asked;
});
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) lastAsked = null;
});
window.addEventListener("popstate", () => {
  htmx.trigger("#plan", "htmx:abort");
  lastAsked = null;
});
document.addEventListener("htmx:historyRestore", () => showPage("if-hidden"));

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.member) return;
  for (const option of document.querySelectorAll(`[name="rides"] [value="${target.dataset.member}"]`)) {
    option.textContent = target.value;
  }
});

const dayOf = (number) => route.days.find((day) => day.number === number);
linkDaysToMap(map, (number) => dayOf(number).hexes);
linkCampsToMap(map, send, (number) => dayOf(number).camp);
linkAdviceToMap(map, send);
showPage(true);
