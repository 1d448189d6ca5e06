// Keeps the map in step with the server's standing, and lays over it what is not saved yet.

import { ask } from "../requests.js";
import { foreseen } from "./changes.js";

export class Veil {
  /** {revision, sight, parties, lost, undo, redo}, as the server last gave it. */
  standing = null;
  #map;
  #url;
  #unsaved;
  #saved = null;

  /** `unsaved()` gives the changes that are under way. */
  constructor(map, url, unsaved) {
    [this.#map, this.#url, this.#unsaved] = [map, url, unsaved];
  }

  show() {
    const map = this.#map;
    // After a change of the map's size, the two differ until the new drawing has come.
    if (map.sight && this.#saved?.length === map.sight.length) map.sight = foreseen(map.grid, this.#saved, this.#unsaved());
  }

  async take(standing) {
    const isRedrawn = this.standing && standing.revision !== this.standing.revision;
    const hasMoved = JSON.stringify([standing.parties, standing.lost]) !== JSON.stringify([this.standing?.parties, this.standing?.lost]);
    [this.standing, this.#saved] = [standing, bytesOf(standing.sight)];
    if (hasMoved) this.#map.showRoute({ parties: standing.parties, lost: standing.lost });
    this.show();
    if (isRedrawn) await this.redraw();
  }

  async redraw() {
    await this.#map.reload();
    this.show();
  }

  /** An answer to a change that comes meanwhile may be the newer or the older, so the question is then put again. */
  async fetch() {
    const before = this.standing;
    const standing = await (await ask(this.#url)).json();
    return this.standing === before ? this.take(standing) : this.fetch();
  }
}

function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
