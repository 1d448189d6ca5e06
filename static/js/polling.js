// An element with data-poll asks only while its tab is in view, keeps a passing failure to itself, and stops for good
// once the server says that it may not ask.

const isPoll = ({ detail }) => detail.elt.matches?.("[data-poll]");

document.addEventListener("htmx:confirm", (event) => {
  if (isPoll(event) && (document.hidden || event.detail.elt.dataset.poll === "stopped")) event.preventDefault();
});

document.body.addEventListener("htmx:afterRequest", (event) => {
  if (!isPoll(event)) return;
  event.stopPropagation();
  if ([403, 404].includes(event.detail.xhr.status)) event.detail.elt.dataset.poll = "stopped";
});

document.body.addEventListener("htmx:sendError", (event) => isPoll(event) && event.stopPropagation());
