// Choosing the map and the audience. The choice goes into the address, and the page loads afresh.

const form = document.getElementById("audience");
const button = form.querySelector("button");
let isByKeys = false;

form.addEventListener("keydown", () => (isByKeys = true));
form.addEventListener("pointerdown", () => (isByKeys = false));
// Each arrow key is a change, so the keyboard must be able to pass a party without opening it.
form.addEventListener("change", () => (isByKeys ? (button.hidden = false) : form.requestSubmit()));
// If the GM stays after all, the form must still say whose fog is being painted.
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const query = new URLSearchParams(new FormData(form));
  form.reset();
  location.search = query;
});
form.addEventListener("focusout", ({ relatedTarget }) => form.contains(relatedTarget) || form.reset());
form.addEventListener("reset", () => (button.hidden = true));
