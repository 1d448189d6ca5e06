// Joins the map to the planner's form. The map says what was picked; the server decides what that means.

import "../map/hex-map.js";
import { linkAdviceToMap } from "./advice.js";
import { inOrder } from "../in-order.js";
import { raiseSheet } from "../screen.js";
import { linkDaysToMap } from "./itinerary.js";
import { linkCampsToMap } from "./moving-camps.js";
import { linkPicksToForm } from "./picking.js";
import { showReach } from "./reach.js";

const map = document.querySelector("hex-map");

let route;

const press = inOrder("plan", { followers: [".orders form", "#saved-plans form"] });

export function send(...command) {
  press(command.join(" "));
}

/** The stop is named by its field, since commands that are still on their way may change its place. */
function sendAboutStop(command, stop, hex) {
  const fields = () => [...document.querySelectorAll('.stops :is([name="from"], [name="via"], [name="to"])')];
  press((field) => `${command} ${fields().indexOf(field)} ${hex}`, fields()[stop.field]);
}

function showRoute(fit) {
  const drawnMark = route?.mark;
  route = JSON.parse(document.getElementById("route").textContent);
  if (drawnMark && drawnMark !== route.mark) map.reload();
  map.light(null);
  map.showRoute(route, { fit });
  showReach(map, route.reachUrl);
}

map.addEventListener("map:move-stop", ({ detail: { index, hex } }) => sendAboutStop("move-stop", route.stops[index], hex));
map.addEventListener("map:add-stop", ({ detail: { index, hex } }) => sendAboutStop("insert-stop", route.stops[index - 1], hex));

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
  document.getElementById("announcer").textContent = (news ?? document.querySelector(".summary"))?.textContent ?? "";
  news?.scrollIntoView({ block: "nearest" });
});

document.addEventListener("htmx:historyRestore", () => showRoute("if-hidden"));

// These are answered on the map.
document.addEventListener("submit", ({ target }) => target.id === "plan" && raiseSheet(false), { capture: true });
document.addEventListener("change", ({ target }) => target.id === "reach" && raiseSheet(false));

function renameMount({ target }) {
  if (!target.dataset.member) return;
  for (const option of document.querySelectorAll(`[name="rides"] [value="${target.dataset.member}"]`)) {
    option.textContent = target.value;
  }
}

function showEffect({ target }) {
  const effect = target.selectedOptions?.[0]?.dataset.effect;
  if (effect !== undefined) document.getElementById(`${target.id}-effect`).textContent = effect;
}

for (const name of ["input", "field:restored"]) {
  document.addEventListener(name, renameMount);
  document.addEventListener(name, showEffect);
}

// A link that does not say when its stops were picked is dated now, so that a reload can tell which have been passed.
const dated = document.querySelector('[name="since"]')?.dataset.address;
if (dated?.includes("since=") && !new URLSearchParams(location.search).has("since")) history.replaceState(history.state, "", `?${dated}`);

const dayOf = (number) => route.days.find((day) => day.number === number);
linkDaysToMap(map, (number) => dayOf(number).hexes);
linkCampsToMap(map, send, (number) => dayOf(number).camp);
linkAdviceToMap(map, send);
linkPicksToForm(map, press, () => route);
showRoute(true);
