// Says whether all is saved, and why not; and what Undo and Redo would do. The fog page shares what needs only an outbox.

export const byId = (id) => document.getElementById(id);

/** Only on a change, or a screen reader would say it again at every poll. */
export function say(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

function warn(box, text) {
  box.hidden = !text;
  say(box.querySelector("p"), text ?? "");
}

/** `standing` has the words for what the server would undo and redo. Without one, neither can be done. */
export function showOutbox(outbox, standing) {
  warn(byId("unsaved"), outbox.failure && `${outbox.failure} Go on: your changes wait here.`);
  const waiting = outbox.requests.map(({ action }) => action.do);
  for (const [id, name, keys, isComing] of [
    ["undo", "Undo", "Ctrl+Z", waiting.some((what) => what !== "undo")],
    ["redo", "Redo", "Ctrl+Y", waiting.includes("undo")],
  ]) {
    const what = waiting.length ? "your last change" : standing?.[id];
    byId(id).disabled = !standing || !(isComing || standing[id]);
    byId(id).title = byId(id).disabled ? `Nothing to ${id}` : `${name}: ${what} (${keys})`;
  }
}

export function offerRetry(outbox, discard) {
  byId("retry").addEventListener("click", () => outbox.send());
  byId("discard").addEventListener("click", () => confirm("Discard every change that is not saved?") && discard());
}

export const notSaved = ({ requests: { length } }) => `${length} ${length === 1 ? "change" : "changes"} not saved`;

export const whyRefused = ({ action, refusal }) => (["undo", "redo"].includes(action.do) ? refusal : `Not saved. ${refusal}`);

export function showStatus(session, panel, { readOnly }) {
  const { outbox } = session;

  const progress = () => {
    if (!session.copy) return session.trouble ? ["failed", `${session.trouble} Trying again…`] : ["", "Loading the map…"];
    if (outbox.failure) return ["failed", notSaved(outbox)];
    if (outbox.requests.length) return ["", "Saving…"];
    if (panel.hasRefusals) return ["failed", "A field is not saved"];
    if (panel.isTyping || session.isStroking) return ["", "Not saved yet"];
    if (session.trouble) return ["failed", `All saved. ${session.trouble}`];
    return session.isBehind ? ["", "Updating…"] : ["saved", "All saved"];
  };

  const show = () => {
    const [state, text] = progress();
    byId("saving").dataset.state = state;
    say(byId("saving"), text);
    showOutbox(outbox, !readOnly && session.copy && session.standing);
  };

  session.on("status", show);
  session.on("refused", (outcome) => warn(byId("refused"), whyRefused(outcome)));
  byId("refused").querySelector("button").addEventListener("click", () => warn(byId("refused"), null));
  offerRetry(outbox, () => session.discard());
  window.addEventListener("beforeunload", (event) => {
    panel.save();
    if (outbox.requests.length || panel.hasRefusals) event.preventDefault();
  });
  return show;
}
