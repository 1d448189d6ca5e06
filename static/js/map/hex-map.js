// <hex-map src="URL"> draws a map and a route on it, and reports what the user does. It prices nothing.
// A hex is [column, row], in the map's own numbers. It needs Leaflet, as the global L, and static/css/map.css.
//
// Events, which bubble:
//   map:pick       {hex}         a hex was clicked, tapped or chosen with Enter
//   map:move-stop  {index, hex}  the pin of that stop was dragged to the hex
//   map:add-stop   {index, hex}  the line was dragged to the hex; the new stop belongs at that index

import { fetchDrawing } from "./drawing.js";
import { NO_ROUTE } from "./route-layer.js";
import { Widget } from "./widget.js";

class HexMap extends HTMLElement {
  static observedAttributes = ["src"];

  /** Resolves when the present `src` has been drawn. After a failure, it waits for a retry that works. */
  ready;
  #markReady = null;
  #widget = null;
  #loading = null;
  #route = NO_ROUTE;
  #lit = null;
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

  connectedCallback() {
    this.#widget = new Widget(this);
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
   * days: [{number, turn, hexes, camp, endsTurn}]}; leg i runs from stop i to the next. `fit` is true to bring the
   * route into view (the whole map, if there is none), or "if-hidden" to do so only if part of it is out of view.
   */
  showRoute(route, { fit = false } = {}) {
    this.#route = { ...NO_ROUTE, ...route };
    if (this.grid) this.#widget.showRoute(this.#route, fit);
    if (fit && this.#markReady && this.#onceLoaded.fit !== true) this.#onceLoaded.fit = fit;
  }

  /** Highlight a stretch of hexes, or with null, none. */
  light(hexes, { pan = false } = {}) {
    this.#lit = hexes;
    if (this.grid) this.#widget.light(hexes, pan);
    else this.#onceLoaded.pan = pan;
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
    if (isFirst) widget.view.fit();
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
