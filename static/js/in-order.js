// A form whose replies redraw it. What is typed and pressed while a reply is awaited is kept, and done in its turn.
//
// A button sends its `data-do`, or as a submit button its value, as the form's `do`. These attributes say the rest:
//   data-asks   a change to any field within it is sent        data-live   and so is what is being typed within it
//   data-row    one of a list that commands lengthen, shorten or reorder; its `.remove` button deletes it
//   data-once   a double click on this button is one press

import { fieldState, locate, rowOf, rowsNow, setField } from "./form-places.js";

const TYPING_MS = 200;

/**
 * Returns `press(command, element)`. `command` may be a function of the element, as that stands when its turn comes.
 * `followers` are selectors of other forms, which are sent only once this one is up to date.
 * With `hangsUp`, a reply to mere changes is not waited for once there are newer ones.
 */
export function inOrder(id, { followers = [], hangsUp = false } = {}) {
  const form = () => document.getElementById(id);
  const following = new Set();
  // Each step is an edit, which has a `state`, or else a request, which may have a `command`.
  let steps = [];
  let sent = null;
  let lastAsked = null;
  let typedIn = null;
  let typing = null;
  let isPressing = false;

  function add(step) {
    steps.push(step);
    if (hangsUp && sent && !sent.command && (step.command || question() !== lastAsked)) htmx.trigger(form(), "htmx:abort");
    goOn();
  }

  const question = () => new URLSearchParams(new FormData(form())).toString();

  function goOn() {
    while (steps.length && !sent && !isPressing) {
      const step = steps.shift();
      if (step.state) setField(step.element, step.state);
      else send(step);
    }
    for (const step of steps) {
      if (step.state) setField(step.element, step.state);
    }
    for (const { element } of sent ? [sent, ...steps] : steps) {
      if (element?.matches(".remove")) rowOf(element).hidden = true;
    }
    if (sent || steps.length) return;
    for (const other of following) document.querySelector(other)?.requestSubmit();
    following.clear();
  }

  function send(step) {
    const { element, event } = step;
    const command = typeof step.command === "function" ? step.command(element) : step.command;
    // Enter in a field is both a change and a submit, and leaving a field repeats what typing in it has sent.
    if (element?.disabled || (!command && question() === lastAsked)) return;
    const headers = !command && typedIn && element === typedIn ? { "Still-Typing": "true" } : {};
    [lastAsked, typedIn] = [command ? null : question(), event?.type === "input" ? element : null];
    sent = { ...step, rows: rowsNow(form()), focused: document.activeElement };
    htmx.ajax("get", form().getAttribute("action"), { source: form(), event, headers, values: { do: command ?? "" } }).then(received, received);
  }

  function received() {
    const { element, rows, focus, isRedone, isSwapping, command, event } = sent;
    const moved = (old) => locate(old, form(), rows, element?.matches(".remove") && rowOf(element));
    if (!isSwapping) lastAsked = null;
    if (element?.matches(".remove") && element.isConnected) rowOf(element).hidden = false;
    const lostField = steps.findLast((step) => step.state && !step.element.isConnected);
    // A field that is redrawn forgets that it has changed.
    if (lostField && moved(lostField.element)?.closest("[data-asks]")) steps.push({ element: lostField.element });
    steps = steps.flatMap((step) => {
      const now = step.element && moved(step.element);
      return step.element && !now ? [] : [{ ...step, element: now }];
    });
    if (isRedone) steps.unshift({ element, command, event });
    sent = null;
    goOn();
    if (focus && !focus.element.isConnected) refocus(moved(focus.element), focus);
  }

  function refocus(field, { start, end }) {
    field?.closest("details")?.setAttribute("open", "");
    field?.focus({ preventScroll: true });
    if (Number.isInteger(start)) field?.setSelectionRange(start, end);
  }

  function pressButton(button, event) {
    const command = (one) => one.dataset.do ?? one.value;
    if (!button.matches(".remove")) add({ command: command(button), event });
    else add({ command, element: button, event });
  }

  const isOurs = (element) => element.form === form();

  document.addEventListener("input", (event) => {
    const { target } = event;
    if (!isOurs(target)) return;
    if (sent || steps.length) steps.push({ element: target, state: fieldState(target) });
    if (!target.closest("[data-live]")) return;
    clearTimeout(typing);
    typing = setTimeout(() => target.isConnected && add({ element: target, event }), TYPING_MS);
  });
  document.addEventListener("change", (event) => {
    // Chromium reports a change as it takes a field off the page, in the middle of a swap.
    if (isOurs(event.target) && event.target.closest("[data-asks]") && !sent?.isSwapping) add({ element: event.target, event });
  });
  document.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (event.detail > 1 && button?.matches("[data-row] .remove, [data-once]")) event.preventDefault();
    else if (button?.dataset.do) pressButton(button, event);
  });
  document.addEventListener(
    "submit",
    (event) => {
      const { target, submitter } = event;
      const follower = followers.find((selector) => target.matches(selector));
      if (target !== form() && !(follower && (sent || steps.length))) return;
      event.preventDefault();
      event.stopPropagation();
      if (follower) following.add(follower);
      else if (submitter?.value) pressButton(submitter, event);
      else add({ event });
    },
    { capture: true },
  );

  // A button that is redrawn between going down and coming up is never clicked.
  document.addEventListener("pointerdown", ({ target, button }) => {
    isPressing = button === 0 && Boolean(target.closest("button:enabled"));
  });
  for (const name of ["pointerup", "pointercancel"]) {
    document.addEventListener(name, () =>
      setTimeout(() => {
        isPressing = false;
        goOn();
      }),
    );
  }

  const isReply = ({ requestConfig }) => sent && requestConfig?.elt === form();
  document.body.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (!isReply(detail) || !detail.shouldSwap) return;
    sent.isRedone = isPressing;
    sent.isSwapping = detail.shouldSwap = !isPressing;
    const element = document.activeElement;
    const isInUse = isOurs(element) && !element.matches("button") && (element !== sent.focused || steps.some((step) => step.element === element));
    if (isInUse) sent.focus = { element, start: element.selectionStart, end: element.selectionEnd };
  });
  window.addEventListener("popstate", () => {
    [steps, lastAsked, typedIn] = [[], null, null];
    htmx.trigger(form(), "htmx:abort");
  });

  return (command, element) => add({ command, element });
}
