// Changes to a map or its fog, on their way to the server, one at a time and in order. Each keeps its id however
// often it is sent, so it applies once, and waits in localStorage until it is answered, so it outlives a reload or a crash.

import { Refusal, ask } from "../requests.js";

const RETRY_MS = 3000;

// crypto.randomUUID is missing on plain http.
export const newId = () =>
  [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** Storage may be full or forbidden. Edits then wait in memory alone, and leaving still warns. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** An action that names its own address goes there as a form's fields. The rest go to the page's, as JSON. */
function envelope({ id, action }, page) {
  if (action.url) return { url: action.url, body: new URLSearchParams({ ...action.fields, id }) };
  return { url: page.submitUrl, body: JSON.stringify({ id, action }) };
}

export class Outbox {
  /** Why the first request could not be sent. The others wait behind it. */
  failure = null;
  #page;
  #onUpdate;
  #isSending = false;
  #timer = 0;

  /** `onUpdate({action, answer, refusal})` follows each event; it has an `action` once that has been answered. */
  constructor(page, onUpdate) {
    [this.#page, this.#onUpdate] = [page, onUpdate];
    // A key for each request, so that two tabs never write over each other's.
    const shelved = (storage) =>
      Object.keys(storage)
        .filter((key) => key.startsWith(page.shelf))
        .map((key) => JSON.parse(storage[key]));
    this.requests = (withStorage(shelved) ?? []).sort((one, other) => one.order - other.order);
    window.addEventListener("online", () => this.send());
  }

  add(action) {
    const request = { id: newId(), action, order: Math.max(Date.now(), (this.requests.at(-1)?.order ?? 0) + 1) };
    this.requests.push(request);
    withStorage((storage) => storage.setItem(this.#page.shelf + request.id, JSON.stringify(request)));
    this.#onUpdate({});
    this.send();
  }

  discard() {
    for (const { id } of this.requests) this.#forget(id);
    this.failure = null;
  }

  async send() {
    if (this.#isSending) return;
    this.#isSending = true;
    clearTimeout(this.#timer);
    while (this.requests.length) {
      const { id, action } = this.requests[0];
      const outcome = await this.#post({ id, action });
      this.failure = (this.requests.length && outcome.failure) || null;
      if (!outcome.failure) this.#forget(id);
      this.#onUpdate(outcome.failure ? {} : { action, ...outcome });
      if (this.failure) break;
    }
    if (this.failure) this.#timer = setTimeout(() => this.send(), RETRY_MS);
    this.#isSending = false;
  }

  async #post(request) {
    const { url, body } = envelope(request, this.#page);
    try {
      return { answer: await (await ask(url, { body, csrf: this.#page.csrf })).json() };
    } catch (error) {
      return error instanceof Refusal ? { refusal: error.message } : { failure: error.message };
    }
  }

  #forget(id) {
    this.requests = this.requests.filter((request) => request.id !== id);
    withStorage((storage) => storage.removeItem(this.#page.shelf + id));
  }
}
