// The editor's keys, and the sheet that lists them. Each tool's radio button names its own key.

import { element } from "../map/dom.js";
import { byId } from "./status.js";

const TYPED_IN = "textarea, input:not([type=radio], [type=checkbox])";

export function listenForShortcuts(toolbox, panel) {
  const { size, secret } = byId("tools").elements;
  const resize = (step) => {
    size.selectedIndex = Math.min(Math.max(size.selectedIndex + step, 0), size.length - 1);
    toolbox.choose();
  };
  const [undo, redo] = ["undo", "redo"].map((id) => () => byId(id).click());
  const keys = {
    "[": () => resize(-1),
    "]": () => resize(1),
    "?": () => byId("help").showModal(),
    s: () => secret.checkVisibility() && secret.click(),
    delete: () => byId("delete-record").click(),
    escape: () => (toolbox.cancel(), panel.open()),
  };
  for (const input of document.querySelectorAll("[name=tool]")) {
    const key = input.getAttribute("aria-keyshortcuts");
    keys[key.toLowerCase()] = () => toolbox.choose(input.value);
    byId("tool-keys").append(
      element("dt", {}, element("kbd", {}, key)),
      element("dd", {}, element("b", {}, input.parentNode.textContent), `: ${input.dataset.hint}`),
    );
  }

  byId("open-help").addEventListener("click", keys["?"]);
  document.addEventListener("keydown", (event) => {
    if (byId("help").open || event.target.matches(TYPED_IN)) return;
    // Some keyboards need Alt, or Ctrl and Alt, for a bracket.
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    const key = event.key.toLowerCase();
    // A field loses the focus to any stray click, and the rest of a name must not choose tools.
    if (panel.isOpen && key.length === 1 && !isCommand) return;
    const act = (isCommand ? { z: event.shiftKey ? redo : undo, y: redo } : keys)[key];
    if (!act || (event.altKey && !"[]".includes(key))) return;
    event.preventDefault();
    act();
  });
}
