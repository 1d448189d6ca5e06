// One field's unsent text: shelving it, and bringing it back.

const CHOICES = "select[name], input[name]:is([type=text], [type=number], :not([type]))";
const TICKS = "input[name]:is([type=checkbox], [type=radio])";

const element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};

function firstValue(field) {
  if (!field.options) return field.defaultValue;
  return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value;
}

function enter(field, value, event) {
  if (field.options && ![...field.options].some((option) => option.value === value)) return;
  field.value = value;
  field.dispatchEvent(new Event(event, { bubbles: true }));
}

function tick(box, isTicked) {
  box.checked = isTicked;
  box.dispatchEvent(new Event("change", { bubbles: true }));
}

export class Writing {
  #shelf;
  #about;
  /** What the server is known to hold. */
  #saved;
  #shelved;
  #notice;

  /** `about` is shelved with the text. */
  constructor(field, shelf, about) {
    this.field = field;
    this.address = field.form.getAttribute("hx-post") ?? new URL(field.form.getAttribute("action") ?? "", location).pathname;
    this.name = `${this.address} ${field.name}`;
    this.#shelf = shelf;
    this.#about = about;
    this.#saved = field.defaultValue;
    this.#shelved = this.#state(field.defaultValue);
  }

  /** Text goes back by itself only over what it was typed over. Over anything newer, it is offered. */
  bringBack() {
    const { field } = this;
    const kept = this.#shelf.get(this.name);
    if (!kept || ![field.defaultValue, kept.text].includes(field.value)) return this.keep();
    if (kept.text.trim() === field.defaultValue.trim()) {
      // A form that is refused may be drawn again with what was typed.
      if (field.form.querySelector(".refusal")) this.#saved = kept.over.at(-1);
      else this.#shelf.delete(this.name);
    } else if (kept.over.some((text) => text.trim() === field.defaultValue.trim())) {
      this.#fill(kept);
      this.#say(["You wrote this earlier, and had not sent it."], { Discard: () => enter(field, this.#saved, "input") });
    } else {
      const words = ["The saved text has changed since you wrote this:", element("blockquote", {}, kept.text)];
      this.#say(words, { "Use mine": () => this.#fill(kept), Discard: () => this.#shelf.delete(this.name) });
    }
  }

  /** Only after a change, so that a tab that is left open does not shelve again what another has sent. */
  keep() {
    const text = this.field.value;
    const state = this.#state(text);
    if (state === this.#shelved) return;
    this.#shelved = state;
    if (text === this.field.defaultValue) this.#saved = text;
    if (text === this.#saved || !text.trim()) return this.#shelf.delete(this.name);
    const over = [this.field.defaultValue, this.#saved];
    this.#shelf.set(this.name, { ...this.#about, text, over, choices: this.#choices, ticks: this.#ticks });
  }

  wasSaved(text) {
    this.#saved = text;
    this.#shelved = null;
    this.#notice?.remove();
    this.keep();
  }

  /** The form's other fields go with the text: a private note must not come back as one for the whole party. */
  get #choices() {
    const others = [...this.field.form.querySelectorAll(CHOICES)].filter((other) => other !== this.field);
    return others.filter((other) => other.value !== firstValue(other)).map(({ name, value }) => [name, value]);
  }

  get #ticks() {
    const changed = [...this.field.form.querySelectorAll(TICKS)].filter((box) => box.checked !== box.defaultChecked);
    return changed.map(({ name, value, checked }) => [name, value, checked]);
  }

  #state(text) {
    return JSON.stringify([text, text !== this.field.defaultValue && [this.#choices, this.#ticks]]);
  }

  #fill({ text, choices, ticks = [] }) {
    for (const [name, value] of choices) {
      const other = this.field.form.elements.namedItem(name);
      if (other) enter(other, value, "change");
    }
    for (const box of this.field.form.querySelectorAll(TICKS)) {
      const kept = ticks.find(([name, value]) => name === box.name && value === box.value);
      if (kept) tick(box, kept[2]);
    }
    enter(this.field, text, "input");
  }

  #say(words, actions) {
    const buttons = Object.entries(actions).map(([label, act]) => {
      const onclick = () => {
        this.#notice.remove();
        act();
        this.field.focus();
      };
      return element("button", { type: "button", onclick }, label);
    });
    const row = element("div", { className: "actions" }, ...buttons);
    this.#notice = element("div", { className: "notice unsent", role: "status" }, element("div", {}, ...words), row);
    this.field.after(this.#notice);
    this.field.closest("details")?.setAttribute("open", "");
  }
}
