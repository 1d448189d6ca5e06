import { ask } from "../requests.js";

export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

/** A fragment, as a document. It never leads to the log-in page: what goes wrong is thrown as a sentence. */
export async function look(url) {
  return parse(await (await ask(url)).text());
}

/** The whole of this page, as it would be drawn now. */
export async function lookAtPage() {
  const response = await fetch(location.pathname + location.search, { redirect: "manual" }).catch(() => {
    throw new Error("The server does not answer.");
  });
  if (!response.ok) throw new Error(response.status < 500 ? "It is no longer open to you." : "The server could not draw it.");
  return parse(await response.text());
}
