// Using the map by keyboard alone.

import { wantsMotion } from "./dom.js";

export const KEY_HELP =
  "Arrow keys move between hexes, and Enter picks one. Shift with an arrow pans. Plus and minus zoom.";

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
export const ZOOMS = { "+": 1, "=": 1, "-": -1, _: -1 };
const PAN_STEP = 140;

export function listenForKeys(widget) {
  const { map, view, cursor } = widget;
  const container = map.getContainer();
  let lastHex = null;

  const isInView = (hex) => hex && map.getBounds().contains(widget.drawing.grid.centre(hex));
  const currentHex = () => {
    const { grid } = widget.drawing;
    return grid.clamp([cursor.hex, lastHex, widget.route.stops[0]?.hex].find(isInView) ?? grid.hexAt(map.getCenter()));
  };
  const moveTo = (hex) => {
    lastHex = hex;
    cursor.show(widget.drawing, hex, "keys");
    return hex;
  };

  const act = ({ key, shiftKey, repeat }) => {
    const { grid } = widget.drawing;
    const arrow = ARROWS[key];
    if (arrow && shiftKey) {
      map.panBy(L.point(arrow).multiplyBy(PAN_STEP), { animate: wantsMotion() && !repeat });
    } else if (arrow) {
      const hex = moveTo(grid.clamp(currentHex().map((number, axis) => number + arrow[axis])));
      view.reveal(grid.boundsOf([hex]), false);
    } else if (key in ZOOMS) {
      view.zoomBy(ZOOMS[key], grid.centre(moveTo(currentHex())));
    } else if (key === "Enter" || key === " ") {
      // A cursor that was out of sight is shown first, so that nothing is picked blind.
      const wasShown = isInView(cursor.hex);
      const hex = moveTo(currentHex());
      if (wasShown && !repeat && widget.drawing.canPick(hex)) widget.report("pick", { hex });
    } else {
      return false;
    }
    return true;
  };

  container.addEventListener("keydown", (event) => {
    if (widget.drawing && !event.ctrlKey && !event.metaKey && !event.altKey && act(event)) event.preventDefault();
  });
  container.addEventListener(
    "focus",
    () => widget.drawing && container.matches(":focus-visible") && moveTo(currentHex()),
  );
  container.addEventListener("blur", () => cursor.hide("keys"));
  map.on("click", () => (lastHex = cursor.hex));
}
