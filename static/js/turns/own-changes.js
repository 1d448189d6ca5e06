// What the day sheet does to a ruling. A GM's own change to a roll needs no tick, but is shown before it can be confirmed.

const ruling = document.getElementById("ruling");
const button = ruling.querySelector(".primary");
// Each is the basis before and after a change, until a preview has taken it in.
let changes = [];
let unanswered = 0;

function holdButton() {
  button.disabled = unanswered > 0 || changes.length > 0;
}

document.addEventListener("roll:changing", async ({ detail: { answer } }) => {
  unanswered++;
  holdButton();
  // The sheet reports a refusal.
  const change = await answer.catch(() => null);
  unanswered--;
  if (change) changes.push(change);
  holdButton();
  htmx.trigger(ruling, "change");
});

ruling.addEventListener("htmx:configRequest", ({ target, detail: { formData } }) => {
  if (target === button) return;
  const shown = formData.get("checked") ?? formData.get("seen");
  const renewed = changes.reduce((basis, { before, after }) => (basis === before ? after : basis), shown);
  if (renewed !== shown) formData.set("seen", renewed);
});

ruling.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) => {
  const taken = [...changes];
  if (!taken.length) return;
  xhr.addEventListener("loadend", () => {
    changes = changes.filter((change) => !taken.includes(change));
    holdButton();
  });
});

document.addEventListener("click", ({ target }) => {
  if (!target.matches("button[data-stop]")) return;
  document.getElementById("adjustments").open = true;
  ruling.elements.stop.value = target.dataset.stop;
  htmx.trigger(ruling, "change");
});

// An answer brings new choices of where to stop, and must not undo a choice that was made while it was on its way.
// A stop counts along one course, so the choice lapses when the orders change.
let chosenStop;
let chosenOn;
document.addEventListener("htmx:beforeSwap", () => {
  chosenOn = ruling.elements.course.value;
});
document.addEventListener("htmx:oobBeforeSwap", () => {
  chosenStop = ruling.elements.stop.value;
});
document.addEventListener("htmx:oobAfterSwap", () => {
  const { stop } = ruling.elements;
  if ([...stop.options].some(({ value }) => value === chosenStop)) stop.value = chosenStop;
});
document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id === "result" && ruling.elements.course.value !== chosenOn) ruling.elements.stop.value = "";
});
