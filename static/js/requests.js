// Asking the server without htmx. Whatever goes wrong is thrown as a sentence that is fit to show.

const PATIENCE_MS = 30_000;
const QUIET_MS = 500;

/** The server understood and said no, so asking again will not help. */
export class Refusal extends Error {}

/** What was asked for is no longer there, or no longer open to this user. */
export class Gone extends Error {}

/** What can wait does so, to spare the server a question that is still changing. */
export const quiet = () => new Promise((resolve) => setTimeout(resolve, QUIET_MS));

/** Logging in again changes the token. The cookie has the new one, and an open page the old. */
export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];

/** A GET, or with a `body`, a POST. A `signal` takes the place of the limit on waiting. */
export async function ask(url, { body, csrf = "", headers = {}, signal = AbortSignal.timeout(PATIENCE_MS) } = {}) {
  const response = await fetch(url, {
    method: body ? "POST" : "GET",
    body,
    // Errors come to htmx as one sentence, and a lapsed log-in as a header.
    headers: { "X-CSRFToken": csrfToken() ?? csrf, "HX-Request": "true", ...headers },
    signal,
  }).catch(() => {
    throw new Error("The server does not answer.");
  });
  if (response.headers.has("HX-Redirect")) throw new Error("You are logged out. Log in again in another tab.");
  const isSentence = response.headers.get("Content-Type")?.startsWith("text/plain");
  if (response.status === 422) throw new Refusal(isSentence ? await response.text() : (await response.json()).refusal);
  if (response.status === 404 && isSentence) throw new Gone(await response.text());
  if (!response.ok) throw new Error(isSentence ? await response.text() : "The server could not do that.");
  return response;
}
