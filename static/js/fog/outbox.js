// Changes to the fog on their way to the server. They go one at a time and in order, and one that fails stays here
// until it is sent again or discarded.

import { Refusal, ask } from "../requests.js";

export class Outbox {
  changes = [];
  /** Why the first change could not be saved. The others wait behind it. */
  failure = null;
  #url;
  #csrf;
  #onUpdate;
  #isSending = false;

  /** `onUpdate({change, said, sight})` follows each event; a change that was refused has no `sight`. */
  constructor(url, csrf, onUpdate) {
    [this.#url, this.#csrf, this.#onUpdate] = [url, csrf, onUpdate];
    window.addEventListener("beforeunload", (event) => this.changes.length && event.preventDefault());
  }

  add(change) {
    this.changes.push(change);
    this.retry();
  }

  retry() {
    this.failure = null;
    this.#onUpdate({});
    if (!this.#isSending) this.#sendAll();
  }

  discard() {
    this.changes = [];
    this.failure = null;
    this.#onUpdate({ said: "Discarded." });
  }

  async #sendAll() {
    this.#isSending = true;
    while (this.changes.length && !this.failure) {
      const { fields, cells } = this.changes[0];
      const outcome = await this.#send(fields).catch((error) => {
        // What was typed is still in its field. What was painted would be gone.
        if (error instanceof Refusal && !cells) return { said: error.message };
        this.failure = error.message;
      });
      this.#onUpdate(outcome ? { ...outcome, change: this.changes.shift() } : {});
    }
    this.#isSending = false;
  }

  async #send(fields) {
    const { said, sight } = await (await ask(this.#url, { body: new URLSearchParams(fields), csrf: this.#csrf })).json();
    return { said, sight: bytesOf(sight) };
  }
}

function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
