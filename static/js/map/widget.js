// The parts of a map that is on the page, and what they share.

import { Boxes, boxAround } from "./boxes.js";
import { listenForStrokes } from "./brush.js";
import { CompanyLayer } from "./layers/company-layer.js";
import { Controls } from "./controls.js";
import { Cursor } from "./cursor.js";
import { element } from "./dom.js";
import { listenForDrags } from "./dragging.js";
import { forgetColours } from "./tiles/far-ground.js";
import { radiusAt } from "./grid.js";
import { KEY_HELP, listenForKeys } from "./keyboard.js";
import { letteringPainter } from "./tiles/lettering-tile.js";
import { Lettering } from "./lettering.js";
import { Palette } from "./palette.js";
import { Picture } from "./layers/picture.js";
import { listenForPicks } from "./pointer.js";
import { ReachLayer } from "./layers/reach-layer.js";
import { RouteLayer } from "./layers/route-layer.js";
import { sightPainter } from "./tiles/sight-tile.js";
import { terrainPainter } from "./tiles/terrain-tile.js";
import { Tiles } from "./tiles/tiles.js";
import { View } from "./view.js";

// Those of the palette that style sheets use too.
const STYLED_COLOURS = ["route", "start", "party", "secret"];
// Below this radius a place's icon covers several hexes, and a pointer on it means the place.
const SNAP_TO_PLACES_BELOW = 5;
// A few known hexes are shown with room to plan in around them.
const CLOSEST_FIT_IN_FOG = 4.75;

export class Widget {
  drawing = null;
  palette = null;
  grabs = null;
  terrainOpacity = null;
  #picture = null;
  #host;
  #closing = new AbortController();
  #darkness = matchMedia("(prefers-color-scheme: dark)");
  #routeLayer;
  #companyLayer;
  #reachLayer;
  #knownHexes = [];
  #terrainTiles;
  #sightTiles;
  #letteringTiles;
  #lettering = null;
  #layout = null;
  #letteringFrame = 0;
  #stale = null;
  #repaintFrame = 0;

  constructor(host) {
    const { signal } = this.#closing;
    const container = element("div", {
      class: "map-view",
      tabindex: 0,
      role: "application",
      "aria-label": "Map",
      "aria-description": KEY_HELP,
    });
    this.#host = host;
    host.replaceChildren(container);
    this.view = new View(container);
    this.map = this.view.map;
    this.cursor = new Cursor(this.map, () => this.route);
    this.#companyLayer = new CompanyLayer(this.map);
    this.#reachLayer = new ReachLayer(this.map, (radius) => this.#coveredAt(radius));
    this.#routeLayer = new RouteLayer(this.map);
    this.#terrainTiles = new Tiles(this.map, this.map.getPane("terrain"), { mayLag: true });
    this.#sightTiles = new Tiles(this.map, this.map.getPane("sight"));
    this.#letteringTiles = new Tiles(this.map, this.map.getPane("lettering"), { mayLag: true });
    this.controls = new Controls(this);
    host.append(...this.controls.nodes);

    listenForPicks(this);
    listenForDrags(this, signal);
    listenForStrokes(this, signal);
    listenForKeys(this);
    this.#darkness.addEventListener("change", () => this.paint(), { signal });
    this.#followPixelRatio();
    const resizes = new ResizeObserver(() => this.view.resize());
    resizes.observe(container);
    signal.addEventListener("abort", () => resizes.disconnect());
  }

  get route() {
    return this.#routeLayer.route;
  }

