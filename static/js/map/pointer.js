// Pointing at hexes and picking them, by mouse or touch.

import { sameHex, toPoint } from "./grid.js";

export function listenForPicks(widget) {
  const { map, cursor } = widget;
  let lastPicked = null;

  const hexUnder = ({ latlng, originalEvent: { target } }) => {
    if (!widget.drawing) return null;
    const pin = target.closest?.(".map-pin-head")?.closest("[data-stop]");
    const hex = pin ? widget.route.stops[pin.dataset.stop].hex : widget.hexMeantBy(latlng);
    return widget.drawing.canPick(hex) ? hex : null;
  };

  map.on("click", (event) => {
    const hex = hexUnder(event);
    // With a brush in hand, a click has been a stroke.
    if (!hex || cursor.brush !== null) return;
    // The first click of a double click may have put a pin, or moved the view, under the second.
    const isSameSpot = lastPicked && (sameHex(hex, lastPicked.hex) || event.containerPoint.equals(lastPicked.point));
    const isRepeat = event.originalEvent.detail > 1 && isSameSpot;
    lastPicked = { hex, point: event.containerPoint };
    cursor.show(widget.drawing, hex, "hover");
    if (!isRepeat) widget.report("pick", { hex, point: toPoint(event.latlng) });
  });

  map.on("mousemove", (event) => {
    if (event.originalEvent.buttons) return;
    const hex = hexUnder(event);
    if (hex) cursor.show(widget.drawing, hex, "hover");
    else cursor.hide("hover");
  });
  map.on("mouseout dragstart", () => cursor.hide("hover"));
}
