// The map editor: joins the map, the session that saves it, the tools and the panel.

import { sameHex } from "../map/grid.js";
import "../map/hex-map.js";
import { listenForOpacity } from "../pictures/opacity.js";
import { RecordPanel } from "./record-panel.js";
import { Session } from "./session.js";
import { listenForShortcuts } from "./shortcuts.js";
import { byId, showStatus } from "./status.js";
import { showSwatches } from "./swatches.js";
import { openToolbox } from "./toolbox.js";

const OPENING_ZOOM = 5;

const map = document.querySelector("hex-map");
const page = document.querySelector("main").dataset;
const session = new Session(map, page);
const panel = new RecordPanel(map, session, () => showProgress());
const showProgress = showStatus(session, panel, page);

function goToOpening() {
  const { at, place } = JSON.parse(byId("opening").textContent);
  const found = session.copy.find("place", place) ?? session.copy.records.place.find(({ hex }) => sameHex(hex, at));
  const hex = found?.hex ?? at;
  if (!hex || !map.grid.contains(hex)) return;
  map.leaflet.setView(map.grid.centre(hex), OPENING_ZOOM, { animate: false });
  if (found) panel.open({ table: "place", id: found.id });
  else map.light([hex]);
}

listenForOpacity(map);
await session.start();
showSwatches(session, byId("tools").elements);
const toolbox = openToolbox({ map, session, panel, page, showProgress });
listenForShortcuts(toolbox, panel);
for (const id of ["undo", "redo"]) {
  byId(id).addEventListener("click", () => {
    toolbox.cancel();
    session.do({ do: id });
  });
}
goToOpening();
