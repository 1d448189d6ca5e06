// On a slow line a page shows before its scripts have come. A press would then do nothing, or reload the page and lose
// what was typed. So this one script runs first, keeps what is done meanwhile, and does it again when they have.
{
  const loading = new AbortController();
  const waiting = new Map();

  const keep = (type, listener) => addEventListener(type, listener, { capture: true, signal: loading.signal });
  const hold = (event, element, again) => {
    event.preventDefault();
    waiting.set(element, again);
  };

  keep("click", (event) => {
    const button = event.target.closest("button");
    if (button) hold(event, button, () => button.click());
  });
  keep("submit", (event) => hold(event, event.target, () => event.target.requestSubmit(event.submitter)));
  keep("input", ({ target }) =>
    waiting.set(target, () => {
      const isLeft = target !== document.activeElement;
      const isSettled = isLeft || target.matches("select, [type=checkbox], [type=radio], [type=file]");
      for (const type of ["input", isSettled && "change", isLeft && "focusout"].filter(Boolean)) {
        target.dispatchEvent(new Event(type, { bubbles: true }));
      }
    }),
  );

  // The window hears of this after the document, where htmx listens.
  addEventListener("DOMContentLoaded", () => {
    loading.abort();
    for (const again of waiting.values()) again();
  });
}
