// Takes the page to its player's new party. What they were writing follows by way of unsent/page.js.

const NEW_PARTY = "arcadia-new-party";

let isLeaving = false;

export function moveTo(party, formerId) {
  // The user may have chosen to stay, for the sake of a change that is not saved.
  if (isLeaving) throw new Error(`You are with ${party.name} now. Reload the page to go there.`);
  isLeaving = true;
  sessionStorage.setItem(NEW_PARTY, party.name);
  location.replace((location.pathname + location.search).replace(formerId, party.id));
}

export function arrive() {
  const name = sessionStorage.getItem(NEW_PARTY);
  sessionStorage.removeItem(NEW_PARTY);
  if (!name) return;
  const messages = Object.assign(document.createElement("div"), { className: "messages" });
  const textContent = `The party has changed. This is now the page of ${name}.`;
  messages.append(Object.assign(document.createElement("p"), { className: "notice", role: "status", textContent }));
  document.querySelector("main").before(messages);
}
