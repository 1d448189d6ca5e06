// Says whether all is saved, and why not; and what Undo and Redo would do.

export const byId = (id) => document.getElementById(id);

/** Only on a change, or a screen reader would say it again at every poll. */
export function say(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

function warn(box, text) {
  box.hidden = !text;
  say(box.querySelector("p"), text ?? "");
}

export function showStatus(session, panel, { readOnly }) {
  const { outbox } = session;

  const progress = () => {
    const count = outbox.requests.length;
    if (!session.copy) return session.trouble ? ["failed", `${session.trouble} Trying again…`] : ["", "Loading the map…"];
    if (outbox.failure) return ["failed", `${count} ${count === 1 ? "change" : "changes"} not saved`];
    if (count) return ["", "Saving…"];
    if (panel.hasRefusals) return ["failed", "A field is not saved"];
    if (panel.isTyping || session.isStroking) return ["", "Not saved yet"];
    if (session.trouble) return ["failed", `All saved. ${session.trouble}`];
    return session.isBehind ? ["", "Updating…"] : ["saved", "All saved"];
  };

  const show = () => {
    const [state, text] = progress();
    byId("saving").dataset.state = state;
    say(byId("saving"), text);
    warn(byId("unsaved"), outbox.failure && `${outbox.failure} Go on: your changes wait here.`);
    const waiting = outbox.requests.map(({ action }) => action.do);
    for (const [id, name, keys, isComing] of [
      ["undo", "Undo", "Ctrl+Z", waiting.some((what) => what !== "undo")],
      ["redo", "Redo", "Ctrl+Y", waiting.includes("undo")],
    ]) {
      const what = waiting.length ? "your last change" : session.standing[id];
      byId(id).disabled = Boolean(readOnly) || !session.copy || !(isComing || session.standing[id]);
      byId(id).title = byId(id).disabled ? `Nothing to ${id}` : `${name}: ${what} (${keys})`;
    }
  };

  session.on("status", show);
  session.on("refused", ({ action, refusal }) =>
    warn(byId("refused"), ["undo", "redo"].includes(action.do) ? refusal : `Not saved. ${refusal}`),
  );
  byId("refused").querySelector("button").addEventListener("click", () => warn(byId("refused"), null));
  byId("retry").addEventListener("click", () => outbox.send());
  byId("discard").addEventListener("click", () => confirm("Discard every change that is not saved?") && session.discard());
  window.addEventListener("beforeunload", (event) => {
    panel.save();
    if (outbox.requests.length || panel.hasRefusals) event.preventDefault();
  });
  return show;
}
