// Painting strokes of hexes, by mouse, pen or one finger. Two fingers, or the middle button, still move the map.

import { between, distance } from "./curves.js";
import { sameHex, toPoint } from "./grid.js";

export function listenForStrokes(widget, signal) {
  const { map, cursor } = widget;
  const container = map.getContainer();
  const listen = (target, type, handler) => target.addEventListener(type, handler, { capture: true, signal });
  let stroke = null;
  let hexesPassed = 0;

  const follow = (event) => {
    const { grid } = widget.drawing;
    const to = toPoint(map.mouseEventToLatLng(event));
    const from = stroke.point ?? to;
    // A quick hand skips hexes between one event and the next.
    const steps = Math.ceil(2 * distance(from, to)) || 1;
    const hexes = [];
    for (let step = 1; step <= steps; step++) {
      const hex = grid.hexAtPoint(...between(from, to, step / steps));
      if (grid.contains(hex) && !sameHex(hex, stroke.hex)) hexes.push((stroke.hex = hex));
    }
    stroke.point = to;
    if (!hexes.length) return;
    cursor.show(widget.drawing, stroke.hex, "hover");
    hexesPassed += hexes.length;
    widget.report("paint", { hexes, point: to });
  };
  const end = (isKept) => {
    if (!stroke) return;
    stroke = null;
    map.dragging.enable();
    widget.report("paint-end", { isKept });
  };

  listen(container, "pointerdown", (event) => {
    // A second finger makes it a pinch.
    end(false);
    hexesPassed = 0;
    if (!widget.drawing || !event.isPrimary || event.button !== 0) return;
    if (cursor.brush === null && !widget.grabs?.(widget.drawing.grid.hexAt(map.mouseEventToLatLng(event)))) return;
    stroke = {};
    map.dragging.disable();
    follow(event);
  });
  listen(container, "click", (event) => hexesPassed > 1 && event.stopImmediatePropagation());
  listen(window, "pointermove", (event) => event.isPrimary && stroke && follow(event));
  // Or Chromium takes a quick stroke for a fling, and spends the next tap, wherever it lands, on stopping that.
  listen(container, "touchmove", (event) => stroke && event.cancelable && event.preventDefault());
  listen(window, "pointerup", () => end(true));
  listen(window, "pointercancel", () => end(false));
  listen(window, "keydown", ({ key }) => key === "Escape" && end(false));
}
