// The route's pins and camps, as Leaflet markers.

import { element, svg } from "../dom.js";

const LETTERS = { start: "A", goal: "B" };
const PIN_OUTLINE = "M0 0C-3-8-13-14-13-24a13 13 0 0 1 26 0C13-14 3-8 0 0Z";

export const pinBox = (x, y) => ({ left: x - 14, top: y - 38, right: x + 14, bottom: y - 2 });
export const transferBox = (x, y) => ({ left: x - 24, top: y + 16, right: x + 24, bottom: y + 32 });

export function marker(latlng, node, zIndexOffset) {
  const icon = L.divIcon({ html: node, className: "map-marker", iconSize: [0, 0] });
  return L.marker(latlng, { icon, zIndexOffset, interactive: false, keyboard: false });
}

/** A pin can be dragged if it is given its stop's `index`, and the stop is not fixed. */
export function pinMarker(latlng, { role, name, nights, fixed }, index) {
  const face = LETTERS[role] ? svg("text", { y: -18.5 }, LETTERS[role]) : svg("circle", { cy: -24, r: 4.5 });
  const shape = svg("svg", { viewBox: "-20 -40 40 52" }, svg("path", { class: "map-pin-head", d: PIN_OUTLINE }), face);
  const stay = nights ? `${nights} ${nights === 1 ? "night" : "nights"}` : "";
  const node = element(
    "div",
    { class: `map-pin map-pin-${role}`, title: [name, stay].filter(Boolean).join(", ") },
    shape,
  );
  if (index === undefined) node.classList.add("map-pin-ghost");
  else node.dataset.stop = index;
  if (fixed) node.classList.add("map-pin-fixed");
  return marker(latlng, node, index === undefined ? 3000 : 2000);
}

/** One tag for all the boardings and landings at a hex or near it. */
export function transferMarker(latlng, transfers) {
  const deeds = new Set(transfers.map(({ boards }) => (boards ? "Board" : "Land")));
  const title = transfers.map(({ text }) => text).join(". ");
  return marker(latlng, element("span", { class: "map-transfer", title }, [...deeds].join(" · ")), 500);
}

export function bannerMarker(latlng, { names, drop }) {
  const text = names.length > 1 ? `${names.length} parties` : names[0];
  const node = element("div", { class: "map-banner" }, element("span", {}, text));
  node.style.top = `${drop}px`;
  return marker(latlng, node, 1500);
}

export function campMarker(latlng, { camp, box, tagBox }, [x, y]) {
  const placed = (node, { left, top, right, bottom }) => {
    node.style.left = `${(left + right) / 2 - x}px`;
    node.style.top = `${(top + bottom) / 2 - y}px`;
    return node;
  };
  const badge = element("span", { class: camp.tag ? "map-camp map-camp-turn" : "map-camp" }, camp.text);
  badge.classList.toggle("map-camp-afloat", Boolean(camp.isAfloat));
  if (camp.movableDay) badge.dataset.camp = camp.movableDay;
  const node = element("div", {}, placed(badge, box));
  if (tagBox) node.append(placed(element("span", { class: "map-turn-end" }, camp.tag), tagBox));
  return marker(latlng, node, camp.tag ? 1000 : 0);
}
