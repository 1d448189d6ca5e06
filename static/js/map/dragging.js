// Dragging a pin to move its stop, a camp to move it, or the line to add a stop.

import { sameHex } from "./grid.js";
import { pinMarker } from "./layers/markers.js";

const SLACK = { mouse: 4, pen: 6, touch: 9 };
const EDGE = 24;
const EDGE_PAN_SPEED = 8;

export function listenForDrags(widget, signal) {
  const container = widget.map.getContainer();
  let drag = null;
  let swallowClick = false;
  const listen = (target, type, handler) => target.addEventListener(type, handler, { capture: true, signal });
  const end = () => {
    drag?.end();
    drag = null;
  };

  listen(container, "pointerdown", (event) => {
    swallowClick = false;
    // A second finger makes it a pinch.
    end();
    if (!event.isPrimary || event.button !== 0) return;
    const grip = gripAt(event.target, widget.route);
    if (grip) drag = new Drag(widget, grip, event);
  });
  listen(window, "pointermove", (event) => event.isPrimary && drag?.follow(event));
  listen(window, "pointerup", (event) => {
    if (!drag) return;
    drag.follow(event);
    const { grip, target, hasBegun, firstHex } = drag;
    swallowClick = hasBegun;
    end();
    if (target && !sameHex(target, grip.from ?? firstHex))
      widget.report(grip.event, { index: grip.index, hex: target });
  });
  listen(window, "pointercancel", end);
  listen(window, "keydown", (event) => {
    if (event.key !== "Escape" || !drag) return;
    swallowClick = true;
    end();
  });
  listen(container, "click", (event) => {
    if (swallowClick) event.stopImmediatePropagation();
    swallowClick = false;
  });
  signal.addEventListener("abort", end);
}

function gripAt(target, { stops, days }) {
  const { stop, camp, leg } = target.closest("[data-stop], [data-camp], [data-leg]")?.dataset ?? {};
  if (camp !== undefined) {
    const at = days.findIndex(({ number }) => number === Number(camp));
    const ends = [days[at].hexes[0], days[at + 1]?.camp].map((hex) => hex && { hex });
    return { event: "move-camp", index: days[at].number, from: days[at].camp, role: "via", ends };
  }
  if (stop !== undefined) {
    const index = Number(stop);
    if (stops[index].fixed) return null;
    const ends = [stops[index - 1], stops[index + 1]];
    return {
      event: "move-stop",
      index,
      from: stops[index].hex,
      role: stops[index].role,
      ends,
      pin: target.closest("[data-stop]"),
    };
  }
  if (leg === undefined) return null;
  const index = Number(leg) + 1;
  return { event: "add-stop", index, role: "via", ends: [stops[index - 1], stops[index]] };
}

class Drag {
  hasBegun = false;
  target = null;
  #widget;
  #start;
  #latest;
  #sketch = L.layerGroup();
  #ghost;
  #band;
  #frame = 0;

  constructor(widget, grip, event) {
    this.#widget = widget;
    this.grip = grip;
    this.#start = event;
    this.firstHex = widget.drawing.grid.hexAt(widget.map.mouseEventToLatLng(event));
    widget.map.dragging.disable();
  }

  follow(event) {
    this.#latest = event;
    const moved = Math.hypot(event.clientX - this.#start.clientX, event.clientY - this.#start.clientY);
    if (!this.hasBegun && moved > (SLACK[event.pointerType] ?? SLACK.mouse)) this.#begin();
    if (this.hasBegun) this.#aim();
  }

  end() {
    const { map, cursor } = this.#widget;
    cancelAnimationFrame(this.#frame);
    this.#sketch.remove();
    this.grip.pin?.classList.remove("map-pin-lifted");
    map.getContainer().classList.remove("map-dragging");
    map.dragging.enable();
    cursor.hide("target");
  }

  #begin() {
    const { map } = this.#widget;
    this.hasBegun = true;
    this.#ghost = pinMarker(map.getCenter(), { role: this.grip.role }).addTo(this.#sketch);
    this.#band = L.polyline([], { className: "map-drag-band", pane: "cursor", interactive: false }).addTo(this.#sketch);
    this.#sketch.addTo(map);
    this.grip.pin?.classList.add("map-pin-lifted");
    map.getContainer().classList.add("map-dragging");
    this.#panAtEdges();
  }

  #aim() {
    const widget = this.#widget;
    const { map, drawing, cursor } = widget;
    const latlng = map.mouseEventToLatLng(this.#latest);
    const hex = widget.hexMeantBy(latlng);
    this.target = this.#isOverMap() && drawing.terrainAt(hex) ? hex : null;
    if (this.target) cursor.show(drawing, hex, "target");
    else cursor.hide();
    const tip = this.target ? drawing.grid.centre(hex) : latlng;
    this.#ghost.setLatLng(tip).setOpacity(this.target ? 1 : 0.4);
    this.#band.setLatLngs(
      this.target ? this.grip.ends.filter(Boolean).map((stop) => [drawing.grid.centre(stop.hex), tip]) : [],
    );
  }

  #isOverMap() {
    const { map } = this.#widget;
    return L.bounds([0, 0], map.getSize()).contains(map.mouseEventToContainerPoint(this.#latest));
  }

  #panAtEdges() {
    const { map } = this.#widget;
    const point = map.mouseEventToContainerPoint(this.#latest);
    const push = (axis) => EDGE_PAN_SPEED * ((point[axis] > map.getSize()[axis] - EDGE) - (point[axis] < EDGE));
    if (this.target && (push("x") || push("y"))) {
      map.panBy([push("x"), push("y")], { animate: false });
      this.#aim();
    }
    this.#frame = requestAnimationFrame(() => this.#panAtEdges());
  }
}
