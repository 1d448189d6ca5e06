// One user's values in localStorage, enciphered with a key that the server gives only to that user's pages.

import { chacha } from "./chacha.js";

const NONCE_BYTES = 12;

const toBytes = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** Storage may be full or forbidden, or hold what another key wrote. Writing must go on all the same. */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

export class Shelf {
  #prefix;
  #key;

  constructor(user, key) {
    this.#prefix = `arcadia-unsent:${user}:`;
    this.#key = key.match(/../g).map((hex) => Number.parseInt(hex, 16));
  }

  get names() {
    const own = attempt(() => Object.keys(localStorage).filter((name) => name.startsWith(this.#prefix))) ?? [];
    return own.map((name) => name.slice(this.#prefix.length));
  }

  get(name) {
    return attempt(() => {
      const [nonce, sealed] = localStorage.getItem(this.#prefix + name).split(" ").map(toBytes);
      return JSON.parse(new TextDecoder().decode(chacha(this.#key, nonce, sealed)));
    });
  }

  set(name, value) {
    const nonce = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
    const sealed = chacha(this.#key, nonce, new TextEncoder().encode(JSON.stringify(value)));
    attempt(() => localStorage.setItem(this.#prefix + name, [nonce, sealed].map(toBase64).join(" ")));
  }

  delete(name) {
    attempt(() => localStorage.removeItem(this.#prefix + name));
  }
}
