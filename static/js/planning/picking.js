// A pick on the map sets the goal, or first the start. The card of that hex can then make something else of it.

import { showCard } from "../hexes/card.js";
import { showCardsInPanel, showInPanel } from "../screen.js";

const FIELDS = { start: "from", goal: "to" };
// The summary, and the top of the card under it.
const ANSWER_PX = 220;
// The plan has the server to itself for as long as it should take.
const HEAD_START_MS = 100;

/** Commands are worked out when their turn comes, since those still on their way may change the fields. */
export function linkPicksToForm(map, press, route) {
  const field = (role) => document.getElementById(FIELDS[role]);
  const isAt = (role, hex) => route().stops.some((stop) => stop.role === role && `${stop.hex}` === `${hex}`);
  let replaced = null;
  let isAnswerAwaited = false;

  function set(role, hex) {
    if (!isAt(role, hex)) replaced = { role, hex, text: field(role).value };
    isAnswerAwaited = true;
    return `${role} ${hex}`;
  }

  function putBack(hex) {
    if (replaced && `${replaced.hex}` === `${hex}` && isAt(replaced.role, hex)) field(replaced.role).value = replaced.text;
    else if (isAt("goal", hex)) field("goal").value = "";
    replaced = null;
  }

  function labelAvoid() {
    const button = document.querySelector('#card-slot [data-go="avoid"]');
    const isAvoided = route().avoid.some((hex) => `${hex}` === button?.closest("[data-hex]").dataset.hex);
    if (button) button.textContent = isAvoided ? "Stop avoiding" : "Avoid";
  }

  for (const name of ["card:shown", "htmx:afterSwap"]) document.addEventListener(name, labelAvoid);

  const showAnswer = () => showInPanel(document.getElementById("answer"), ANSWER_PX);

  if (document.querySelector("#question #card-slot")) {
    map.addEventListener("map:pick", ({ detail: { hex } }) => {
      press(() => set(field("start").value.trim() ? "goal" : "start", hex));
      setTimeout(showCard, HEAD_START_MS, hex);
    });
    document.addEventListener("card:shown", ({ detail }) => detail.hex && showAnswer());
  } else {
    showCardsInPanel(ANSWER_PX);
  }

  document.addEventListener("card:go", (event) => {
    const { hex, how } = event.detail;
    event.preventDefault();
    document.getElementById("trial")?.setAttribute("open", "");
    // A command whose reply comes under a pressed button is sent again, and must then be the same.
    let command = null;
    press(() => {
      if (command) return command;
      putBack(hex);
      isAnswerAwaited = true;
      command = how in FIELDS ? set(how, hex) : `${how} ${hex}`;
      return command;
    });
  });

  document.addEventListener("htmx:afterSwap", ({ target }) => {
    if (target.id !== "result" || !isAnswerAwaited) return;
    isAnswerAwaited = false;
    // The page is not yet settled, and to measure it now would lay it out twice.
    requestAnimationFrame(showAnswer);
  });
}
