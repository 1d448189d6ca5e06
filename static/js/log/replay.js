// Plays a party's log on the map, a day at a time.

import { ask } from "../requests.js";
import { raiseSheet } from "../screen.js";

const DAY_MS = 900;
const DAYS_OF_TRAIL = 400;

/** `onClose` is called to put the map back. Returns whether it is open, and a way to fetch its days again. */
export function startReplay(map, onClose) {
  const [opener, bar] = ["open-replay", "replay"].map((id) => document.getElementById(id));
  const [slider, caption, playButton] = ["input", "output", "[data-do=play]"].map((part) => bar.querySelector(part));
  let days = [];
  let timer = null;

  const last = () => days.length - 1;

  function show(index) {
    slider.value = index;
    const at = slider.valueAsNumber;
    const { text, name, ways } = days[at];
    caption.textContent = text;
    slider.setAttribute("aria-valuetext", text);
    const trail = days.slice(Math.max(at - DAYS_OF_TRAIL, 0), at + 1).flatMap((day) => day.ways);
    map.showRoute({ parties: [{ name, hex: ways.at(-1).at(-1) }], trail: trail.filter((way) => way.length > 1) });
    map.light(ways.at(-1), { pan: true });
  }

  function setPlaying(isPlaying) {
    clearInterval(timer);
    timer = isPlaying ? setInterval(advance, DAY_MS) : null;
    playButton.textContent = isPlaying ? "Pause" : "Play";
    caption.setAttribute("aria-live", isPlaying ? "off" : "polite");
  }

  function advance() {
    show(slider.valueAsNumber + 1);
    if (slider.valueAsNumber === last()) setPlaying(false);
  }

  function goTo(index) {
    setPlaying(false);
    if (days.length) show(index);
  }

  async function load() {
    let trouble = "The party has not travelled on this map yet.";
    try {
      ({ days } = await (await ask(bar.dataset.source)).json());
    } catch (error) {
      [days, trouble] = [[], `The days could not be fetched. ${error.message}`];
    }
    if (bar.hidden) return;
    slider.max = Math.max(last(), 0);
    for (const control of bar.querySelectorAll("input, button:not([data-do=close])")) control.disabled = !days.length;
    if (days.length) return show(slider.valueAsNumber);
    setPlaying(false);
    caption.textContent = trouble;
  }

  function setOpen(isOpen) {
    bar.hidden = !isOpen;
    opener.setAttribute("aria-expanded", isOpen);
    bar.closest(".log").classList.toggle("is-replaying", isOpen);
  }

  const actions = {
    back: () => goTo(slider.valueAsNumber - 1),
    on: () => goTo(slider.valueAsNumber + 1),
    play() {
      if (!timer && slider.valueAsNumber === last()) show(0);
      setPlaying(!timer && days.length > 1);
    },
    close() {
      setPlaying(false);
      setOpen(false);
      map.light(null);
      onClose();
      opener.focus();
    },
  };

  opener.addEventListener("click", async () => {
    if (!bar.hidden) return actions.close();
    setOpen(true);
    raiseSheet(false);
    slider.value = 0;
    caption.textContent = "Fetching the days…";
    await load();
    if (bar.hidden || !days.length) return;
    playButton.focus();
    setPlaying(days.length > 1);
  });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  bar.addEventListener("click", ({ target }) => days.length || target.dataset.do === "close" ? actions[target.dataset.do]?.() : null);
  bar.addEventListener("keydown", (event) => {
    const keys = event.target === slider ? { " ": "play" } : { ArrowLeft: "back", ArrowRight: "on" };
    const action = event.key === "Escape" ? "close" : keys[event.key];
    if (!action) return;
    event.preventDefault();
    actions[action]();
  });

  return { isOpen: () => !bar.hidden, reload: load };
}
