// Narration saves itself. Nothing is published, and the page is not left, while any of it is unsaved.

const boxes = [...document.querySelectorAll(".narration textarea")];
const unsaved = () => boxes.filter((box) => box.value !== box.defaultValue);

for (const box of boxes) {
  let sent;
  box.addEventListener("input", () => box.form.querySelector("[data-saved]")?.remove());
  box.form.addEventListener("htmx:beforeSend", () => (sent = box.value));
  box.form.addEventListener("htmx:afterSwap", () => {
    // Only the default is set: a box that has been typed in keeps its text and its caret.
    if (box.form.querySelector("[data-saved]")) box.defaultValue = sent;
  });
}

async function save(box) {
  // A save that was already on its way may hold older text, so the answer to wait for can be the second.
  for (let answers = 0; answers < 2 && box.value !== box.defaultValue; answers++) {
    await new Promise((done) => {
      box.form.addEventListener("htmx:afterRequest", done, { once: true });
      box.form.requestSubmit();
    });
  }
}

document.addEventListener("htmx:confirm", async (event) => {
  const { elt, question, issueRequest } = event.detail;
  if (!elt.closest("#job, #deadline") || !unsaved().length) return;
  event.preventDefault();
  const discards = "discards" in elt.dataset;
  if (!discards) await Promise.all(unsaved().map(save));
  if (!discards && unsaved().length) {
    document.getElementById("only-flagged").checked = false;
    unsaved()[0].focus();
  } else if (!question || confirm(question)) {
    for (const box of unsaved()) box.defaultValue = box.value;
    issueRequest(true);
  }
});

addEventListener("beforeunload", (event) => unsaved().length && event.preventDefault());
