// <hex-map src="URL"> draws a map and a route on it, and reports what the user does. It prices nothing.
// A hex is [column, row], in the map's own numbers. It needs Leaflet, as the global L, and static/css/map.css.
//
// Events, which bubble:
//   map:pick       {hex, point}  a hex was clicked or tapped at that point, or chosen with Enter
//   map:move-stop  {index, hex}  the pin of that stop was dragged to the hex
//   map:add-stop   {index, hex}  the line was dragged to the hex; the new stop belongs at that index
//   map:move-camp  {index, hex}  the camp of the day of that number was dragged to the hex
//   map:paint      {hexes, point} the brush's middle passed over these hexes
//   map:paint-end  {isKept}      the stroke is over; a pinch or Escape takes it back

import { fetchDrawing } from "./drawing.js";
import { NO_ROUTE } from "./layers/route-layer.js";
import { Widget } from "./widget.js";

const FOUND_ZOOM = 4;

class HexMap extends HTMLElement {
  static observedAttributes = ["src"];

  /** Resolves when the present `src` has been drawn. After a failure, it waits for a retry that works. */
  ready;
  #markReady = null;
  #widget = null;
  #loading = null;
  #route = NO_ROUTE;
  #lit = null;
  #brush = null;
  #onceLoaded = { fit: false, pan: false };

  constructor() {
    super();
    this.#expectDrawing();
  }

  get leaflet() {
    return this.#widget?.map ?? null;
  }

  get grid() {
    return this.#widget?.drawing?.grid ?? null;
  }

  /** The drawing's layer of sight as it is shown, by `grid.index`; null if it has none. Setting it repaints. */
  get sight() {
    return this.#widget?.drawing?.sight ?? null;
  }

  set sight(layer) {
    this.#widget.showSight(layer);
  }

  /** With a radius, dragging paints and does not pan. With null, it pans again. */
  set brush(radius) {
    this.#brush = radius;
    if (!this.#widget) return;
    this.#widget.cursor.brush = radius;
    if (this.grid) this.#widget.cursor.refresh(this.#widget.drawing);
  }

  /** With no brush, a drag is still a stroke if it starts on a hex for which this says true. */
  set grabs(test) {
    this.#widget.grabs = test;
  }

  /** Puts the drawing's picture beneath the terrain, which covers it by this much. Until then it is the map's face. */
  set terrainOpacity(share) {
    this.#widget.terrainOpacity = share;
    this.#widget.paint();
  }

  /** In place of a `src`, for a page that fetches its own `Drawing` and changes it. The view is kept. */
  show(drawing) {
    this.#expectDrawing();
    this.#draw(drawing);
  }

  /** After a change to the drawing: paint the land again, in the rectangle that holds these hexes. */
  repaint(hexes) {
    this.#widget.repaint(hexes);
  }

  /** After a change to the drawing's places or labels. */
  reletter() {
    this.#widget.reletter();
  }

  connectedCallback() {
    this.#widget = new Widget(this);
    this.brush = this.#brush;
    this.#load();
  }

  disconnectedCallback() {
    this.#loading?.abort();
    this.#widget.close();
    this.#widget = null;
    this.removeAttribute("data-ready");
  }

  attributeChangedCallback(_name, before, after) {
    if (this.#widget && before !== after) this.#load();
  }

  /**
   * `route` is {stops: [{hex, name, nights, role, fixed}], avoid: [hex], legs: [[hex]], guessed: [hex],
   * days: [{number, turn, hexes, camp, endsTurn, isAfloat, movable}], byWater: [hex], transfers: [{hex, boards, text}],
   * parties: [{hex, name}], trail: [[hex]], ordered: [[hex]], notes: [{hex, text}],
   * lost: [{name, believed: [hex], true: [hex]}], strayed: [[hex]]}, and any part may be left out.
   * Leg i runs from stop i to the next; a step into a `guessed` hex is dashed.
   *
   * `fit` is true to bring the route into view, or "if-hidden" to do so only if part of it is out of view. With no
   * legs, the view holds the pins, the trail and, in fog, the known ground; with none of those, the whole map.
   */
  showRoute(route, { fit = false } = {}) {
    this.#route = { ...NO_ROUTE, ...route };
    if (this.grid) this.#widget.showRoute(this.#route, fit);
    if (fit && this.#markReady && this.#onceLoaded.fit !== true) this.#onceLoaded.fit = fit;
  }

  /** `reach` is {bands: [{label, shade, hexes}], guessed: [hex]}, nearest band first; or null, for none. */
  async showReach(reach, { fit = false } = {}) {
    await this.ready;
    this.#widget?.showReach(reach, fit);
  }

  /** Bring the map into view and hand it the keyboard, with the cursor on this hex. */
  pickFrom(hex) {
    if (!this.grid) return;
    const { view, cursor, drawing } = this.#widget;
    this.scrollIntoView({ block: "nearest" });
    this.leaflet.getContainer().focus({ preventScroll: true });
    if (this.leaflet.getZoom() < FOUND_ZOOM) view.fit(this.grid.boundsOf([hex]), FOUND_ZOOM);
    else view.reveal(this.grid.boundsOf([hex]), false);
    cursor.show(drawing, hex, "keys");
  }

  /** Highlight a stretch of hexes, or with null, none. */
  light(hexes, { pan = false } = {}) {
    this.#lit = hexes;
    if (this.grid) this.#widget.light(hexes, pan);
    else this.#onceLoaded.pan = pan;
  }

  /** Fetch the drawing again, and keep the view. */
  reload() {
    this.#load();
    return this.ready;
  }

  /** Go to these hexes, and light them. */
  find(hexes) {
    this.light(hexes);
    if (this.grid) this.#widget.view.fit(this.grid.boundsOf(hexes), Math.max(this.leaflet.getZoom(), FOUND_ZOOM));
  }

  /** The hex's centre in client coordinates; null until the map has loaded. */
  pointOf(hex) {
    if (!this.grid) return null;
    const map = this.leaflet;
    const { left, top } = map.getContainer().getBoundingClientRect();
    const { x, y } = map.layerPointToContainerPoint(map.project(this.grid.centre(hex)).subtract(map.getPixelOrigin()));
    return { x: left + x, y: top + y };
  }

  /** The hex's number as the map shows it; "12,7" until the map has loaded. */
  label(hex) {
    return this.grid?.label(hex) ?? hex.join(",");
  }

  #expectDrawing() {
    if (!this.#markReady) this.ready = new Promise((resolve) => (this.#markReady = resolve));
  }

  async #load() {
    const url = this.getAttribute("src");
    const { controls } = this.#widget;
    this.#loading?.abort();
    if (!url) return;
    const { signal } = (this.#loading = new AbortController());
    this.#expectDrawing();
    if (this.grid) controls.hideNotice();
    else controls.showLoading();
    let drawing;
    try {
      drawing = await fetchDrawing(url, signal);
    } catch (error) {
      if (!signal.aborted) controls.showFailure(error.message, () => this.#load());
    }
    if (drawing && !signal.aborted) this.#draw(drawing);
  }

  #draw(drawing) {
    const widget = this.#widget;
    const { fit, pan } = this.#onceLoaded;
    const isFirst = !this.grid;
    this.#onceLoaded = { fit: false, pan: false };
    widget.setDrawing(drawing);
    if (isFirst) widget.fit();
    widget.showRoute(this.#route, fit);
    widget.light(this.#lit, pan);
    widget.paint();
    widget.controls.hideNotice();
    this.setAttribute("data-ready", "");
    this.#markReady();
    this.#markReady = null;
  }
}

customElements.define("hex-map", HexMap);
