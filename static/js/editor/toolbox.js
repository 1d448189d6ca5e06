// Hands the map's gestures to the chosen tool. A tool has `pick(hex, point)`, for a click, a tap or Enter, and may have:
//   brush()                the radius of its brush, so that a drag is a stroke and does not move the map
//   grabs(hex)             with no brush, whether a drag from that hex is a stroke all the same
//   drag(stroke, hexes)    the stroke so far, and what is new in it
//   drop(stroke)           a stroke of two hexes or more has ended; one of a single hex is a pick
//   hover(hex, point), cancel(), and the flags showsFlow, showsLabels, showsRegions and keepsPanel

import { toPoint } from "../map/grid.js";
import { linkTools } from "./link-tools.js";
import { Overlay } from "./overlay.js";
import { recordTools } from "./record-tools.js";
import { RegionTint } from "./region-tint.js";
import { regionTool } from "./region-tool.js";
import { byId, say } from "./status.js";
import { terrainTools } from "./terrain-tools.js";

export function openToolbox({ map, session, panel, page, showProgress }) {
  const form = byId("tools").elements;
  const overlay = new Overlay(map, session);
  const tint = new RegionTint(map, session);
  const chosen = () => byId("tools").querySelector("[name=tool]:checked");
  const hint = (words = chosen().dataset.hint) => say(byId("hint"), words);
  const shared = { map, session, panel, page, form, overlay, tint, hint, choose };
  const tools = { ...terrainTools(shared), ...linkTools(shared), ...recordTools(shared), region: regionTool(shared) };
  let tool = tools.select;
  let stroke = null;

  /** A stroke that is under way is dropped, and the rest of its drag ignored. */
  function cancel() {
    if (stroke) stroke.isCancelled = true;
    tool.cancel?.();
  }

  function choose(name = chosen().value) {
    cancel();
    byId("tools").querySelector(`[name=tool][value=${name}]`).checked = true;
    overlay.tool = tool = tools[name];
    tint.isShown = Boolean(tool.showsRegions);
    map.brush = tool.brush?.() ?? null;
    map.grabs = tool.grabs;
    for (const part of document.querySelectorAll("[data-for]")) part.hidden = !part.dataset.for.split(" ").includes(name);
    if (!tool.keepsPanel) panel.open();
    hint();
  }

  function setStroke(next) {
    stroke = next;
    session.isStroking = Boolean(next);
    showProgress();
  }

  map.addEventListener("map:paint", ({ detail: { hexes, point } }) => {
    if (!stroke) setStroke({ hexes: [], point });
    stroke.hexes.push(...hexes);
    if (!stroke.isCancelled) tool.drag(stroke.hexes, hexes);
  });
  map.addEventListener("map:paint-end", ({ detail: { isKept } }) => {
    if (!stroke) return;
    if (!isKept || stroke.isCancelled) cancel();
    else if (stroke.hexes.length > 1) tool.drop(stroke.hexes);
    // With no brush, the map reports the click itself.
    else if (tool.brush) tool.pick(stroke.hexes[0], stroke.point);
    setStroke(null);
  });
  map.addEventListener("map:pick", ({ detail: { hex, point } }) => stroke || tool.pick(hex, point));
  map.leaflet.on("mousemove mouseout", ({ type, latlng }) => {
    const hex = type === "mousemove" && map.grid.hexAt(latlng);
    tool.hover?.(hex && map.grid.contains(hex) ? hex : null, hex && toPoint(latlng));
  });
  byId("tools").addEventListener("change", ({ target }) => ["tool", "size", "region_mode"].includes(target.name) && choose());
  byId("tools").addEventListener("submit", (event) => event.preventDefault());
  choose();
  return { cancel, choose };
}
