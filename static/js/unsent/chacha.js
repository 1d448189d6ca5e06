// The ChaCha20 cipher of RFC 8439. Browsers withhold their own ciphers on plain http, which a table's Wi-Fi uses.

const CONSTANT = new TextEncoder().encode("expand 32-byte k");
const QUARTERS = [
  [0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15],
  [0, 5, 10, 15], [1, 6, 11, 12], [2, 7, 8, 13], [3, 4, 9, 14],
];

function block(start) {
  const words = start.slice();
  const mix = (sum, added, turned, bits) => {
    words[sum] += words[added];
    const word = words[turned] ^ words[sum];
    words[turned] = (word << bits) | (word >>> (32 - bits));
  };
  for (let round = 0; round < 10; round++) {
    for (const [a, b, c, d] of QUARTERS) {
      mix(a, b, d, 16);
      mix(c, d, b, 12);
      mix(a, b, d, 8);
      mix(c, d, b, 7);
    }
  }
  return new Uint8Array(words.map((word, at) => word + start[at]).buffer);
}

/** Enciphers and deciphers alike. The key has 32 bytes, and the nonce 12. */
export function chacha(key, nonce, bytes) {
  const state = new Uint32Array(Uint8Array.of(...CONSTANT, ...key, 0, 0, 0, 0, ...nonce).buffer);
  let stream;
  return bytes.map((byte, at) => {
    if (at % 64 === 0) {
      state[12]++;
      stream = block(state);
    }
    return byte ^ stream[at % 64];
  });
}
