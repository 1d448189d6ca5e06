// Ctrl+Z presses the page's Undo; Ctrl+Y and Ctrl+Shift+Z press its Redo. A field that is typed in keeps its own.

const TYPED_IN = "textarea, input:not([type=radio], [type=checkbox], [type=color])";

document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.target.matches(TYPED_IN)) return;
  const id = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
  const button = id && document.getElementById(id);
  if (!button) return;
  event.preventDefault();
  button.click();
});
