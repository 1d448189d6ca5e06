// What lies over the map: its buttons, legend and scale, and the notice while it loads or if it fails.

import { element, svg } from "./dom.js";
import { HEX_SPAN, radiusAt } from "./grid.js";
import { legendSections } from "./legend.js";

const LONGEST_SCALE = 110;
const ICONS = {
  zoomIn: "M10 4V16M4 10H16",
  zoomOut: "M4 10H16",
  route:
    "M3.5 15.5a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0M13.5 4.5a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0M7 15.5H12a2.75 2.75 0 0 0 0-5.5H8a2.75 2.75 0 0 1 0-5.5H13",
  whole: "M3 7V3H7M13 3H17V7M17 13V17H13M7 17H3V13",
};

function button(name, icon, onClick) {
  const picture = svg("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d: icon }));
  const node = element("button", { type: "button", title: name, "aria-label": name }, picture);
  node.addEventListener("click", onClick);
  return node;
}

export class Controls {
  #widget;
  #scale = element("div", { class: "map-scale" });
  #legendBody = element("div", {
    class: "map-legend-body map-panel",
    tabindex: 0,
    role: "group",
    "aria-label": "Legend",
  });
  #legend = element(
    "details",
    { class: "map-legend" },
    element("summary", { class: "map-panel" }, "Legend"),
    this.#legendBody,
  );
  #notice = element("div", { class: "map-notice map-panel", role: "status", hidden: "" });
  #fitRoute;

  constructor(widget) {
    const { map, view, cursor } = widget;
    this.#widget = widget;
    this.#fitRoute = button("Show the whole route", ICONS.route, () => widget.fitRoute());
    const buttons = element(
      "div",
      { class: "map-buttons map-panel" },
      button("Zoom in", ICONS.zoomIn, () => view.zoomBy(1)),
      button("Zoom out", ICONS.zoomOut, () => view.zoomBy(-1)),
      this.#fitRoute,
      button("Show the whole map", ICONS.whole, () => view.fit()),
    );
    const corner = element("div", { class: "map-corner" }, cursor.readOut, this.#scale);
    this.nodes = [
      element("div", { class: "map-controls" }, buttons, this.#legend, corner),
      this.#notice,
      cursor.announcer,
    ];
    map.on("zoomend", () => this.#drawScale());
    this.#legend.addEventListener("toggle", () => this.#drawLegend());
    this.#legend.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      this.#legend.open = false;
      this.#legend.firstChild.focus();
    });
  }

  redraw() {
    this.#drawScale();
    this.#drawLegend();
  }

  /** What the button that fits the view would show, or null for no button. */
  set fitted(what) {
    this.#fitRoute.hidden = !what;
    for (const name of ["title", "aria-label"]) this.#fitRoute.setAttribute(name, `Show ${what}`);
  }

  showLoading() {
    this.#showNotice(element("p", {}, "Loading the map…"));
  }

  showFailure(reason, retry) {
    const again = element("button", { type: "button" }, "Try again");
    again.addEventListener("click", retry);
    this.#showNotice(element("p", {}, element("strong", {}, "The map could not be loaded."), ` ${reason}`), again);
  }

  hideNotice() {
    this.#notice.hidden = true;
  }

  #showNotice(...content) {
    this.#notice.hidden = false;
    this.#notice.replaceChildren(...content);
  }

  #drawLegend() {
    if (this.#legend.open && this.#widget.palette) this.#legendBody.replaceChildren(...legendSections(this.#widget));
  }

  #drawScale() {
    const { drawing, map } = this.#widget;
    if (!drawing) return;
    const { amount, unit } = drawing.size;
    const pixelsPerUnit = (HEX_SPAN * radiusAt(map.getZoom())) / amount;
    const most = LONGEST_SCALE / pixelsPerUnit;
    const power = 10 ** Math.floor(Math.log10(most));
    const length = power * ([5, 2].find((times) => times * power <= most) ?? 1);
    const words = (figure) =>
      `${figure.toLocaleString("en", { maximumSignificantDigits: 6 })} ${figure === 1 && unit === "miles" ? "mile" : unit}`;
    const bar = element("span", { class: "map-scale-bar" });
    bar.style.width = `${length * pixelsPerUnit}px`;
    this.#scale.replaceChildren(
      bar,
      element("span", {}, words(length)),
      element("span", { class: "map-scale-hex" }, `1 hex = ${words(amount)}`),
    );
  }
}
