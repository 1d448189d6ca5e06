// Keeps the working copy in step with the server. It is fetched afresh after an undo, a refusal or someone else's
// edit, but only while nothing is under way or unsaved.
//
// Events: "loaded" (a new working copy), "edited" (any change to it), "refused" {action, refusal} and "status".

import { follow } from "../feed/feed.js";
import { Drawing } from "../map/drawing.js";
import { ask } from "../requests.js";
import { Outbox } from "./outbox.js";
import { WorkingCopy } from "./working-copy.js";

export class Session extends EventTarget {
  copy = null;
  /** {revision, undo, redo}, as the server last gave it. */
  standing = {};
  /** Why the map could not be read, the last time that was tried. */
  trouble = null;
  isStroking = false;
  #map;
  #page;
  /** That of the working copy; null if the copy is known to be wrong. */
  #revision = null;
  #edits = 0;
  /** Fetches what has changed, and goes on trying until it has. */
  #refresh = follow((changed) => this.#catchUp(changed));

  constructor(map, page) {
    super();
    [this.#map, this.#page] = [map, page];
    this.outbox = new Outbox(page, (outcome) => this.#hear(outcome));
  }

  async start() {
    this.#refresh();
    await this.#map.ready;
    this.outbox.send();
  }

  /** The page is known to show something other than what is stored. */
  get isBehind() {
    return this.#revision !== this.standing.revision;
  }

  on(name, listener) {
    this.addEventListener(name, ({ detail }) => listener(detail));
  }

  do(action) {
    const hexes = this.copy.work(action);
    if (hexes.length) this.#map.repaint(hexes);
    if (action.table) this.#map.reletter();
    this.#edits++;
    this.outbox.add(action);
    this.#tell("edited");
  }

  /** A place's notes are undefined until they are fetched. What has been written meanwhile is newer. */
  async fetchNotes(place) {
    const notes = await (await ask(`${this.#page.recordsUrl}?place=${place.id}`)).json();
    for (const [name, text] of Object.entries(notes)) place[name] ??= text;
  }

  discard() {
    this.outbox.discard();
    this.#revision = null;
    this.#hear({});
  }

  #tell(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  #hear({ action, answer, refusal }) {
    if (answer) {
      const isForeseen = answer.text && !["undo", "redo"].includes(action.do);
      if (isForeseen && this.#revision === answer.revision - 1) this.#revision = answer.revision;
      [this.standing, this.trouble] = [answer, null];
    }
    if (refusal) {
      this.#revision = null;
      this.#tell("refused", { action, refusal });
    }
    this.#tell("status");
    if (this.isBehind) this.#refresh();
  }

  /** Says whether it has caught up. */
  async #catchUp(changed) {
    const edits = this.#edits;
    const isCalm = () => !this.copy || (edits === this.#edits && !this.isStroking && !this.outbox.requests.length);
    if (!isCalm()) return false;
    try {
      let isStale = this.isBehind || changed.has("campaign") || changed.has("parties");
      if (!isStale) {
        const standing = await (await ask(this.#page.standingUrl)).json();
        if (isCalm()) this.standing = standing;
        isStale = this.isBehind;
      }
      if (isStale && isCalm()) {
        // In this order, an edit between the two leaves the revision behind, and so is fetched next time.
        const listed = await (await ask(this.#page.recordsUrl)).json();
        const buffer = await (await ask(this.#page.drawingUrl)).arrayBuffer();
        if (isCalm()) this.#load(new Drawing(buffer), listed);
      }
      this.trouble = null;
    } catch (error) {
      this.trouble = error.message;
    }
    this.#tell("status");
    return isCalm() && !this.trouble;
  }

  #load(drawing, listed) {
    this.copy = new WorkingCopy(drawing, listed);
    for (const { action } of this.outbox.requests) this.copy.work(action);
    this.standing = listed.standing;
    this.#revision = listed.standing.revision;
    this.#map.show(drawing);
    this.#map.showRoute({ parties: listed.parties });
    this.#tell("loaded");
    this.#tell("edited");
  }
}