  close() {
    this.#closing.abort();
    cancelAnimationFrame(this.#letteringFrame);
    cancelAnimationFrame(this.#repaintFrame);
    this.map.remove();
    this.#host.replaceChildren();
  }

  report(name, detail) {
    this.#host.dispatchEvent(new CustomEvent(`map:${name}`, { detail, bubbles: true }));
  }

  /** Nothing is painted until `paint`, so that the view can be set first. */
  setDrawing(drawing) {
    this.drawing = drawing;
    if (JSON.stringify(drawing.picture) !== JSON.stringify(this.#picture?.source)) {
      this.#picture = drawing.picture && new Picture(drawing.picture, (bounds) => this.#repaintWithin(bounds));
    }
    this.#knownHexes = drawing.knownHexes;
    this.#lettering = new Lettering(drawing);
    this.#layout = null;
    this.view.setBounds(drawing.grid.bounds);
    this.cursor.refresh(drawing);
    this.map.getContainer().setAttribute("aria-label", drawing.name ? `Map of ${drawing.name}` : "Map");
  }

  paint() {
    if (!this.drawing) return;
    this.palette = new Palette(this.#darkness.matches);
    for (const name of STYLED_COLOURS) this.#host.style.setProperty(`--map-${name}`, this.palette[name]);
    this.#terrainTiles.show(terrainPainter(this.drawing, this.palette, this.#picture, this.terrainOpacity));
    this.#sightTiles.show(sightPainter(this.drawing, this.palette));
    this.#paintLettering();
    this.controls.redraw();
  }

  /** A hex's neighbours change with it, in their coasts and shading. */
  repaint(hexes) {
    const { drawing } = this;
    const [first, last] = drawing.grid.cornersAround(hexes);
    forgetColours(drawing, first, last);
    this.#repaintWithin(drawing.grid.boundsOf([first, last]));
  }

  /** Once a frame, however fast the hand moves. */
  #repaintWithin(bounds) {
    if (this.#closing.signal.aborted) return;
    this.#stale = this.#stale?.extend(bounds) ?? bounds;
    this.#repaintFrame ||= requestAnimationFrame(() => {
      this.#terrainTiles.repaint(this.#stale);
      this.cursor.refresh(this.drawing);
      [this.#stale, this.#repaintFrame] = [null, 0];
    });
  }

  reletter() {
    this.#lettering = new Lettering(this.drawing);
    this.#layout = null;
    this.#paintLettering();
    this.controls.redraw();
  }

  showRoute(route, fit) {
    this.#routeLayer.show(this.drawing.grid, route);
    this.#companyLayer.show(this.drawing.grid, route);
    const showsKnown = this.#knownHexes.length && !route.legs.length;
    this.controls.fitted = showsKnown ? "the known ground" : this.#fittedHexes().length ? "the whole route" : null;
    this.controls.redraw();
    this.cursor.refresh(this.drawing);
    const bounds = fit === "if-hidden" && this.#boundsOf(this.#routeHexes());
    if (fit === "if-hidden" ? bounds && !this.view.shows(bounds) : fit) this.fitRoute();
    // Names make way for the new camps, but after the caller has finished.
    this.#layout = null;
    this.#letteringFrame ||= requestAnimationFrame(() => this.#paintLettering());
  }

  showReach(reach, fit) {
    this.#reachLayer.show(this.drawing.grid, reach);
    if (fit && reach?.bands.length) this.fit(reach.bands.flatMap(({ hexes }) => hexes));
  }

  fitRoute() {
    this.fit(this.#fittedHexes());
  }

  /** By default, all that there is to see. */
  fit(hexes = this.#knownHexes) {
    this.view.fit(this.#boundsOf(hexes), this.#knownHexes.length ? CLOSEST_FIT_IN_FOG : undefined);
  }

  showSight(sight) {
    const { drawing } = this;
    const changed = this.#boundsOf(drawing.grid.cornersOver((index) => sight[index] !== drawing.sight[index]));
    if (!changed) return;
    drawing.sight.set(sight);
    this.#sightTiles.repaint(changed);
    this.cursor.refresh(drawing);
  }

  light(hexes, pan) {
    const { grid } = this.drawing;
    this.#routeLayer.light(grid, hexes);
    if (pan && hexes?.length) this.view.reveal(grid.boundsOf(hexes));
  }

  hexMeantBy(latlng) {
    const radius = radiusAt(this.map.getZoom());
    const { x, y } = this.map.project(latlng);
    const icon =
      radius < SNAP_TO_PLACES_BELOW &&
      this.#layoutAt(radius)
        .within(boxAround(x, y, 3))
        .find((item) => item.icon);
    return icon ? icon.place.hex : this.drawing.grid.hexAt(latlng);
  }

  #routeHexes() {
    return [...this.route.stops.map(({ hex }) => hex), ...this.route.legs.flat()];
  }

  #fittedHexes() {
    const { legs, stops, parties, trail, ordered } = this.route;
    const company = [...trail.flat(), ...ordered.flat(), ...(stops.length ? [] : parties.map(({ hex }) => hex))];
    return [...this.#routeHexes(), ...(legs.length ? [] : [...company, ...this.#knownHexes])];
  }

  #boundsOf(hexes) {
    return hexes.length ? this.drawing.grid.boundsOf(hexes) : null;
  }

  #layoutAt(radius) {
    if (this.#layout?.radius !== radius) {
      const obstacles = this.#routeLayer.obstacles(radius);
      obstacles.markers.push(...this.#companyLayer.banners(radius));
      this.#layout = { radius, boxes: this.#lettering.layOut(radius, obstacles), markers: obstacles.markers };
    }
    return this.#layout.boxes;
  }

  #coveredAt(radius) {
    const names = this.#layoutAt(radius);
    const markers = new Boxes(this.#layout.markers);
    return (box) => names.hits(box) || markers.hits(box);
  }

  #paintLettering() {
    cancelAnimationFrame(this.#letteringFrame);
    this.#letteringFrame = 0;
    this.#letteringTiles.show(letteringPainter((radius) => this.#layoutAt(radius), this.palette));
    this.#reachLayer.showLabels();
  }

  /** The ratio changes with the browser's zoom, and from one screen to another. */
  #followPixelRatio() {
    const onChange = () => {
      this.paint();
      this.#followPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
      once: true,
      signal: this.#closing.signal,
    });
  }
}
